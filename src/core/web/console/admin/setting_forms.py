"""Each form on the settings page: how it shows an instance, and what it changes in one."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count, takewhile
from typing import Any, TypeAlias

from core.application.business.current import digest
from core.application.desk.operators import checked_text
from core.domain.errors import InvalidInput
from core.domain.hours import DAY_NAMES, parse_spans
from core.domain.identity import phone_key, whole_phone
from core.domain.instance import Instance
from core.domain.text import fold, shorten
from core.domain.versions import version_of
from core.tables import brazilian
from core.tables.cells import parse_number
from core.web.console.admin.hours_input import DAY_KEYS, read_day, read_week, shown_day, shown_week
from core.web.console.admin.period import parse_day
from core.web.console.formats import not_a_phone, phone

Typed: TypeAlias = Mapping[str, str]

ANSWERS = {"everyone": "Todos os clientes", "pilot": "Só os números do piloto", "nobody": "Ninguém"}
_TOLD = {
    **{key: f"{name} {{}}" for key, name in zip(DAY_KEYS, DAY_NAMES, strict=True)},
    "prazo": "prazo de {} min",
    "atribuir": "com atribuição automática",
}
_MAX_NAME = 120
_MAX_LINES = 2000
_MAX_SLA = 100_000


@dataclass(frozen=True)
class SettingForm:
    keys: tuple[str, ...]  # The live settings that it owns.
    show: Callable[[Instance], dict[str, str]]
    read: Callable[[Typed, Instance], dict[str, Any]]

    def version(self, instance: Instance) -> str:
        """Changes when what the form shows changes, which is how a stale form is noticed."""
        return version_of(self.show(instance))

    def told(self, instance: Instance) -> str:
        """For whoever was about to write over it."""
        shown = {key: text for key, text in self.show(instance).items() if text and key != "equipe"}
        said = (
            _TOLD.get(key, "{}").format(ANSWERS[text] if key == "answer" else text)
            for key, text in shown.items()
        )
        listed = "; ".join(said).replace("\n", ", ")
        return f"Agora está: {shorten(listed, 300).rstrip('.') or 'em branco'}."


def forms_for(instance: Instance) -> dict[str, SettingForm]:
    teams = {
        f"equipe-{digest(team)}": SettingForm(
            ("teams",), partial(_show_team, team), partial(_read_team, team)
        )
        for team in instance.team_names()
    }
    return _FIXED | teams


def restored(form: SettingForm, live: Instance, file: Instance) -> dict[str, Any]:
    """The changes that make one form read as instance.yaml has it."""
    # The teams' forms share one setting, which goes back to the file only with the last of them.
    siblings = (other for other in forms_for(live).values() if other.keys == form.keys)
    if any(other.show(live) != other.show(file) for other in siblings if other.show(live) != form.show(live)):
        return form.read(form.show(file), live)
    return dict.fromkeys(form.keys)


def pairs(form: Typed) -> Iterator[tuple[str, str, bool]]:
    """A form's numbered rows: a name, a value, and whether it is ticked for removal."""
    for number in takewhile(lambda number: f"nome{number}" in form, count()):
        yield form[f"nome{number}"], form.get(f"valor{number}", ""), f"remover{number}" in form


def _as_pairs(values: Mapping[str, str]) -> dict[str, str]:
    return {
        f"{column}{number}": text
        for number, row in enumerate(values.items())
        for column, text in zip(("nome", "valor"), row, strict=True)
    }


def _kept(form: Typed) -> list[tuple[str, str]]:
    return [(name.strip(), value) for name, value, gone in pairs(form) if not gone and (name + value).strip()]


def _lines(text: str, separators: str = "\n") -> list[str]:
    lines = list(dict.fromkeys(filter(None, map(str.strip, re.split(f"[{separators}]", text)))))
    if len(lines) > _MAX_LINES:
        raise InvalidInput(f"A lista passa de {brazilian.number(_MAX_LINES)} linhas.")
    return lines


def _short(name: str) -> str:
    if len(name) > _MAX_NAME:
        raise InvalidInput(f"“{name[:40]}…” passa de {_MAX_NAME} caracteres.")
    return name


