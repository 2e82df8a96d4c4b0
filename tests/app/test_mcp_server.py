"""`tripwright mcp` as a real process, through the SDK's own client."""

import asyncio
import json
import os
import subprocess
from datetime import datetime

from mcp import Client, StdioServerParameters
from trips import NOW, XIAMEN, program, talk
from tripwright import Planner
from tripwright.evals.standins.kiwi import KiwiStandIn, itinerary
from tripwright.evals.standins.open_meteo import OpenMeteoStandIn
from tripwright.evals.standins.rail import row

ROUTE = {"origin": "上海", "destination": "杭州东", "date": "明天"}


def session(test, *options):
    async def run():
        arguments = ["mcp", "--now", NOW.isoformat(), *options]
        async with Client(
            StdioServerParameters(command=program("tripwright"), args=arguments, env=dict(os.environ))
        ) as client:
            return await test(client)

    return asyncio.run(run())


async def call(client, tool, **arguments):
    """The client checks each result against the tool's output schema."""
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


def test_a_trip_is_planned_and_changed_for_its_user_alone():
    theirs = talk("去南京一天", user_id="bo")

    async def test(client):
        first = await call(client, "plan_trip", message=XIAMEN)
        second = await call(client, "plan_trip", message="改成三天", thread_id=first["thread_id"])
        refused = await client.call_tool("plan_trip", {"message": "改成三天", "thread_id": theirs.thread_id})
        return (await client.list_tools()).tools, first, second, refused

    tools, first, second, refused = session(test, "--user", "ann")
    assert (len(first["days"]), len(second["days"]), second["days"][0]["city"]) == (4, 3, "厦门")
    assert (second["thread_id"], second["totals"][0]["currency"]) == (first["thread_id"], "CNY")
    assert (refused.is_error, "no thread" in refused.content[0].text) == (True, True)
    assert [tool.name for tool in tools if not tool.annotations.read_only_hint] == ["plan_trip"]
    assert all(tool.output_schema and tool.name.startswith(("plan_", "find_", "get_")) for tool in tools)
    with Planner() as planner:
        assert [thread.turns for thread in planner.memory("ann").listing().threads] == [2]


def test_look_ups_reach_the_suppliers_and_store_no_turn(rail, monkeypatch):
    seats = {"O": (73, "有"), "M": (117, "3"), "9": (220, "无")}
    rail.trains["上海", "杭州"] = [row(f"G{n}", "AOH", "HGH", f"{n:02}:00", "00:50", seats) for n in range(6, 22)]

    async def test(client):
        return (
            await call(client, "find_trains", **ROUTE, leave_after="09:00", limit=2),
            await call(client, "find_trains", **ROUTE | {"destination": "南京"}),
            await call(client, "find_flights", origin="Xiamen", destination="Beijing", date="2026-10-22", adults=2),
            await call(client, "get_weather", city="杭州", date="明天", days=2),
        )

    with KiwiStandIn() as kiwi, OpenMeteoStandIn() as meteo:
        meteo.today = NOW.date()
        kiwi.itineraries = [itinerary(["XMN", "PKX"], datetime.fromisoformat("2026-10-22T10:00"), 170, 2345)]
        monkeypatch.setenv("TRIPWRIGHT_SUPPLIERS", "12306,kiwi,open-meteo")
        monkeypatch.setenv("TRIPWRIGHT_KIWI_URL", kiwi.url)
        monkeypatch.setenv("TRIPWRIGHT_OPEN_METEO_URL", meteo.url)
        trains, none, flights, weather = session(test)
    assert ([train["number"] for train in trains["trains"]], trains["later"]) == (["G9", "G10"], 11)
    assert trains["trains"][0]["seats_left"] == {"second": "plenty", "first": 3, "business": 0}
    assert (trains["lowest_fare"]["basis"], none["code"], none["trains"]) == ("live", "no_service", [])
    [flight] = flights["offers"]
    assert (flight["start"], float(flight["price"]["amount"])) == ("2026-10-22T10:00:00+08:00", 2345)
    assert [day["date"] for day in weather["days"]] == ["2026-10-15", "2026-10-16"]
    with Planner() as planner:
        assert planner.memory(None).listing().threads == ()


def test_offline_answers_are_the_chats_and_an_estimate_has_no_timetable():
    async def test(client):
        return (
            await call(client, "find_hotels", city="杭州", check_in="明天"),
            await call(client, "find_flights", origin="浦东机场", destination="成都", date="明天"),
            await call(client, "get_sight", city="Beijing", name="Forbidden City", date="next Monday"),
            await call(client, "get_city_guide", city="Hangzhou"),
        )

    hotels, flights, sight, guide = session(test, "--offline")
    assert [offer["name"] for offer in hotels["offers"]] == [item.name for item in talk("明天杭州的酒店").offers]
    assert [(o["code"], o["start"], o["price"]["basis"]) for o in flights["offers"]] == [(None, None, "estimate")]
    assert ("closed" in sight["text"], sight["ticket"]["basis"]) == (True, "reference")
    assert (next(iter(guide["sights"])), len(json.dumps(guide)) < 8000) == ("West Lake", True)


def test_each_error_says_what_is_wrong():
    cases = [
        ("find_trains", ROUTE, "offline"),
        ("find_trains", ROUTE | {"leave_after": "25:00"}, "leave_after"),
        ("find_flights", ROUTE | {"destination": "上海"}, "same_place"),
        ("find_hotels", {"city": "杭州", "check_in": "2020-01-01"}, "past_date"),
        ("find_hotels", {"city": "杭州", "check_in": "9999-12-31"}, "date_too_far"),
        ("find_hotels", {"city": "杭州", "check_in": "明天", "near": "火星"}, "no_such_place"),
        ("get_weather", {"city": "Atlantis"}, "unknown_destination"),
        ("get_weather", {"city": "杭州"}, "unavailable"),
        ("get_sight", {"city": "北京", "name": "火星"}, "no_such_place"),
        ("get_city_guide", {"city": "圣地亚哥"}, "ambiguous_destination"),
        ("plan_trip", {"message": " "}, "empty_message"),
    ]

    async def test(client):
        return [await client.call_tool(tool, arguments) for tool, arguments, _ in cases]

    for result, (*_, code) in zip(session(test), cases, strict=True):
        assert (result.is_error, code in result.content[0].text) == (True, True), result.content


def test_stdout_holds_only_the_protocol_and_the_server_ends_with_its_input():
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "0"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "plan_trip", "arguments": {"message": XIAMEN}}},
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([program("tripwright"), "mcp"], **pipes) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            assert "id" not in message or json.loads(server.stdout.readline())["id"] == message["id"]
        assert (server.communicate(timeout=60)[0], server.returncode) == ("", 0)
