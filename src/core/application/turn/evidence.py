"""What a model's reply is checked against: all that its prompt held."""

import re
from collections.abc import Sequence

from core.agents.view import View
from core.application.business.current import Skills
from core.domain.contact_fields import for_the_model
from core.domain.messages import Author
from core.guardrails.grounding import Evidence, ungrounded
from core.guardrails.offers import sold_out, unoffered
from core.knowledge.passages import written
from core.language.dates import days_in

_NUMBER = re.compile(r"-?\d{1,12}(?:\.\d{1,20})?")
_ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d:\d\d))?")
_MOST_LINES = 30  # Of the customer's.


def unsupported(reply: str, view: View, evidence: Evidence) -> list[str]:
    """The figures and the offers of a reply that have no source."""
    instance, asked = view.instance, evidence.customer[-1]
    subjects = (*instance.segments.values(), *instance.topics)
    wanted = [*map(instance.label_of, instance.segments), *(text for s in subjects for text in s.examples)]
    excluded = [item.service for item in instance.out_of_scope]
    return [
        *ungrounded(reply, evidence),
        *unoffered(reply, asked, [*evidence.trusted, *wanted, *evidence.loose], excluded),
        *sold_out(reply, asked, view.products),
    ]


def evidence_of(view: View, skills: Skills, found: Sequence[object] = (), phone: str = "") -> Evidence:
    """`found` are the results of an engineer's tools."""
    rows = "\n".join(f"- {product.line}" for product in view.products)
    schedule = view.instance.schedule()
    days = [f"{day:%d/%m/%Y} {schedule.describe_day(day)}" for day in days_in(view.reading.text, view.today)]
    theirs = [line.text for line in view.history if line.author is Author.CUSTOMER]
    noted = "\n".join([*(f"{name}: {value}" for name, value in view.data.items()), phone])
    on_file = for_the_model(view.instance.contact_fields, view.customer_fields)
    return Evidence(
        trusted=[
            skills.settings_text,
            *(written([passage]) for passage in view.passages),
            *view.notices,
            rows,
        ],
        customer=[noted, *theirs[-_MOST_LINES:], "\n".join(view.messages)],
        ours=[line.text for line in view.history if line.author is not Author.CUSTOMER],
        loose=[*days, "\n".join(facts_in([*found, on_file]))],
    )


def facts_in(value: object, name: str = "") -> list[str]:
    """A tool's result as a person would write it. Its numbers have no unit, so each may be any."""
    if isinstance(value, dict):
        return [fact for key, item in value.items() for fact in facts_in(item, key)]
    if isinstance(value, list):
        return [fact for item in value for fact in facts_in(item, name)]
    text, name = str(value), name.replace("_", " ")
    if _NUMBER.fullmatch(text):
        # A sum of floats is a hair off its cents, and a debt is said without its sign.
        sizes = {f"{abs(float(text)):.{places}f}".rstrip("0").rstrip(".") for places in (2, 4)}
        numbers = sorted(size.replace(".", ",") for size in sizes)
        units = [f"{name}: R$ {n}. {n}%. {n} dias. {n} meses. {n}x. {n} {name}." for n in numbers]
        return units if "." in text else [*units, f"{name}: {text}."]  # A code keeps its leading zeros.
    if moment := _ISO_DATE.match(text):
        return [f"{name}: {moment[3]}/{moment[2]}/{moment[1]} {moment[4] or ''}. Dia {int(moment[3])}."]
    return [f"{name}: {text}."]
