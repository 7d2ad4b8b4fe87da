"""The weekly review: judging a flagged turn, and teaching the bot the answer that it lacked."""

import asyncio
import re

from core.application.business import editing
from core.application.business.questions import MAX_QUESTION
from core.application.desk import operators
from core.application.services import Services
from core.domain.errors import Conflict, InvalidInput
from core.domain.knowledge import Package
from core.domain.text import words
from core.knowledge.passages import passages_of
from core.language.reader import read
from core.store import history, journal, review
from core.store.database import Row, Tx
from core.store.review import Mark

ANSWERS_PACKAGE = "PERGUNTAS_FREQUENTES"
ANSWERS_TITLE = "Perguntas frequentes"

_HEADING_MARK = re.compile(r"^ {0,3}(?:#{1,6}[ \t]+)+", re.MULTILINE)


def mark_turn(tx: Tx, turn_id: int, mark: Mark | None, operator: str) -> None:
    """No `mark` puts it back among those to review."""
    turn = review.turn(tx, turn_id)
    review.set_mark(tx, turn.id, mark, operator)
    journal.audit(tx, turn.instance, operator, f"review_{mark or 'reopen'}", f"turn:{turn.id}")


async def teach(
    services: Services, turn: Row, package_id: str, question: str, answer: str, operator: str
) -> bool:
    """Adds a passage and marks the turn wrong. True when the search now finds it for that question."""
    heading = " ".join(operators.checked_text(question, may_be_empty=True).split()).strip("# ")
    # A heading inside the answer would cut it off from its question.
    text = _HEADING_MARK.sub("", operators.checked_text(answer, may_be_empty=True)).strip()
    if not words(heading) or not text:
        raise InvalidInput("Escreva a pergunta e a resposta.")
    if len(heading) > MAX_QUESTION:
        raise InvalidInput(f"A pergunta passa de {MAX_QUESTION} caracteres.")
    editing.check_package_id(package_id)
    stored = await services.database.read(history.latest, turn.instance, package_id)
    if stored and not stored.active:
        raise Conflict(f"O pacote {package_id} está desativado. Escolha outro ou reative-o.")
    package = Package(package_id, stored.content if stored else f"# {ANSWERS_TITLE}")
    same = [passage.text for passage in passages_of(package) if words(passage.heading) == words(heading)]
    if same and text not in same:
        raise Conflict(f"O pacote {package_id} já tem outra resposta para essa pergunta. Edite-a lá.")
    if not same:
        content = f"{package.content}\n\n## {heading}\n\n{text}"
        based_on = stored.id if stored else 0
        await editing.save_package(services, turn.instance, package_id, content, operator, based_on=based_on)
    await services.database.write(mark_turn, turn.id, Mark.WRONG, operator)
    skills = services.catalog[turn.instance].skills
    found = await asyncio.to_thread(lambda: skills.knowledge.match(read([heading])).sure)
    return found is not None and found.text == text
