"""CSV as Excel in Brazil opens it: a byte-order mark, semicolons, decimal commas and day-first dates."""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from core.domain.instance import CONTACT_FIELDS, Instance
from core.store.database import Row
from core.tables import brazilian
from core.tables.writing import write_csv
from core.web.console import formats, labels

# Excel would drop a CPF's leading zero, and turn twelve digits or more into 5,54E+12.
_MANGLED = re.compile(r"0\d+|\d{12,}")
_WHO = ("Data", "Nome", "Empresa", "Telefone")


def leads_csv(instance: Instance, leads: Sequence[Row]) -> bytes:
    """One column for each field of the instance's forms, and for any that a form has since lost."""
    declared = [field.name for segment in instance.segments.values() for field in segment.fields]
    names = dict.fromkeys([*declared, *(name for lead in leads for name in lead.data)])
    fields = [name for name in names if name not in CONTACT_FIELDS]
    zone = ZoneInfo(instance.timezone)
    lines = (
        [
            *_who(lead, zone),
            labels.LEADS[lead.status],
            lead.segment,
            lead.session_id,
            *map(lead.data.get, fields),
        ]
        for lead in leads
    )
    return _encoded([[*_WHO, "Situação", "Segmento", "Conversa", *fields], *lines])


def demands_csv(instance: Instance, demands: Sequence[Row]) -> bytes:
    zone = ZoneInfo(instance.timezone)
    lines = ([*_who(demand, zone), demand.service, demand.session_id] for demand in demands)
    return _encoded([[*_WHO, "Serviço pedido", "Conversa"], *lines])


def _who(row: Row, zone: ZoneInfo) -> list[object]:
    moment: datetime = row.created_at.astimezone(zone)
    return [
        f"{brazilian.day(moment)} {brazilian.hour(moment)}",
        row.name,
        row.company,
        formats.phone(row.phone),
    ]


def _cell(value: object) -> object:
    return f"'{value}" if _MANGLED.fullmatch(str(value)) else value


def _encoded(lines: Iterable[Sequence[object]]) -> bytes:
    file = io.BytesIO()
    write_csv(file, ([*map(_cell, line)] for line in lines), ";")
    return file.getvalue()
