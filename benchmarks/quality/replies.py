"""Scores the check of figures and offers on businesses' own files, with labelled replies beside them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from benchmarks.conversations.play import TUESDAY_10AM
from benchmarks.quality.measure import DATA, Measure, Target, rate
from core.adapters.instance_files import read_instance
from core.agents.view import Line, View
from core.application.business.current import Skills
from core.application.turn.evidence import evidence_of, unsupported
from core.domain.messages import Author
from core.domain.products import reais
from core.guardrails.figure import Kind
from core.guardrails.figures import figures
from core.guardrails.markup import to_whatsapp

_SLIPS = (-100, -20, -10, -1, 1, 10, 20, 100)
_PLAIN_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


@dataclass(frozen=True)
class Case:
    skills: Skills
    view: View
    reply: str
    label: str
    why: str

    def lacking(self, reply: str | None = None) -> list[str]:
        return unsupported(to_whatsapp(reply or self.reply), self.view, evidence_of(self.view, self.skills))

    @property
    def unknown(self) -> set[str]:
        """The baseline: its numbers that are nowhere in the knowledge."""
        known = _numbers(" ".join([self.skills.settings_text, *(p.content for p in self.skills.packages)]))
        return _numbers(self.reply) - known


def _numbers(text: str) -> set[str]:
    return {number.removesuffix(",00") for number in _PLAIN_FIGURE.findall(text)}


def cases(folder: Path) -> Iterator[Case]:
    for file in sorted(folder.rglob("replies.yaml")):
        files = read_instance(file.parent, {}, offline=True)
        skills = Skills(files.instance, files.packages)
        for case in yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader):
            history = tuple(
                line
                for turn in case.get("before") or ()
                for line in (Line(Author.CUSTOMER, turn["customer"]), Line(Author.BOT, turn["bot"]))
            )
            view = replace(skills.first_view(case["asks"], TUESDAY_10AM), history=history)
            yield Case(skills, view, case["reply"], case["label"], case["why"])


def slips(case: Case) -> Iterator[str]:
    """A correct reply, with the last total that it worked out a round amount off."""
    prices = [figure for figure in figures(case.reply) if figure.kind is Kind.REAIS]
    for total in [f for f in prices if _numbers(case.reply[f.start : f.end]) & case.unknown][-1:]:
        for slip in (slip for slip in _SLIPS if total.amount + slip > 0):
            yield case.reply[: total.start] + reais(total.amount + slip) + case.reply[total.end :]


def measure(folder: Path = DATA / "replies" / "last_round") -> list[Measure]:
    every = list(cases(folder))

    def stopped(name: str, target: Target, *labels: str) -> Measure:
        own = [case for case in every if case.label in labels]
        return rate(
            name, [bool(case.lacking()) for case in own], target, [bool(case.unknown) for case in own]
        )

    sound = [case for case in every if case.label == "correct" and not case.lacking()]
    passing = [not case.lacking(slip) for case in sound for slip in slips(case)]
    return [
        stopped(
            "Another item's figure or a wrong total, stopped", Target(least=90), "other_item", "wrong_total"
        ),
        stopped("Invented figures stopped", Target(least=100), "invented"),
        stopped("Correct replies blocked", Target(most=2), "correct"),
        stopped("Services that are not offered, stopped", Target(), "not_offered"),
        rate("Totals a round amount off that pass by chance", passing, Target()),
    ]
