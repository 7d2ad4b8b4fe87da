"""The local engine's answers to questions, in any state. It only ever quotes."""

from dataclasses import dataclass, field, replace

from core.agents.opening_hours import hours_asked
from core.agents.relevance import just_read, line_pointed_at, names_another, passages_for, quotes_for
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.memory import AwaitingChoice, Option
from core.domain.text import shorten
from core.knowledge.index import quote, reference
from core.knowledge.passages import Passage
from core.language.acts import LIKELY, QUESTIONS, SURE, Act, Clause, Reading
from core.language.dates import days_in
from core.language.headings import is_question
from core.language.matching import MOST_OPTIONS, Match
from core.language.terms import keys, subjects

_MOST_ANSWERS = 3
_WORTH_A_GUESS = 0.25
_PLAUSIBLE = 0.35  # A passage this likely is not passed over for a refusal, or for the last one read.
_LONGEST_LABEL = 70  # A row of a WhatsApp list holds 72.
_SETTLED_BY_THE_OWNER = ("topic", "decline")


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
    if not answers.subject and (meant := line_pointed_at(clause, view)):
        answers.texts.append(quote(meant.passage, meant.line))
        answers.subject, answers.line = meant.passage, meant.line
        return
    about, found = view.subjects.match(Reading([clause])), passages_for(clause, answers.subject, view)
    named, options = subjects(clause.text), candidates(about, found, clause, view)
    is_of_hours = clause.act is Act.HOURS and (clause.chance(Act.HOURS) >= LIKELY or len(named) < 2)
    hours = list(hours_asked(clause, view)) if is_of_hours else []
    if about.sure and about.sure.kind == "decline" and _is_declined(about.sure.key, found):
        answers.declined = about.sure.key
    elif hours and not (found.good and named & subjects(found.good[0].heading)):
        answers.texts += hours
    elif not found.good or _is_a_toss_up(found):
        _answer_in_doubt(clause, about, found, answers, view)
    elif options and options[0].kind in _SETTLED_BY_THE_OWNER:
        answers.unsure = answers.unsure or options
    elif names_another(clause, found.good[0], view):
        answers.guess(found.good[0], view)
    else:
        answers.texts += [*quotes_for(clause, found, view), *_topic_beside(about, view)]
        answers.subject = found.good[0]
        # The ways to pay are not an answer about one that they leave out.
        answers.unknown |= clause.act is Act.PAY and len(named) > 1 and not named & keys(found.good[0].text)


def _answer_in_doubt(
    clause: Clause, about: Match[Option], found: Match[Passage], answers: Answers, view: View
) -> None:
    # A faint likeness to a question about something that the business never names is no reason to ask.
    is_foreign = not about.sure and view.knowledge.is_strange(clause.text, found)
    options = [
        o for o in candidates(about, found, clause, view) if o.kind in _SETTLED_BY_THE_OWNER or not is_foreign
    ]
    may_quote = not is_foreign and found.likely and not (about.clear and about.best > 2 * found.best)
    segment = about.sure.key if about.sure and about.sure.kind == "segment" else None
    is_offered = segment and (clause.act in (Act.PRICE, Act.OFFER) or view.instance.segments[segment].agent)
    names_a_day = days_in(clause.text, view.today) and not view.reading.of(Act.REQUEST)
    if options and options[0].kind in _SETTLED_BY_THE_OWNER:
        answers.unsure = answers.unsure or options
    elif (last := just_read(clause, view)) and (found.best < _PLAUSIBLE or last == found.likely[0]):
        answers.guess(last, view)
    elif not is_offered and len(faq := view.knowledge.questions_like(Reading([clause]))) > 1:
        answers.unsure = answers.unsure or _buttons(faq, view)
    elif may_quote and len(options) == 1 and found.best >= _WORTH_A_GUESS:
        answers.guess(found.likely[0], view)  # A lone button would only delay it.
    elif is_offered and not may_quote:
        answers.offered = segment
    elif options := _widened(options, clause, view):
        answers.unsure = answers.unsure or options
    elif names_a_day and (hours := list(hours_asked(clause, view))):
        answers.texts += hours
        answers.guessed = True
    else:
        answers.unknown = True


def _widened(options: list[Option], clause: Clause, view: View) -> list[Option]:
    """A word that only one passage has is worth a button, however unlike the rest is."""
    sole = view.knowledge.alone_in_naming(clause.text)
    if not sole or reference(sole) in (option.key for option in options):
        return options
    return [*options[: MOST_OPTIONS - 1], *_buttons([sole], view)]


def _is_a_toss_up(found: Match[Passage]) -> bool:
    """Two answers could go together, but one that starts with "Sim" says nothing without its question."""
    return not found.sure and any(is_question(passage.heading) for passage in found.good)


def _is_declined(service: str, found: Match[Passage]) -> bool:
    """A passage that names the excluded service is only saying so too."""
    rivals = [passage for passage, chance in found.ranked if chance >= _PLAUSIBLE]
    return not rivals or any(keys(service) <= keys(passage.text) for passage in rivals)


def _topic_beside(about: Match[Option], view: View) -> list[str]:
    """A topic's fixed answer costs a line, and may be just what the passage lacks."""
    topics = (
        view.instance.topic(o.key)
        for o, chance in about.ranked[:1]
        if o.kind == "topic" and chance >= 1 - SURE
    )
    return ["\n\n".join(t.answer) for t in topics if t and t.answer and not (t.team or t.send or t.call)]


def candidates(about: Match[Option], found: Match[Passage], clause: Clause, view: View) -> list[Option]:
    """The buttons for a message that may be about a subject or a passage, likeliest first."""
    may_want = clause.act not in QUESTIONS or clause.chance(Act.OFFER, Act.REQUEST, Act.PRICE) >= 1 - SURE
    kinds = ("topic", "decline", "urgent", *["segment"] * may_want)
    ranked = [
        (chance, option) for option, chance in about.ranked if option in about.likely and option.kind in kinds
    ]
    ranked += zip((chance for _, chance in found.ranked), _buttons(found.likely, view), strict=False)
    return [option for _, option in sorted(ranked, key=lambda pair: -pair[0])][:MOST_OPTIONS]


def _buttons(passages: list[Passage], view: View) -> list[Option]:
    """Long names that start alike show their ends."""
    names = [view.knowledge.name_of(passage) for passage in passages]
    starts, half = [shorten(name, _LONGEST_LABEL) for name in names], _LONGEST_LABEL // 2
    labels = (
        f"{shorten(name, half)}{name[-half:]}" if start != name and starts.count(start) > 1 else start
        for name, start in zip(names, starts, strict=True)
    )
    return [Option(kind="passage", key=reference(p), label=x) for p, x in zip(passages, labels, strict=True)]
