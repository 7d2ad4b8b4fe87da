"""The weekly review."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from core.application.business import review as reviewing
from core.application.business.questions import question_in
from core.application.replay.export import export_fixture, remaining_text
from core.domain.errors import Conflict, InvalidInput
from core.domain.states import Flag
from core.knowledge.passages import title_of
from core.store import listings, review
from core.store.database import Row, Tx
from core.store.review import Mark
from core.web.console import pages
from core.web.console.story import story
from core.web.console.visit import Managing, Visit

router = APIRouter(prefix="/revisao")

PAGE_SIZE = 20
_MARKED = {
    Mark.RIGHT: "Marcado como certo.",
    Mark.WRONG: "Marcado como errado.",
    None: "O turno voltou para a revisão.",
}
_LEARNED = "Resposta salva. O robô já a encontra para essa pergunta."
_NOT_FOUND_YET = (
    "Resposta salva, mas a busca ainda não a escolhe para essa pergunta. "
    "Use palavras mais específicas no título, em Conhecimento."
)


@router.get("")
async def flagged_turns(
    visit: Managing,
    marca: Mark | None = None,
    motivo: Flag | None = None,
    antes: Annotated[int | None, Query(gt=0, lt=2**63)] = None,
) -> Response:
    listed = await visit.services.database.read(_listed, visit.business.id, marca, motivo, antes)
    return visit.page("admin/review", **listed, mark=marca, flag=motivo, before=antes, story=story)


@router.get("/{turn_id}")
async def one_turn(visit: Managing, turn_id: int) -> Response:
    return await _turn_page(*await _own(visit, turn_id))


@router.post("/{turn_id}/marca")
async def mark(
    visit: Managing, turn_id: int, marca: Mark | None = None, motivo: Flag | None = None
) -> Response:
    """The query names the list to go back to."""
    visit, turn = await _own(visit, turn_id)
    chosen = (await visit.typed()).get("marca", "")
    if chosen not in ("", *Mark):
        raise InvalidInput("Marque o turno como certo ou errado.")
    given = Mark(chosen) if chosen else None
    await visit.services.database.write(reviewing.mark_turn, turn.id, given, visit.name)
    return visit.done(_MARKED[given], "/revisao", marca=marca, motivo=motivo)


@router.post("/{turn_id}/resposta")
async def teach(visit: Managing, turn_id: int) -> Response:
    visit, turn = await _own(visit, turn_id)
    typed = await visit.typed()
    package, question, answer = (typed.get(name, "") for name in ("pacote", "pergunta", "resposta"))
    try:
        learned = await reviewing.teach(visit.services, turn, package, question, answer, visit.name)
    except (InvalidInput, Conflict) as error:
        return await _turn_page(visit, turn, typed=typed, error=error)
    return visit.done(_LEARNED if learned else _NOT_FOUND_YET, "/revisao")


@router.get("/{turn_id}/teste")
async def before_the_download(visit: Managing, turn_id: int) -> Response:
    visit, turn = await _own(visit, turn_id)
    exported = await visit.services.database.read(export_fixture, visit.business, turn.session_id)
    return visit.page("admin/fixture", turn=turn, texts=remaining_text(exported))


@router.get("/{turn_id}/fixture")
async def fixture(visit: Managing, turn_id: int) -> Response:
    visit, turn = await _own(visit, turn_id)
    exported = await visit.services.database.read(export_fixture, visit.business, turn.session_id)
    await visit.audit("export_fixture", f"session:{turn.session_id}")
    content = json.dumps(exported, ensure_ascii=False, indent=2) + "\n"
    return pages.download(f"{turn.instance}-conversa-{turn.session_id}.json", content)


async def _own(visit: Visit, turn_id: int) -> tuple[Visit, Row]:
    turn = await visit.services.database.read(review.turn, turn_id)
    return visit.at(turn.instance), turn


def _listed(
    tx: Tx, instance: str, mark: Mark | None, flag: Flag | None, before: int | None
) -> dict[str, Any]:
    found = review.flagged(tx, instance, mark, flag, before, PAGE_SIZE + 1)
    turns = found[:PAGE_SIZE]
    return {
        "turns": turns,
        "more": len(found) > PAGE_SIZE,
        "exchanges": review.exchanges(tx, turns),
        "counts": review.counts(tx, instance),
    }


async def _turn_page(visit: Visit, turn: Row, **refused: Any) -> Response:
    messages = await visit.services.database.read(listings.transcript, turn.session_id)
    question = await visit.services.database.read(question_in, visit.business, turn)
    fresh = {"typed": {"pacote": reviewing.ANSWERS_PACKAGE, "pergunta": question}}
    titles = {package.id: title_of(package) for package in visit.business.packages.values()}
    return visit.page(
        "admin/turn",
        **fresh | refused,
        turn=turn,
        messages=messages,
        steps=story(turn),
        packages={reviewing.ANSWERS_PACKAGE: reviewing.ANSWERS_TITLE} | titles,
    )
