"""Which passage a question is about, given what the conversation has in hand."""

from collections.abc import Iterator

from core.agents.thread import Priced, line_meant
from core.agents.view import View
from core.domain.text import fold, words
from core.knowledge.index import MAX_QUOTE, lines_of, quote
from core.knowledge.passages import Passage
from core.language.acts import LIKELY, QUESTIONS, Act, Clause, Reading
from core.language.headings import is_question
from core.language.likeness import FACETS
from core.language.matching import Match
from core.language.terms import keys, subjects

_OF_THE_SUBJECT = (Act.PRICE, Act.TIME)  # "E o prazo?" is about something. "Onde fica?" is not.
_BACKGROUND = (Act.STORY, Act.REQUEST, Act.FAULT, Act.ANSWER)


def line_pointed_at(clause: Clause, view: View) -> Priced | None:
    said = Reading([clause])
    meant = None if clause.act is Act.TIME else line_meant(said, view)
    names_little_else = meant and len(subjects(clause.text) - keys(meant.text)) <= 2
    return (
        meant
        if meant and names_little_else and view.knowledge.match(said).sure in (None, meant.passage)
        else None
    )


def passages_for(clause: Clause, answered: Passage | None, view: View) -> Match[Passage]:
    """A question that names no subject is about the one in hand."""
    alone, named = _ranked(clause, view), {key for key in keys(clause.text) if not key.startswith("?")}
    names_a_heading = any(named & keys(passage.heading) for passage in alone.likely[:1])
    needs_one = not subjects(clause.text) and not names_a_heading and clause.act in _OF_THE_SUBJECT
    story = view.reading.of(Act.STORY).text if clause.act in (Act.ASK, Act.OFFER) else ""
    if (
        subjects(story)
        and (whole := _ranked(clause, view, story)).sure
        and subjects(story) & keys(whole.sure.text)
    ):
        return Match(tuple(dict([*alone.ranked[: len(alone.good[:1])], *whole.ranked[:1]]).items())[::-1])
    if (alone.sure and not needs_one) or (names_a_heading and clause.act not in _OF_THE_SUBJECT):
        return alone
    for context in _contexts(answered, view):
        found = _ranked(clause, view, context)
        if names_a_heading and found.sure and not named & keys(found.sure.heading):
            continue
        if (
            not needs_one
            and alone.likely
            and found.sure not in alone.likely[:1]
            and clause.act not in _OF_THE_SUBJECT
        ):
            continue
        if (
            found.sure
            and not view.knowledge.lacks(found.sure, clause.text)
            and (clause.act in FACETS or keys(clause.text) & keys(found.sure.text))
        ):
            return found
        if needs_one and found.likely and not alone.sure:
            return found
    return alone


def _ranked(clause: Clause, view: View, context: str = "") -> Match[Passage]:
    """A question that is plainly about a price or a deadline needs a passage that has one."""
    found = view.knowledge.match(Reading([clause]), context)
    facets = [FACETS[act][0] for act in _OF_THE_SUBJECT if clause.chance(act) >= LIKELY]
    if clause.act is Act.PLACE and not subjects(clause.text):
        streets = [pair for pair in found.ranked if FACETS[Act.PLACE][1].search(fold(pair[0].text))]
        return Match(((streets[0][0], 1),) if streets else found.ranked)
    return Match(
        tuple(pair for pair in found.ranked if all(view.knowledge.holds(pair[0], f) for f in facets))
    )


def _contexts(answered: Passage | None, view: View) -> Iterator[str]:
    """What the conversation is about, nearest first."""
    subject = answered or view.knowledge.find(view.memory.subject)
    chosen = " ".join(str(view.data[f.name]) for f in view.fields if f.options and f.name in view.data)
    form = view.instance.label_of(view.segment) if view.segment in view.instance.segments else ""
    others = [clause.text for clause in view.reading.of(*_BACKGROUND, *QUESTIONS) if subjects(clause.text)]
    nearest = [
        answered.heading if answered else "",
        " ".join(others),
        chosen and f"{form} {chosen}",
    ]
    further = [*view.memory.requests[-1:], form] if form else []
    yield from dict.fromkeys(
        filter(None, [*nearest, *further, subject.heading if subject else "", *view.earlier[-1:]])
    )


def quotes_for(clause: Clause, found: Match[Passage], view: View) -> list[str]:
    quoted, last = found.good[: 1 if found.sure else 2], view.knowledge.find(view.memory.subject)
    if quoted == [last] and not view.about:
        # They have just read it, so what they still ask may be in the next best.
        quoted += [p for p in (*found.likely, *_ranked(clause, view).likely) if p not in quoted][:1]
    elif last and last not in quoted and _goes_on(clause, last):
        quoted = [last, *quoted[:1]]
    return [quote(passage, _part_for(clause, passage)) for passage in quoted]


def _goes_on(clause: Clause, last: Passage) -> bool:
    """As "e na limpeza?" does, after a passage that speaks of that too."""
    return words(clause.text)[:1] == ["e"] and bool(
        subjects(clause.text) & keys(last.text) - keys(last.heading)
    )


def just_read(clause: Clause, view: View) -> Passage | None:
    """The passage in hand, for a question that names nothing, or something in it."""
    last, named = view.knowledge.find(view.memory.subject), subjects(clause.text)
    is_open = clause.act in (Act.ASK, Act.OFFER)
    return last if last and is_open and (not named or named & keys(last.text) - keys(last.heading)) else None


def names_another(clause: Clause, passage: Passage, view: View) -> bool:
    """A price that shares only a unit or an adjective with the question may be another thing's."""
    named = subjects(clause.text)
    missing = [key for key in named if not view.knowledge.holds(passage, key)]
    in_hand = passage == view.knowledge.find(view.memory.subject)
    is_beside = clause.act is Act.PRICE and not in_hand and not named & keys(passage.heading)
    return is_beside and len(missing) > 1 and 2 * len(missing) > len(named)


def _part_for(clause: Clause, passage: Passage) -> str | None:
    """Of a passage too long to quote, the lines that name what was asked about.

    A question is answered from its start, where the yes or no is.
    """
    if len(passage.text) <= MAX_QUOTE - 100 or is_question(passage.heading):
        return None
    asked = subjects(clause.text)
    shared = [(len(asked & keys(line)), line) for line in lines_of(passage)]
    most = max(count for count, _ in shared)
    return "\n".join(line for count, line in shared if count == most > 0)
