"""What a message asks the business for, by the business's own examples."""

from itertools import chain

from core.agents.view import View
from core.domain.memory import Option
from core.language.acts import COURTESY, FILLER, LIKELY, QUESTIONS, SURE, Act, Reading
from core.language.matching import Match
from core.language.terms import spelled_out, subjects

MAY_WISH = 0.3
DETAILS = (Act.STORY, Act.ANSWER, Act.FIX, Act.OTHER)
_WISHES = (Act.REQUEST, Act.FAULT)


def wishes(said: Reading) -> Reading:
    """The clauses that ask for a service, or else those that well may."""
    said = Reading(
        c for c in said if subjects(c.text) or c.chance(*_WISHES) >= SURE or not said.of(*COURTESY)
    )
    return said.of(*_WISHES) or Reading(
        c for c in said.but(*QUESTIONS, *FILLER) if c.chance(*_WISHES) >= MAY_WISH
    )


def wished(said: Reading, view: View) -> Match[Option]:
    """Background helps to place a request, and alone opens a form only when it is plain."""
    if not (own := wishes(said)):
        found = view.subjects.match(
            Reading() if said.of(*QUESTIONS, Act.OTHER) else said.of(Act.STATUS) or said.of(*DETAILS)
        )
        # A topic that was sure has been served, or outweighed, before this.
        return found if found.best >= SURE and found.ranked[0][0].kind != "topic" else Match()
    alone = view.subjects.match(own)
    if alone.clear:
        return alone
    each = (view.subjects.match(Reading([clause])) for clause in own if len(own) > 1)
    subject, vague = view.knowledge.find(view.memory.subject), len(subjects(own.text)) <= 2
    around = [c.text for c in said.of(*DETAILS, *QUESTIONS, Act.STATUS) if "nao" not in spelled_out(c.text)]
    earlier = [f"{subject.heading} {view.memory.line or ''}" if subject else "", *reversed(view.earlier[-3:])]
    contexts = filter(None, [" ".join(around), *(earlier if vague else [])])
    for found in chain(each, (view.subjects.match(own, context) for context in contexts)):
        if found.clear and found.clear.kind == "segment" and (vague or found.clear in alone.likely):
            return found
    # What is only mentioned beside a request may be offered as a button, and is never declined.
    wider = view.subjects.match(own, " ".join(around))
    return (
        Match(tuple((option, min(chance, LIKELY)) for option, chance in wider.ranked))
        if wider.best > alone.best
        else alone
    )
