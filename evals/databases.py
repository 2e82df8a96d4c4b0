"""A PostgreSQL database that lasts for one trial."""

import os
import uuid
from collections.abc import Generator
from contextlib import contextmanager

from sqlalchemy import create_engine, make_url

POSTGRES_SERVER = "TEST_POSTGRES_URL"
"""The variable that names a server on which databases may be made. `.ci/postgres` starts one."""


@contextmanager
def scratch_postgres() -> Generator[str]:
    url, name = make_url(os.environ[POSTGRES_SERVER]).set(drivername="postgresql+psycopg"), f"trial_{uuid.uuid4().hex}"
    with create_engine(url, isolation_level="AUTOCOMMIT").connect() as admin:
        admin.detach()
        admin.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield url.set(drivername="postgresql", database=name).render_as_string(hide_password=False)
        finally:
            admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