def _show_answer(instance: Instance) -> dict[str, str]:
    return {"answer": instance.answer, "numeros": "\n".join(map(phone, instance.pilot_numbers))}


def _read_answer(form: Typed, _: Instance) -> dict[str, Any]:
    numbers = _lines(form.get("numeros", ""), "\n,;")
    if wrong := [number for number in numbers if not whole_phone(number)]:
        raise not_a_phone(wrong[0])
    if form.get("answer") not in ANSWERS:
        raise InvalidInput("Escolha a quem o robô responde.")
    if form["answer"] == "pilot" and not numbers:
        raise InvalidInput("O piloto precisa de pelo menos um número.")
    return {"answer": form["answer"], "pilot_numbers": list({phone_key(n): n for n in numbers}.values())}


def _show_companies(instance: Instance) -> dict[str, str]:
    return {"empresas": "\n".join(instance.strategic_companies)}


def _read_companies(form: Typed, _: Instance) -> dict[str, Any]:
    return {"strategic_companies": [_short(name) for name in _lines(form.get("empresas", ""))]}


def _show_hours(instance: Instance) -> dict[str, str]:
    return shown_week(instance.business_hours) or dict.fromkeys(DAY_KEYS, "24h")


def _read_hours(form: Typed, _: Instance) -> dict[str, Any]:
    if not (week := read_week(form)):
        raise InvalidInput("Preencha pelo menos um dia. Para atender o dia inteiro, escreva 24h.")
    return {"business_hours": week}


def _show_team(name: str, instance: Instance) -> dict[str, str]:
    team = instance.teams.get(name)
    sla = f"{team.sla_minutes:g}".replace(".", ",") if team and team.sla_minutes else ""
    assigns = "on" if team and team.assign else ""
    return {
        "equipe": name,
        "prazo": sla,
        "atribuir": assigns,
        **shown_week(team.business_hours if team else None),
    }


def _read_team(name: str, form: Typed, instance: Instance) -> dict[str, Any]:
    typed = form.get("prazo", "").strip()
    try:
        minutes = parse_number(typed, ",") if typed else None
    except ValueError:
        minutes = 0
    if minutes is not None and not 0 < minutes <= _MAX_SLA:
        raise InvalidInput(
            f"O prazo é um número de minutos, maior que zero e até {brazilian.number(_MAX_SLA)}."
        )
    own = {
        "business_hours": read_week(form) or None,
        "sla_minutes": minutes,
        "assign": bool(form.get("atribuir")),
    }
    return {"teams": {**instance.model_dump(include={"teams"})["teams"], name: own}}


def _show_special_days(instance: Instance) -> dict[str, str]:
    days = sorted(instance.special_days.items())
    return _as_pairs({day.isoformat(): shown_day(parse_spans(spans)) for day, spans in days})


def _read_special_days(form: Typed, _: Instance) -> dict[str, Any]:
    days = {}
    for typed, hours in _kept(form):
        if not typed:
            raise InvalidInput(f"Falta a data do horário “{hours[:40]}”.")
        if (day := parse_day(typed)) in days:
            raise InvalidInput(f"O dia {brazilian.day(day)} aparece duas vezes.")
        days[day] = read_day(hours, brazilian.day(day))
    return {"special_days": days}


def _read_canned(form: Typed, _: Instance) -> dict[str, Any]:
    replies: dict[str, str] = {}
    for title, text in _kept(form):
        if not title or not text.strip():
            raise InvalidInput("Cada resposta pronta precisa de um título e de um texto.")
        if fold(title) in map(fold, replies):
            raise InvalidInput(f"Há duas respostas com o título “{title[:40]}”.")
        replies[_short(title)] = checked_text(text)
    return {"canned_replies": replies}


_FIXED = {
    "resposta": SettingForm(("answer", "pilot_numbers"), _show_answer, _read_answer),
    "empresas": SettingForm(("strategic_companies",), _show_companies, _read_companies),
    "horario": SettingForm(("business_hours",), _show_hours, _read_hours),
    "dias": SettingForm(("special_days",), _show_special_days, _read_special_days),
    "respostas": SettingForm(
        ("canned_replies",), lambda instance: _as_pairs(instance.canned_replies), _read_canned
    ),
}
