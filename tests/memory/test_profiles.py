"""Lasting facts, and forgetting."""

import json
from contextlib import closing

import pytest
from sqlalchemy import MetaData
from trips import journeys, talk, tripwright
from tripwright import Planner, Settings, TripwrightError
from tripwright.memory.database import Database

on_both = pytest.mark.usefixtures("database")


def facts(user="ann"):
    with Planner() as planner:
        return [(fact.kind, fact.value) for fact in planner.memory(user).listing().facts]


def stored(home):
    """Every byte of a file, or every value on a server."""
    if not Settings().database_url:
        return b"".join(path.read_bytes() for path in home.glob("tripwright.db*") if path.is_file())
    with closing(Database(Settings())) as database, database.transaction() as connection:
        (everything := MetaData()).reflect(connection)
        values = [
            value for table in everything.sorted_tables for row in connection.execute(table.select()) for value in row
        ]
    return b"".join(value if isinstance(value, bytes) else str(value).encode() for value in values)


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        ("我住在锦州", [("home", "锦州")]),
        ("I live in Nanjing and I'm a vegetarian", [("home", "南京"), ("foods", "vegetarian")]),
        ("我一直坐一等座", [("seat_class", "first")]),
        ("我海鲜过敏", [("avoid_foods", "seafood")]),
        ("I always like a slow pace", [("pace", "relaxed")]),
        ("我不喜欢网红店", [("avoid_kinds", "touristy")]),
        ("去北京三天，故宫去过了", [("visited", "故宫博物院")]),
        ("从锦州去北京三天，坐一等座，轻松点，不想去网红店", []),
        ("去北京三天，这次不去故宫，这次我不吃辣", []),
        ("去北京三天，第二天不去故宫", []),
        ("去成都三天，我妈不吃辣", []),
    ],
)
def test_only_a_lasting_fact_is_kept(words, kept):
    talk(words, user_id="ann")
    assert facts() == kept


@on_both
def test_a_new_fact_replaces_the_one_it_contradicts():
    talk("我住在锦州", "去上海三天，不去迪士尼", user_id="ann")
    talk("我搬到南京了", "去上海三天，要去迪士尼", user_id="ann")
    assert facts() == [("home", "南京")]


@on_both
def test_facts_are_for_one_user_and_need_one():
    talk("我住在锦州", user_id="ann")
    talk("我住在兰州")
    assert [talk("去杭州两天", user_id=user).request.origin for user in ("ann", "bo", None)] == ["锦州", None, None]


def test_a_favourite_class_on_trains_does_not_rule_out_flying():
    talk("我住在锦州，一直坐一等座", user_id="ann")
    reply = talk("下周五去昆明五天", user_id="ann")
    assert (reply.status, {journey.kind for journey in journeys(reply)}) == ("planned", {"flight"})


@on_both
def test_a_forgotten_fact_stops_shaping_even_an_open_thread():
    talk("我住在锦州", user_id="ann")
    first = talk("去杭州两天", user_id="ann")
    [fact] = json.loads(tripwright("memory", "--user", "ann", "--json").stdout)["facts"]
    assert tripwright("memory", "forget", "--user", "bo", "--fact", str(fact["id"])).returncode == 2
    assert tripwright("memory", "forget", "--user", "ann", "--fact", str(fact["id"])).returncode == 0
    assert talk("好的", thread_id=first.thread_id, user_id="ann").request.origin is None


@on_both
def test_listing_and_export_show_one_users_data():
    mine = talk("我住在锦州", "去杭州两天", user_id="ann")
    talk("去南京两天", user_id="bo")
    listed = tripwright("memory", "list", "--user", "ann").stdout
    assert (mine.thread_id in listed, "锦州" in listed, "南京" in listed) == (True, True, False)
    [thread] = json.loads(tripwright("memory", "export", "--user", "ann").stdout)["threads"]
    assert [turn["message"] for turn in thread["turns"]] == ["我住在锦州", "去杭州两天"]
    assert thread["trips"][-1]["planned"]["plan"]["days"]


@pytest.mark.parametrize("what", ["--all", "--thread"])
@on_both
def test_forgetting_leaves_no_trace(home, what):
    mine = talk("我住在锦州，暗号是紫色长颈鹿", "去杭州两天", user_id="ann")
    theirs = talk("去南京两天", user_id="bo")
    assert "紫色长颈鹿".encode() in stored(home)
    arguments = [what, mine.thread_id] if what == "--thread" else [what]
    assert tripwright("memory", "forget", "--user", "ann", *arguments).returncode == 0
    assert not any(secret.encode() in stored(home) for secret in ("紫色长颈鹿", "锦州", mine.thread_id))
    with pytest.raises(TripwrightError):
        talk("好的", thread_id=mine.thread_id, user_id="ann")
    assert talk("好的", thread_id=theirs.thread_id, user_id="bo").plan == theirs.plan


@pytest.mark.parametrize("arguments", [("forget",), ("forget", "--thread", "x"), ("list", "--all")])
def test_nothing_is_forgotten_by_accident(arguments):
    talk("我住在锦州", user_id="ann")
    assert tripwright("memory", *arguments, "--user", "ann").returncode == 2
    assert facts() == [("home", "锦州")]
