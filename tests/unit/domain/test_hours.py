from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.domain.instance import Instance


def schedule(**settings):
    return Instance.model_validate({"name": "x", "segments": {"A": {}}, **settings}).schedule()


def at(text):
    return datetime.fromisoformat(f"2026-{text}-03:00")


OFFICE = schedule(
    business_hours={"mon-fri": ["08:00-12:00", "13:00-18:00"], "sab": ["08:00-12:00"]},
    holidays="BR-SP",
    special_days={"2026-12-24": [], "2026-03-15": ["10:00-11:00"]},
)


@pytest.mark.parametrize(
    ("now", "opening"),
    [
        ("03-10T08:00", "03-10T08:00"),
        ("03-10T12:00", "03-10T13:00"),
        ("03-07T12:30", "03-09T08:00"),
        ("03-14T12:30", "03-15T10:00"),
        ("07-08T18:00", "07-10T08:00"),
        ("12-23T19:00", "12-26T08:00"),
    ],
    ids=["open", "lunch", "weekend", "special-sunday", "state-holiday", "closed-eve-and-christmas"],
)
def test_next_opening(now, opening):
    assert OFFICE.next_opening(at(now)) == at(opening)


def test_a_night_shift_runs_past_midnight():
    night = schedule(business_hours={"fri": ["22:00-06:00"]})
    assert night.is_open(at("03-14T05:59"))
    assert not night.is_open(at("03-14T06:00"))


def test_with_no_hours_it_is_always_open():
    assert schedule().is_open(at("12-25T03:00"))
    assert schedule().longest_gap(at("03-10T10:00")) == timedelta()


def test_a_deadline_counts_open_hours_only():
    assert OFFICE.deadline(at("03-10T11:50"), timedelta(minutes=30)) == at("03-10T13:20")


def test_hours_are_described_in_portuguese():
    assert OFFICE.describe() == "Segunda a sexta, das 8h às 12h e das 13h às 18h. Sábado, das 8h às 12h."


@given(st.integers(1_770_000_000, 1_800_000_000), st.integers(1, 5000))
def test_a_deadline_is_never_early_and_falls_in_open_hours(start, minutes):
    now, work = datetime.fromtimestamp(start, UTC), timedelta(minutes=minutes)
    deadline = OFFICE.deadline(now, work)
    assert deadline >= now + work
    assert OFFICE.is_open(deadline - timedelta(milliseconds=1))
