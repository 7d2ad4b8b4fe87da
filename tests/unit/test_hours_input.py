import random

import pytest

from core.domain.errors import InvalidInput
from core.domain.hours import parse_spans
from core.web.console.admin.hours_input import read_day, shown_day


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("8hs às 18hs", ["08:00-18:00"]),
        ("das 8 horas até as 17h30min", ["08:00-17:30"]),
        ("8.30 - 12:00hrs e 13H às 18H", ["08:30-12:00", "13:00-18:00"]),
        ("8 da manhã às 6 da tarde", ["08:00-18:00"]),
        ("8h ao meio-dia", ["08:00-12:00"]),
        ("18h à meia-noite", ["18:00-00:00"]),
        ("22h às 6h", ["22:00-06:00"]),
        ("11h às 2 da madrugada", ["11:00-02:00"]),
        ("8h às 6h do dia seguinte", ["08:00-06:00"]),
        ("24hs", ["00:00-24:00"]),
    ],
)
def test_hours_are_read_as_people_write_them(typed, stored):
    assert read_day(typed, "Segunda") == stored


@pytest.mark.parametrize(("typed", "meant"), [("8h às 6h", "08:00-18:00"), ("8-12, 13-5:30", "13:00-17:30")])
def test_an_end_that_may_mean_the_afternoon_is_not_taken_for_a_night_shift(typed, meant):
    with pytest.raises(InvalidInput, match=f"escreva {meant}. Senão"):
        read_day(typed, "Segunda")


def test_whatever_the_form_shows_is_saved_unchanged():
    chance = random.Random(28)
    for _ in range(300):
        start, end = (f"{half // 2:02d}:{half % 2 * 30:02d}" for half in chance.sample(range(48), 2))
        spans = parse_spans([f"{start}-{end}"])
        assert parse_spans(read_day(shown_day(spans), "Segunda")) == spans
