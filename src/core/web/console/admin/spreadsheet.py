"""The dashboard's spreadsheets: XLSX, or CSV as Excel in Brazil opens it."""

import asyncio
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, TypeAlias
from zoneinfo import ZoneInfo

from fastapi import Response

from core.domain.instance import CONTACT_FIELDS, Instance
from core.domain.labels import REASONS, named
from core.store.service_times import Summary
from core.tables import brazilian
from core.tables.writing import write_csv, write_workbook
from core.web.console import formats, labels, pages
from core.web.console.admin.lens import Lens

Form: TypeAlias = Literal["xlsx", "csv"]
_Line: TypeAlias = Sequence[object]

_MIMES = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}
_AUDITED = {"leads": "export_leads", "demandas": "export_demands"}
_MONTH = r"(?:jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez)[a-zç]{0,6}"
# Text that Excel, opening a CSV, would take for something else.
_MANGLED = re.compile(
    r"0\d+|\d{12,}|\d+(?:[.,]\d+)?e[+-]?\d+|\d+(?:\.\d+)+|\(\d+\)"  # Another number,
    r"|\d{1,4} ?[/-] ?\d{1,4}|\d\d?[/-]\d\d?[/-]\d\d?|\d+ \d+/\d+|\d+(?::\d+){1,2}"  # a date or a time.
    rf"|\d\d?[ /-]{_MONTH}(?:[ /-]\d{{2,4}})?|{_MONTH}[ /-]\d{{1,4}}",
    re.IGNORECASE,
)
_WHO = ("Data", "Nome", "Empresa", "Telefone")
_SUMMARY = (
    "Respondidos", "Primeira resposta, mediana (min)", "Primeira resposta, 9 em 10 (min)", "No prazo",
    "Atrasados", "Resolvidos", "Resolução, mediana (min)", "Avaliados", "Nota média", "Em aberto",
)  # fmt: skip


@dataclass(frozen=True)
class Sheet:
    instance: Instance
    rows: Sequence[Any]
    tags: Mapping[int, list[str]]
    unit: str

    def local(self, moment: datetime | None) -> datetime | None:
        return moment and moment.astimezone(ZoneInfo(self.instance.timezone)).replace(
            tzinfo=None, microsecond=0
        )

    def table(self, header: _Line, own: Callable[[Any], _Line]) -> Iterator[_Line]:
        yield [*_WHO, *header, "Etiquetas"]
        for row in self.rows:
            who = (self.local(row.created_at), row.name, row.company, formats.phone(row.phone))
            yield [*who, *own(row), ", ".join(self.tags.get(row.session_id, ()))]


Lines: TypeAlias = Callable[[Sheet], Iterable[_Line]]


def conversations(sheet: Sheet) -> Iterator[_Line]:
    def own(row: Any) -> _Line:
        facts = [labels.OUTCOMES[row.outcome][0], _yes(row.was_queued), row.rating, row.session_id]
        return facts + [row.share] * bool(sheet.unit)

    return sheet.table(
        ["Situação", "Foi para a equipe", "Nota", "Conversa", *filter(None, [sheet.unit])], own
    )


def cases(sheet: Sheet) -> Iterator[_Line]:
    columns: dict[str, Callable[[Any], object]] = {
        "Protocolo": lambda case: case.protocol,
        "Motivo": lambda case: REASONS[case.reason],
        "Equipe": lambda case: named(case.team),
        "Situação": lambda case: labels.HANDOFFS[case.status],
        "Prazo": lambda case: sheet.local(case.sla_due_at) if case.was_queued else None,
        "Equipe do prazo": lambda case: named(case.owed_by) if case.was_queued else None,
        "Respondido em": lambda case: sheet.local(case.answered_at),
        "Respondido por": lambda case: case.answered_by,
        "Primeira resposta (min)": lambda case: _minutes(case.first_reply),
        "No prazo": lambda case: _yes(case.on_time),
        "Encerrado em": lambda case: sheet.local(case.closed_at),
        "Encerrado por": lambda case: case.closed_by,
        "Aguardou (min)": lambda case: _minutes(case.aside_seconds),
        "Resolução (min)": lambda case: _minutes(case.resolution),
        "Nota": lambda case: case.score,
        "Está com": lambda case: None if case.closed_at else case.operator,
        "Conversa": lambda case: case.session_id,
    }
    return sheet.table(list(columns), lambda case: [cell(case) for cell in columns.values()])


def leads(sheet: Sheet) -> Iterator[_Line]:
    """One column for each field of the instance's forms, and for any that a form has since lost."""
    declared = [field.name for segment in sheet.instance.segments.values() for field in segment.fields]
    names = dict.fromkeys([*declared, *(name for lead in sheet.rows for name in lead.data)])
    fields = [name for name in names if name not in CONTACT_FIELDS]
    return sheet.table(
        ["Situação", "Segmento", "Conversa", *fields],
        lambda lead: [labels.LEADS[lead.status], lead.segment, lead.session_id, *map(lead.data.get, fields)],
    )


def demands(sheet: Sheet) -> Iterator[_Line]:
    return sheet.table(["Serviço pedido", "Conversa"], lambda demand: [demand.service, demand.session_id])


def operators(found: Mapping[str, Summary], worked_on: Mapping[str, int]) -> list[_Line]:
    lines = ([name, worked_on.get(name, 0), *_summary(own)] for name, own in found.items())
    return [["Operador", "Conversas", *_SUMMARY], *lines]


def teams(found: Mapping[str, Summary]) -> list[_Line]:
    lines = ([named(team), own.counts["fila"], *_summary(own)] for team, own in found.items())
    return [["Equipe", "Entraram na fila", *_SUMMARY], *lines]


def _summary(own: Summary) -> _Line:
    n = own.counts
    replies = (
        n["respondidos"],
        _minutes(own.first_reply),
        _minutes(own.slow_reply),
        n["no_prazo"],
        n["atrasados"],
    )
    score = own.score and round(own.score, 2)
    return (*replies, n["resolvidos"], _minutes(own.resolution), n["avaliados"], score, n["em_aberto"])


def _minutes(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds / 60, 2)


def _yes(value: bool | None) -> str | None:
    return None if value is None else "Sim" if value else "Não"


async def download(lens: Lens, name: str, form: Form, lines: Iterable[_Line]) -> Response:
    if lens.error:
        raise lens.error
    content, period = await asyncio.to_thread(_encoded, name, form, lines), lens.period
    await lens.visit.audit(_AUDITED.get(name, "export_figures"), f"{period.first} {period.last}")
    file = f"{name}-{lens.visit.business.id}-{period.first}-a-{period.last}.{form}"
    return pages.download(file, content, _MIMES[form])


def _encoded(name: str, form: Form, lines: Iterable[_Line]) -> bytes:
    file = io.BytesIO()
    if form == "xlsx":
        write_workbook(file, lines, name)
    else:
        write_csv(file, ([*map(_as_text, line)] for line in lines), ";")
    return file.getvalue()


def _as_text(value: object) -> object:
    if isinstance(value, datetime):
        return f"{brazilian.day(value)} {brazilian.hour(value)}"
    return f"'{value}" if not isinstance(value, float) and _MANGLED.fullmatch(str(value)) else value
