"""What is answered before any model is called: anger, a request for a person, a loop, an injection."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from core.domain.instance import GuardTerms
from core.domain.states import Verdict
from core.guardrails.frustration import is_frustrated
from core.guardrails.injection import attempts_injection
from core.guardrails.person_request import asks_for_person
from core.language.spelling import bare, literal, plain

_LOOP_MESSAGES = 3
_LOOP_TURNS = 2
_LOOP_SIMILARITY = 0.7
_SHORT_ANSWER = 4
_LOWER_CASE_WORD = re.compile(r"(?<!\S)[a-zà-ú]{3,24}(?!\S)")
_NO_TERMS = GuardTerms()


@dataclass(frozen=True)
class LoopEvidence:
    """`exchanges` pairs each recent customer message, oldest first, with the bot's message before it."""

    exchanges: Sequence[tuple[str, str]]
    turns_without_tool: int


class ConversationGuard:
    def __init__(self, terms: GuardTerms = _NO_TERMS, known_names: Sequence[str] = ()) -> None:
        self._frustrated = literal(terms.frustrated)
        self._human_request = literal(terms.human_request)
        self._injection = literal(terms.injection)
        self._exempt = literal(terms.exempt)
        self._harmless = literal([*terms.exempt, *known_names])

    def check(self, messages: Sequence[str], loop: LoopEvidence | None = None) -> Verdict | None:
        spelled = [plain(message) for message in messages]
        exchanges = loop.exchanges if loop else ()
        earlier = [customer for _, customer in exchanges[: max(0, len(exchanges) - len(messages))]]

        lower_case = bool(earlier and _LOWER_CASE_WORD.search(earlier[-1]))
        for message, words in zip(messages, spelled, strict=True):
            said = self._harmless.sub(" _", words)
            if self._frustrated.search(said) or is_frustrated(message, said, typed_lower_case=lower_case):
                return Verdict.FRUSTRATED
            lower_case = lower_case or bool(_LOWER_CASE_WORD.search(message))

        asked = plain(next((bot for bot, _ in reversed(exchanges) if bot), ""))
        # People break one sentence over several messages, and then only the whole tells what they mean.
        whole = self._exempt.sub(" _", "".join(words.rstrip() for words in spelled) + " ")
        parts = [self._exempt.sub(" _", words) for words in spelled] if len(spelled) > 1 else []
        if any(self._asks_for_person(said, asked) for said in [whole, *parts]):
            return Verdict.HUMAN_REQUEST
        if loop and _is_loop(loop):
            return Verdict.LOOP
        if self._injection.search(whole) or attempts_injection("\n".join(messages), whole):
            return Verdict.INJECTION
        return None

    def wants_person(self, text: str) -> bool:
        return self._asks_for_person(self._exempt.sub(" _", plain(text)), "")

    def _asks_for_person(self, said: str, asked: str) -> bool:
        return bool(self._human_request.search(said)) or asks_for_person(said, asked)


def _is_loop(evidence: LoopEvidence) -> bool:
    recent = evidence.exchanges[-_LOOP_MESSAGES:]
    if evidence.turns_without_tool < _LOOP_TURNS or len(recent) < _LOOP_MESSAGES:
        return False
    answers = [_word_set(customer) for _, customer in recent]
    if not all(_alike(one, other) for one, other in combinations(answers, 2)):
        return False
    if max(map(len, answers)) > _SHORT_ANSWER:
        return True
    # "Sim" three times is progress when each one answers a new question.
    questions = [_last_question(bot) for bot, _ in recent[1:]]
    return not all(questions) or _alike(*questions)


def _word_set(text: str) -> frozenset[str]:
    return frozenset(bare(text).split() or text.split())


def _last_question(message: str) -> frozenset[str]:
    """The words of what the bot asked last, or of all it said when it asked nothing."""
    asked, mark, _ = plain(message).rpartition(" ? ")
    return frozenset(re.split(r" [.?] ", asked)[-1].split()) if mark else _word_set(message)


def _alike(one: frozenset[str], other: frozenset[str]) -> bool:
    return len(one & other) > _LOOP_SIMILARITY * len(one | other)
