"""A fresh, empty PostgreSQL database for one test."""

import os
from contextlib import contextmanager
from uuid import uuid4

import psycopg
import pytest
from sqlalchemy import make_url


def needs(found, reason):
    """Skips a test that lacks something, except in CI, where that would hide it."""
    if not found:
        (pytest.fail if os.environ.get("BALCAO_TEST_NO_SKIPS") else pytest.skip)(reason)
    return found


def server_url(variable):
    return needs(os.environ.get(variable), f"{variable} is not set")


@contextmanager
def postgres_database(options=""):
    url, name = server_url("BALCAO_TEST_POSTGRES"), f"balcao_test_{uuid4().hex[:12]}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} {options}")
    try:
        yield make_url(url).set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
