"""A replay's results for a terminal, a CI server and a browser."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from jinja2 import Environment, PackageLoader, StrictUndefined

from core.domain.messages import Author, Kind, Status
from core.domain.text import shorten
from core.evals.comparison import shown
from core.evals.engines import ReplayEngine
from core.evals.report import LAUNCH_GATE, EvalReport, EvalSummary, StepReport

# XML cannot hold these, and a terminal would obey them.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKS = {"passed": "ok  ", "failed": "FAIL", "skipped": "skip"}


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def headline(report: EvalReport) -> str:
    runs = f" ({report.passes} of {len(report.runs)} runs passed)" if len(report.runs) > 1 else ""
    return printable(f"{_MARKS[report.status]} {report.fixture.id}  {report.fixture.title}{runs}".rstrip())


def failure_lines(report: EvalReport) -> Iterator[str]:
    yield printable(report.fixture.source)
    for step in report.steps:
        if not step.passed:
            yield f"turn {step.number}"
            for line in step.observed.lines:
                aside = " (superseded)" if line.status is Status.SUPERSEDED else ""
                kind = "" if line.kind is Kind.TEXT else f"[{line.kind}] "
                yield printable(f"  {line.author}{aside}> {kind}{shorten(line.text, 200)}")
            yield from (printable(f"  {line}") for line in _fired(step.observed.checks))
            yield from (printable(f"  ! {difference}") for difference in step.differences)


def _fired(checks: dict[str, Any]) -> Iterator[str]:
    """Why the customer did not get the model's words."""
    for key, name in (("promise", "promise"), ("ungrounded", "grounding"), ("contract", "contract")):
        if key in checks:
            yield f"the {name} check blocked: {shown(checks[key])}"


def summary_lines(summary: EvalSummary) -> Iterator[str]:
    counts = f"{summary.count('passed')} passed, {summary.count('failed')} failed"
    skipped = f", {summary.count('skipped')} not for this engine" if summary.count("skipped") else ""
    yield f"{counts}{skipped} ({summary.engine} engine)"
    if summary.repeat > 1:
        yield f"pass^{summary.repeat}: {summary.pass_k:.1%} (single runs: {summary.pass_1:.1%})"
    if summary.gate:
        yield f"turn success: {summary.turn_success:.1%}, {summary.turn_rating}"
        failing = f"{1 - summary.pass_k:.1%} of conversations fail; the limit is {LAUNCH_GATE:.0%}"
        yield f"launch gate: {summary.gate} ({failing})"
    if summary.engine is ReplayEngine.LLM:
        yield f"tokens: {summary.tokens:,}"


def junit(summary: EvalSummary) -> str:
    totals = {
        "name": f"balcao replay ({summary.engine})",
        "tests": str(len(summary.reports)),
        "failures": str(summary.count("failed")),
        "errors": "0",
        "time": f"{sum(report.seconds for report in summary.reports):.3f}",
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, skipped=str(summary.count("skipped")))
    for report in summary.reports:
        fixture = report.fixture
        names = {
            "classname": fixture.instance,
            "name": f"{fixture.id} {fixture.title}",
            "file": fixture.source,
        }
        attributes = {key: printable(value.strip()) for key, value in names.items()}
        case = ElementTree.SubElement(suite, "testcase", attributes, time=f"{report.seconds:.3f}")
        if report.skipped:
            ElementTree.SubElement(case, "skipped", message=f"not for the {summary.engine} engine")
        elif not report.passed:
            first = next(difference for step in report.steps for difference in step.differences)
            failure = ElementTree.SubElement(case, "failure", message=printable(str(first)))
            failure.text = "\n".join(failure_lines(report))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"


def html(summary: EvalSummary) -> str:
    pages = Environment(loader=PackageLoader("core.evals"), autoescape=True, undefined=StrictUndefined)
    order = ("failed", "passed", "skipped")
    return printable(
        pages.get_template("report.html").render(
            summary=summary,
            reports=sorted(summary.reports, key=lambda report: order.index(report.status)),
            gate=LAUNCH_GATE,
            customer=Author.CUSTOMER,
            staging=_staging,
            facts=_facts,
        )
    )


def _staging(report: StepReport) -> list[str]:
    """What the fixture did besides writing."""
    step = report.step
    notes = {
        f"operator: {step.operator and step.operator.action}": step.operator,
        f"settings: {shown(step.settings)}": step.settings,
        f"knowledge: {', '.join(step.knowledge)}": step.knowledge,
        "contact edited": step.contact,
        "notice posted": step.notice,
        "delivered again": step.redeliver,
        "interrupted": step.interrupt,
        f"failing: {', '.join(step.fail)}": step.fail,
    }
    return [note for note, applies in notes.items() if applies]


def _facts(report: StepReport) -> list[tuple[str, str]]:
    facts = report.observed.facts
    names = (
        "state",
        "guard",
        "policy",
        "engine",
        "action",
        "segment",
        "intent",
        "handoff_reason",
        "team",
        "handoff_status",
        "operator",
    )
    lists = {"tools": [tool["name"] for tool in facts["tools"]], "flags": facts["flags"]}
    return [
        *((name, str(facts[name])) for name in names if facts[name]),
        *((name, ", ".join(items)) for name, items in lists.items() if items),
        *((name, shown(value)) for name, value in (facts["data"] or {}).items()),
    ]
