"""The local engine's answers to questions, in any state. It only ever quotes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from core.agents.thread import Priced, line_meant
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.hours import DAY_NAMES
from core.domain.memory import AwaitingChoice, Option
from core.domain.text import fold, shorten, words
from core.knowledge.index import MAX_QUOTE, lines_of, quote, reference
from core.knowledge.passages import Passage
from core.language.acts import LIKELY, QUESTIONS, SURE, Act, Clause, Reading
from core.language.dates import days_in
from core.language.likeness import FACETS
from core.language.matching import MOST_OPTIONS, Match
from core.language.terms import keys, subjects

_MOST_ANSWERS = 3
_WORTH_A_GUESS = 0.25
_OF_THE_SUBJECT = (Act.PRICE, Act.TIME)  # "E o prazo?" is about something. "Onde fica?" is not.
_BACKGROUND = (Act.STORY, Act.REQUEST, Act.FAULT, Act.ANSWER)


@dataclass
class Answers:
    texts: list[str] = field(default_factory=list)
    subject: Passage | None = None
    line: str | None = None
    declined: str | None = None
    offered: str | None = None  # A segment that was asked about, of which no passage speaks.
    unsure: list[Option] = field(default_factory=list)
    unknown: bool = False
    guessed: bool = False

    def __bool__(self) -> bool:
        return bool(self.texts or self.declined or self.offered or self.unsure or self.unknown)

    def guess(self, passage: Passage, view: View) -> None:
        self.texts.append(f"{view.texts.maybe_this}\n{quote(passage)}")
        self.subject, self.guessed = passage, True

    def decision(self, view: View, *then: str) -> Decision:
        """What was found, what was not, and `then`."""
        texts = view.texts
        gap = texts.no_answer_to_the_rest if self.texts or view.already_said else texts.no_answer
        lacking = " ".join([gap, *then]) if self.unknown or self.unsure or self.offered else ""
        lacking = lacking or " ".join(then * self.guessed)
        decision = Decision(
            Action.OUT_OF_SCOPE if self.declined else Action.ANSWERED,
            "\n\n".join(filter(None, [*self.texts, lacking])),
            service=self.declined,
            unanswered=bool(lacking),
            subject=reference(self.subject) if self.subject else None,
            line=self.line,
        )
        if not self.unsure:
            return decision
        asking = "\n\n".join([*self.texts, texts.which_passage])
        return replace(decision, text=asking, unanswered=False, awaiting=choice_among(self.unsure, view))


def choice_among(options: list[Option], view: View, said: str = "", otherwise: str = "") -> AwaitingChoice:
    other = Option(kind="person", key=otherwise, label=view.texts.something_else)
    return AwaitingChoice(options=(*{option.label: option for option in options}.values(), other), said=said)


def answer_questions(view: View, asked: Reading | None = None) -> Answers:
    answers = Answers()
    for clause in (view.reading.of(*QUESTIONS) if asked is None else asked)[:_MOST_ANSWERS]:
        _answer(clause, answers, view)
    answers.texts = [text for text in dict.fromkeys(answers.texts) if text not in view.already_said]
    return answers


def _answer(clause: Clause, answers: Answers, view: View) -> None:
    said = Reading([clause])
    if not answers.subject and (meant := _pointed_at(clause, view)):
        answers.texts.append(quote(meant.passage, meant.line))
        answers.subject, answers.line = meant.passage, meant.line
        return
    about, found = view.subjects.match(said), _passages(clause, answers, view)
    is_of_hours = clause.act is Act.HOURS and (
        clause.chance(Act.HOURS) >= LIKELY or len(subjects(clause.text)) < 2
    )
    hours = list(_hours(clause, view)) if is_of_hours else []
    # A faint likeness to a question about something that the business never names is no reason to ask.
    is_foreign = not found.good and not about.sure and view.knowledge.is_strange(clause.text, found)
    options = candidates(about, found, clause)
    options = [option for option in options if option.kind in ("topic", "decline")] if is_foreign else options
    if about.sure and about.sure.kind == "decline" and _outweighs(about, found):
        answers.declined = about.sure.key
    elif hours and not (found.good and subjects(clause.text) & subjects(found.good[0].heading)):
        answers.texts += hours
    elif options and options[0].kind in ("topic", "decline"):
        answers.unsure = answers.unsure or options
    elif found.good and _names_another(clause, found.good[0], view):
        answers.guess(found.good[0], view)
    elif found.good:
        quoted = found.good[:1] if found.sure else found.good[:2]
        if quoted == [view.knowledge.find(view.memory.subject)]:
            # They have just read it, so what they still ask may be in the next best.
            quoted += [p for p in (*found.likely, *_ranked(clause, view).likely) if p not in quoted][:1]
        elif (
            (last := view.knowledge.find(view.memory.subject))
            and last not in quoted
            and _goes_on(clause, last)
        ):
            quoted = [last, *quoted[:1]]
        for passage in quoted:
            answers.texts.append(quote(passage, _part_for(clause, passage)))
        answers.subject = found.good[0]
        answers.texts += _topic_beside(about, view)
        # The ways to pay are not an answer about one that they leave out.
        named = subjects(clause.text)
        answers.unknown |= clause.act is Act.PAY and len(named) > 1 and not named & keys(found.good[0].text)
    elif last := _just_read(clause, view):
        answers.guess(last, view)
    elif not is_foreign and found.likely and not (about.clear and about.best > 2 * found.best):
        if len(options) > 1 or found.best < _WORTH_A_GUESS:
            answers.unsure = answers.unsure or options
        else:  # A lone button would only delay it.
            answers.guess(found.likely[0], view)
    elif (
        about.sure
        and about.sure.kind == "segment"
        and (clause.act in (Act.PRICE, Act.OFFER) or view.instance.segments[about.sure.key].agent)
    ):
        answers.offered = about.sure.key
    elif options:
        answers.unsure = answers.unsure or options
    elif (
        days_in(clause.text, view.today)
        and not view.reading.of(Act.REQUEST)
        and (hours := list(_hours(clause, view)))
    ):
        answers.texts += hours
        answers.guessed = True
    else:
        answers.unknown = True


def _outweighs(declined: Match[Option], found: Match[Passage]) -> bool:
    """A passage that names the excluded service is only saying so too."""
    service = keys(declined.ranked[0][0].key)
    return not found.good or any(service <= keys(passage.text) for passage in found.good)


def _names_another(clause: Clause, passage: Passage, view: View) -> bool:
    """A price that shares only a unit or an adjective with the question may be another thing's."""
    named = subjects(clause.text)
    missing = [key for key in named if not view.knowledge.holds(passage, key)]
    in_hand = passage == view.knowledge.find(view.memory.subject)
    is_beside = clause.act is Act.PRICE and not in_hand and not named & keys(passage.heading)
    return is_beside and len(missing) > 1 and 2 * len(missing) > len(named)


