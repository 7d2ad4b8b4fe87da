"""Numbers, money and dates as a Brazilian reads them."""

from datetime import date, datetime
from decimal import localcontext

from babel import Locale, dates, numbers

_LOCALE = Locale("pt", "BR")
_DIGITS = 120  # A cell may hold a number near 1e100, and decimal's default precision refuses it.


def number(value: float, decimals: int | None = None) -> str:
    """1234.5 as 1.234,5, with up to four decimals unless told how many."""
    fraction = "####" if decimals is None else "0" * decimals
    with localcontext(prec=_DIGITS):
        return numbers.format_decimal(value, f"#,##0.{fraction}".rstrip("."), _LOCALE)


def percent(share: float, decimals: int = 0) -> str:
    return numbers.format_percent(share, f"#,##0.{'0' * decimals}".rstrip(".") + "%", _LOCALE)


def money(value: float) -> str:
    """With a plain space, as people type it and search for it."""
    with localcontext(prec=_DIGITS):
        return numbers.format_currency(value, "BRL", "¤ #,##0.00", _LOCALE)


def day(value: date, *, year: bool = True) -> str:
    return dates.format_date(value, "short" if year else "dd/MM", _LOCALE)


def hour(moment: datetime) -> str:
    return dates.format_time(moment.time(), "short", locale=_LOCALE)
