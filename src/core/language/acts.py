"""What a clause can do, and a message as its clauses."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

# The chances are calibrated, so these are the error rates that each kind of step can bear.
LIKELY = 0.5
SURE = 0.8
CERTAIN = 0.9


class Act(StrEnum):
    """corpus/README.md says what each one covers."""

    HELLO = auto()
    THANKS = auto()
    ACK = auto()
    INTRO = auto()
    STORY = auto()
    VAGUE = auto()
    PRICE = auto()
    PAY = auto()
    TIME = auto()
    HOURS = auto()
    PLACE = auto()
    OFFER = auto()
    ASK = auto()
    REQUEST = auto()
    FAULT = auto()
    STATUS = auto()
    COMPLAINT = auto()
    CANCEL = auto()
    EMERGENCY = auto()
    PRAISE = auto()
    PERSON = auto()
    CALL = auto()
    ROBOT = auto()
    OTHER = auto()
    ANSWER = auto()
    FIX = auto()
    YES = auto()
    NO = auto()
    WAIT = auto()
    UNKNOWN = auto()
    DROP = auto()
    SOLVED = auto()
    STILL = auto()
    NUDGE = auto()
    STOP = auto()
    RESUME = auto()
    DATA = auto()
    SCORE = auto()


QUESTIONS = (Act.PRICE, Act.PAY, Act.TIME, Act.HOURS, Act.PLACE, Act.OFFER, Act.ASK)
COURTESY = (Act.THANKS, Act.ACK, Act.PRAISE)
FILLER = (*COURTESY, Act.HELLO, Act.INTRO, Act.WAIT)
TROUBLE = (Act.FAULT, Act.STATUS, Act.COMPLAINT, Act.CANCEL, Act.STILL, Act.EMERGENCY)


class Setting(StrEnum):
    """What the bot was waiting for."""

    OPEN = auto()
    FIELD = auto()
    CONFIRM = auto()
    QUEUE = auto()
    CLOSED = auto()
    OPENING = auto()  # What was said before a form began, read again for one of its questions.


@dataclass(frozen=True, eq=False)
class Clause:
    text: str
    chances: Mapping[Act, float]
    values: tuple[str, ...] = ()  # The words that a clerk would write in a form.
    name: str | None = None  # The customer's own.
    company: str | None = None
    message: int = 0  # Its place in the burst.

    @property
    def act(self) -> Act:
        """The kinds of question count together, so that doubt between two of them is still a question."""
        among = QUESTIONS if self.chance(*QUESTIONS) >= LIKELY else self.chances
        return max(among, key=self.chances.__getitem__)

    def chance(self, *acts: Act) -> float:
        return sum(self.chances[act] for act in acts)


class Reading(tuple[Clause, ...]):
    def of(self, *acts: Act) -> "Reading":
        return Reading(clause for clause in self if clause.act in acts)

    def but(self, *acts: Act) -> "Reading":
        return Reading(clause for clause in self if clause.act not in acts)

    def without(self, served: Iterable[Clause]) -> "Reading":
        gone = set(served)
        return Reading(clause for clause in self if clause not in gone)

    def chance(self, *acts: Act) -> float:
        """That some clause is one of these."""
        return max((clause.chance(*acts) for clause in self), default=0)

    def only(self, *acts: Act) -> float:
        """That every clause is one of these."""
        return min((clause.chance(*acts) for clause in self), default=0)

    @property
    def text(self) -> str:
        return " ".join(clause.text for clause in self)

    @property
    def last_word(self) -> Act | None:
        """Yes or no, when the burst ends on one: "sim" and then "não, espera" is no."""
        meant = self.but(Act.THANKS, Act.HELLO, Act.INTRO)
        if not meant or meant.chance(Act.NO) >= LIKELY:
            return Act.NO if meant else None
        takes_back = meant[-1].act in (Act.WAIT, Act.FIX, Act.STILL)
        return Act.YES if meant.chance(Act.YES) >= LIKELY and not takes_back else None
