"""Writes that cross, and addresses that a driver might misread."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from sqlalchemy import MetaData, make_url, select
from trips import NOW, XIAMEN
from tripwright import Planner, Settings, TripwrightError
from tripwright.memory.database import Database
from tripwright.memory.profiles import Profiles
from tripwright.trip.profile import Fact


def test_a_thread_that_is_forgotten_while_its_turn_runs_stays_forgotten(database, model):
    with Planner() as planner:
        thread_id = planner.plan(XIAMEN, user_id="ann", now=NOW).thread_id
        model.says["reader"] = lambda _: planner.memory("ann").forget() or {"findings": []}
        with pytest.raises(TripwrightError, match="no thread"):
            planner.plan("我不吃辣", user_id="ann", thread_id=thread_id, now=NOW)
        with planner.database.transaction() as connection:
            (stored := MetaData()).reflect(connection)
            tables = (table for table in stored.tables.values() if "thread_id" in table.c or table.name == "threads")
            assert [table.name for table in tables if connection.execute(select(table)).first()] == []


def test_of_rival_facts_that_are_learnt_at_once_one_stands(database):
    cities = ("北京", "上海", "西安", "成都")
    together = Barrier(len(cities))

    def learn(user_id, city):
        together.wait()
        Profiles(planner.database).record(user_id, "thread", [Fact(kind="home", value=city)], [])

    with Planner() as planner, ThreadPoolExecutor(len(cities)) as pool:
        for user_id in "abcde":
            list(pool.map(learn, [user_id] * len(cities), cities))
            assert len(planner.memory(user_id).facts()) == 1


def test_an_unescaped_password_is_not_shown():
    with pytest.raises(TripwrightError, match="%40") as raised:
        Database(Settings(database_url="postgresql://ann:p@ssword@127.0.0.1:1/trips"))
    assert "ssword@" not in str(raised.value)


def test_a_password_may_have_spaces(postgres):
    with closing(Database(Settings())) as database, database.transaction() as connection:
        own = make_url(postgres).database
        connection.exec_driver_sql(f"CREATE ROLE {own} LOGIN PASSWORD 'two words' IN ROLE CURRENT_USER")
    try:
        url = make_url(postgres).set(username=own, password="two words").render_as_string(hide_password=False)
        with Planner(Settings(database_url=url)) as planner:
            assert planner.plan(XIAMEN, now=NOW).plan
    finally:
        with closing(Database(Settings())) as database, database.transaction() as connection:
            connection.exec_driver_sql(f"DROP OWNED BY {own}; DROP ROLE {own}")
