import json
import subprocess
import sys
from contextlib import contextmanager

import pytest
from alembic import command as alembic
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, NullPool, create_engine, select, text
from trips import NOW, ROOT, XIAMEN, program, talk, tripwright
from tripwright import Planner, Settings, TripwrightError
from tripwright.memory.tables import metadata

TEN_THREADS = """
import sys
from tripwright import plan_trip
threads = [plan_trip(f"去{sys.argv[1]}一天，{n}个人").thread_id for n in range(1, 11)]
for n, thread in enumerate(threads, 1):
    request = plan_trip("预算9000", thread_id=thread).request
    assert (request.destinations, request.adults) == ((sys.argv[1],), n)
"""


on_both = pytest.mark.usefixtures("database")


def begin_at_the_first_version(connection):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(ROOT / "memory" / "migrations"))
    alembic.upgrade(config, "0001")


@contextmanager
def connected(home):
    """Without migrating it."""
    url = Settings().database_url or f"sqlite:///{home / 'tripwright.db'}"
    with create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool).begin() as connection:
        yield connection


def query(home, sql):
    with connected(home) as connection:
        result = connection.execute(text(sql))
        return result.all() if result.returns_rows else []


@on_both
def test_a_new_process_goes_on_with_the_trip(monkeypatch):
    monkeypatch.setenv("LANGGRAPH_STRICT_MSGPACK", "true")
    first = talk(XIAMEN)
    run = tripwright("plan", "改成三个人，预算7000", "--thread", first.thread_id, "--now", NOW.isoformat(), "--json")
    request = json.loads(run.stdout)["request"]
    assert (request["origin"], request["start_date"], request["adults"], run.stderr) == ("上海", "2026-10-22", 3, "")


@on_both
def test_two_processes_share_a_new_database(home):
    runs = [subprocess.Popen([sys.executable, "-c", TEN_THREADS, city]) for city in ("杭州", "南京")]
    assert [run.wait(120) for run in runs] == [0, 0]
    assert query(home, "SELECT count(*), count(DISTINCT thread_id) FROM turns") == [(40, 20)]


def test_the_file_is_in_wal_mode(home):
    Planner().close()
    assert query(home, "PRAGMA journal_mode") == [("wal",)]


@on_both
def test_the_migrations_match_the_tables(home):
    home.mkdir(exist_ok=True)
    with connected(home) as connection:
        begin_at_the_first_version(connection)
    reply = talk(XIAMEN)
    assert query(home, "SELECT DISTINCT thread_id FROM checkpoints") == [(reply.thread_id,)]
    with connected(home) as connection:
        ours = {"include_name": lambda name, kind, _: kind != "table" or name in metadata.tables}
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), metadata) == []


@on_both
def test_folding_keeps_every_turn_and_stops_checkpoints_growing(home):
    talk("去杭州一天", *(f"预算{amount}" for amount in range(3001, 3020)))
    assert query(home, "SELECT count(*) FROM turns") == [(20,)]
    assert "去杭州" in query(home, "SELECT summary FROM threads")[0][0]
    in_a_file = "SELECT length(checkpoint) FROM checkpoints ORDER BY checkpoint_id"
    on_a_server = "SELECT length(blob) FROM checkpoint_blobs WHERE channel = 'messages' ORDER BY version"
    sizes = [size for (size,) in query(home, on_a_server if Settings().database_url else in_a_file)]
    assert max(sizes[10:]) < 1.2 * max(sizes[:10])


@pytest.mark.parametrize(("owner", "caller"), [("ann", "bo"), ("ann", None), (None, "bo")])
@on_both
def test_a_thread_opens_only_for_its_owner(home, owner, caller):
    first = talk(XIAMEN, user_id=owner)
    stored = query(home, "SELECT * FROM checkpoints")
    with pytest.raises(TripwrightError, match="no thread"):
        talk("改去南京", thread_id=first.thread_id, user_id=caller)
    assert query(home, "SELECT * FROM checkpoints") == stored


def test_an_unreadable_database_is_named_and_left_alone(home):
    home.mkdir()
    (home / "tripwright.db").write_bytes(b"these are somebody's notes" * 100)
    with pytest.raises(TripwrightError, match=r"tripwright\.db.*not a database"):
        talk(XIAMEN)
    assert (home / "tripwright.db").read_bytes() == b"these are somebody's notes" * 100


def test_a_home_that_is_a_file(home):
    home.write_text("x")
    with pytest.raises(TripwrightError, match="TRIPWRIGHT_HOME"):
        talk(XIAMEN)


@on_both
def test_a_database_from_a_newer_release_is_refused(home):
    Planner().close()
    query(home, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(TripwrightError, match="newer"):
        Planner()


def test_a_database_url_names_another_file(tmp_path):
    talk(XIAMEN, settings=Settings(database_url=f"sqlite:///{tmp_path / '旅 行%' / 'mine.db'}".replace("%", "%25")))
    assert (tmp_path / "旅 行%" / "mine.db").exists()


@on_both
def test_two_processes_on_one_thread_lose_neither_change():
    first = talk("去杭州两天")
    command = [program("tripwright"), "plan", "--thread", first.thread_id, "--now", NOW.isoformat()]
    runs = [subprocess.Popen([*command, text], stdout=subprocess.DEVNULL) for text in ("三个人", "预算5000", "坐高铁")]
    assert [run.wait(120) for run in runs] == [0, 0, 0]
    request = talk("好的", thread_id=first.thread_id).request
    assert (request.adults, request.budget.amount, request.mode) == (3, 5000, "train")


@on_both
def test_an_older_database_is_migrated_with_its_threads(home, tmp_path):
    today = f"sqlite:///{tmp_path / 'today.db'}"
    first = talk(XIAMEN, settings=Settings(database_url=today))
    home.mkdir(exist_ok=True)
    with connected(home) as old, create_engine(today, poolclass=NullPool).connect() as new:
        begin_at_the_first_version(old)
        (tables := MetaData()).reflect(old)
        for table in map(tables.tables.get, ("threads", "turns", "trips")):
            columns = (metadata.tables[table.name].c[c.name] for c in table.c if c is not table.autoincrement_column)
            old.execute(table.insert(), [row._asdict() for row in new.execute(select(*columns))])
    assert talk("好的", thread_id=first.thread_id).plan == first.plan