def _goes_on(clause: Clause, last: Passage) -> bool:
    """As "e na limpeza?" does, after a passage that speaks of that too."""
    return words(clause.text)[:1] == ["e"] and bool(
        subjects(clause.text) & keys(last.text) - keys(last.heading)
    )


def _just_read(clause: Clause, view: View) -> Passage | None:
    """The passage in hand, for a question that names nothing, or something in it."""
    last, named = view.knowledge.find(view.memory.subject), subjects(clause.text)
    is_open = clause.act in (Act.ASK, Act.OFFER)
    return last if last and is_open and (not named or named & keys(last.text) - keys(last.heading)) else None


def _topic_beside(about: Match[Option], view: View) -> list[str]:
    """A topic's fixed answer costs a line, and may be just what the passage lacks."""
    topics = (
        view.instance.topic(o.key)
        for o, chance in about.ranked[:1]
        if o.kind == "topic" and chance >= 1 - SURE
    )
    return [topic.answer for topic in topics if topic and topic.answer and not topic.team]


def candidates(about: Match[Option], found: Match[Passage], clause: Clause) -> list[Option]:
    """The buttons for a message that may be about a subject or a passage, likeliest first."""
    may_want = clause.act not in QUESTIONS or clause.chance(Act.OFFER, Act.REQUEST, Act.PRICE) >= 1 - SURE
    kinds = ("topic", "decline", "urgent", *["segment"] * may_want)
    ranked = [
        (chance, option) for option, chance in about.ranked if option in about.likely and option.kind in kinds
    ]
    for passage, chance in found.ranked[: len(found.likely)]:
        ranked.append(
            (chance, Option(kind="passage", key=reference(passage), label=shorten(passage.heading, 60)))
        )
    return [option for _, option in sorted(ranked, key=lambda pair: -pair[0])][:MOST_OPTIONS]


def _pointed_at(clause: Clause, view: View) -> Priced | None:
    said = Reading([clause])
    meant = None if clause.act is Act.TIME else line_meant(said, view)
    names_little_else = meant and len(subjects(clause.text) - keys(meant.text)) <= 2
    return (
        meant
        if meant and names_little_else and view.knowledge.match(said).sure in (None, meant.passage)
        else None
    )


def _passages(clause: Clause, answers: Answers, view: View) -> Match[Passage]:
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
    for context in _contexts(answers, view):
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


def _contexts(answers: Answers, view: View) -> Iterator[str]:
    """What the conversation is about, nearest first."""
    subject = answers.subject or view.knowledge.find(view.memory.subject)
    chosen = " ".join(str(view.data[f.name]) for f in view.fields if f.options and f.name in view.data)
    form = view.instance.label_of(view.segment) if view.segment in view.instance.segments else ""
    others = [clause.text for clause in view.reading.of(*_BACKGROUND, *QUESTIONS) if subjects(clause.text)]
    nearest = [
        answers.subject.heading if answers.subject else "",
        " ".join(others),
        chosen and f"{form} {chosen}",
    ]
    further = [*view.memory.requests[-1:], form] if form else []
    yield from dict.fromkeys(
        filter(None, [*nearest, *further, subject.heading if subject else "", *view.earlier[-1:]])
    )


def _part_for(clause: Clause, passage: Passage) -> str | None:
    """Of a passage too long to quote, the lines that name what was asked about."""
    named = [line for line in lines_of(passage) if subjects(clause.text) & keys(line)]
    return "\n".join(named) if len(passage.text) > MAX_QUOTE - 100 else None


def _hours(clause: Clause, view: View) -> Iterator[str]:
    instance, texts = view.instance, view.texts
    if not instance.business_hours:
        return
    schedule, days = instance.schedule(), days_in(clause.text, view.today)
    for day in days[:_MOST_ANSWERS]:
        hours = schedule.describe_day(day)
        yield (texts.open_on if hours else texts.closed_on).format(day=_named(day, view.today), hours=hours)
    if not days:
        yield texts.hours.format(hours=schedule.describe())
        yield from [texts.closed_on_holidays] * bool(
            instance.holidays and keys("feriado") & keys(clause.text)
        )


def _named(day: date, today: date) -> str:
    name = {0: "hoje", 1: "amanhã"}.get((day - today).days, DAY_NAMES[day.weekday()])
    return f"{name.capitalize()}, {day:%d/%m}"
