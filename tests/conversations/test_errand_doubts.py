"""What an errand does when the customer's words, a value or a response leave room for a wrong step."""

import shutil
from datetime import UTC
from pathlib import Path

import pytest
import yaml

from benchmarks.conversations.play import play
from core.adapters.settings import Settings
from core.application.errands import actions, calls
from core.domain.calls import Call
from core.store import backup
from core.store.ledger import Ledger
from tests.conversations.test_errands import BILL, DONE, NUMBER, PIX, RETURN, STATUS, confirmed, shop
from tests.operations.stored import engine_of
from tests.support.front_desk import ANA, front_desk

__all__ = ["shop"]

VISIT = RETURN | {
    "name": "visita",
    "examples": ["quero agendar uma visita"],
    "fields": [
        {"name": "dia", "question": "Para que dia?", "type": "date"},
        {
            "name": "turno",
            "question": "De manhã ou à tarde?",
            "type": "choice",
            "options": ["manhã", "tarde"],
        },
    ],
    "confirm": "Marco para {dia}, de {turno}?",
    "call": RETURN["call"] | {"json": {"dia": "{dia}", "telefone": "{contact.phone}"}},
}
CANCEL = RETURN | {
    "name": "cancelar",
    "examples": ["quero cancelar meu pedido"],
    "confirm": "Cancelo o pedido {pedido}? Não dá para desfazer.",
}


async def test_a_change_at_the_read_back_is_taken_or_asked_for(shop):
    async with shop(topics=[VISIT]) as desk:
        for text in ("quero agendar uma visita", "12/11/2031", "manhã"):
            await desk.say(text)
        for text, asked in [
            ("sim, só que 13/11/2031, 12/11/2031 eu viajo", "Marco para 13/11/2031, de manhã?"),
            ("pode ser, mas à tarde", "Marco para 13/11/2031, de tarde?"),
            ("sim, mas um pouco mais pra frente", "Qual destes dados"),
            ("dia", "Para que dia?"),
            ("20/11/2031", "Marco para 20/11/2031, de tarde?"),
        ]:
            assert asked in (await desk.say(text))[-1], text
        assert not await desk.all("actions")


async def test_a_number_that_is_asked_again_replaces_the_old_one(shop):
    async with shop() as desk:
        for text in ("quero trocar um produto 1001", "sim, mas é o outro", "pedido"):
            await desk.say(text)
        assert "Abro a troca do pedido 1002?" in (await desk.say("1002"))[-1]


async def test_the_questions_own_verb_is_a_yes_and_no_other_is(shop):
    async with shop(topics=[RETURN, CANCEL]) as desk:
        refusals = [("trocar um produto", "pode cancelar")]
        refusals += [("cancelar meu pedido", t) for t in ("não cancela", "cancela?", "cancela o outro")]
        for number, (wish, text) in enumerate(refusals):
            assert "1001?" in (await desk.say(f"quero {wish} 1001", phone=f"554191111000{number}"))[0]
            await desk.say(text, phone=f"554191111000{number}")
        assert not await desk.all("actions")
        await desk.say("quero cancelar meu pedido 1001")
        assert await desk.say("pode cancelar") == [DONE]


@pytest.mark.parametrize(("answer", "told"), [("1", PIX), ("sim", "protocolo")], ids=["tap", "yes"])
async def test_a_gap_offers_the_lookups_and_a_yes_still_calls_a_person(shop, answer, told):
    async with shop(topics=[BILL]) as desk:
        (reply,) = await desk.say("quantos quilômetros rodaram ontem?")
        assert "Quer falar com uma pessoa" in reply and "cuido disto" in reply
        assert told in " ".join(await desk.say(answer))


async def test_saying_no_to_an_action_does_not_open_it(shop):
    rush = RETURN | {"name": "urgencia", "examples": ["preciso com urgência"], "fields": [NUMBER]}
    async with shop(topics=[STATUS, rush]) as desk:
        assert "Abro" not in " ".join(await desk.say("sem urgência nenhuma tá, o 1001 sai quando?"))


@pytest.mark.parametrize(
    ("value", "path"),
    [
        *(
            (climbing, None)
            for climbing in ("..", ".", " .. ", "../2", "a/../b", "..\\x", "..;", "..?", "..#")
        ),
        ("a/b", "/p/a%2Fb/itens"),
        ("//x", "/p/%2F%2Fx/itens"),
        ("1?todos=1#x", "/p/1%3Ftodos%3D1%23x/itens"),
        ("%2e%2e", "/p/%252e%252e/itens"),
        ("a\r\nb", "/p/a%0D%0Ab/itens"),
        ("{contact.phone}", "/p/%7Bcontact.phone%7D/itens"),
    ],
)
def test_a_value_stays_in_its_segment_of_the_path(value, path):
    call = Call(connection="erp", path="/p/{pedido}/itens", public=True)
    request = calls._request(call, {"pedido": value}, UTC, None)
    assert (request and request.path) == path


@pytest.mark.parametrize("owner", ["[*].cliente.fone", "[].cliente.fone", "map(&cliente.fone, @)"])
@pytest.mark.parametrize("other", [{}, {"cliente": {"fone": None}}, {"cliente": {"fone": "5541977770000"}}])
def test_every_record_of_a_list_must_be_the_customers(owner, other):
    call = Call(connection="erp", path="/p", owner=owner, values={"itens": "[*].item"})
    own = {"cliente": {"fone": ANA}, "item": "meu"}
    assert calls._values(call, [own], ANA) == {"itens": ["meu"]}
    assert calls._values(call, [own, other | {"item": "alheio"}], ANA) is None


@pytest.mark.parametrize("moment", ["asked", "confirmed", "made"])
async def test_a_restore_never_repeats_an_action(shop, tmp_path, moment):
    file, url = tmp_path / "copia.db", f"sqlite:///{tmp_path}/restored.db"
    async with shop() as desk:
        if moment == "asked":
            await desk.say("quero trocar um produto 1001")
        else:
            message = await confirmed(desk)
        if moment == "made":
            await actions.perform(desk.services, message.contact_id)
        backup.back_up(desk.database.engine, file)
        await (desk.say("sim") if moment == "asked" else desk.wait(seconds=1))
        with engine_of(url) as target:
            backup.restore(file, target, Ledger(tmp_path / "ledger"), desk.clock())
        own = {"connections": {"erp": {"base_url": desk.system.url}}, "topics": [STATUS, BILL, RETURN]}
        async with front_desk(url, model=False, **own) as restored:
            restored.clock.now = desk.clock()
            await restored.wait(minutes=3)
            replies = await restored.say("sim", external_id="again")
            if moment == "asked":
                assert "Abro a troca" in replies[0]
            else:
                told = "não se sabe se foi feita" if moment == "confirmed" else "T-1"
                assert told in (await restored.handoff()).summary
                assert not (await restored.session()).memory.get("acting")
        assert len(desk.system.actions) == 1


@pytest.mark.parametrize(
    "text", ["pode deixar como tá, vai dar tempo sim", "pode deixar", "sim, vou pensar", "acho que sim"]
)
async def test_a_yes_with_other_words_beside_it_runs_nothing(shop, text):
    async with shop(topics=[CANCEL]) as desk:
        await desk.say("quero cancelar meu pedido 1001")
        await desk.say(text)
        assert not await desk.all("actions")


async def test_a_tapped_button_is_not_the_customers_name(tmp_path):
    school = Path(__file__).parents[2] / "benchmarks/conversations/data/errands/development/escola"
    scripts = yaml.safe_load((school / "conversations.yaml").read_text(encoding="utf-8"))
    folder = shutil.copytree(school, tmp_path / "escola")
    (folder / "conversations.yaml").write_text(yaml.safe_dump(scripts[3:4]), encoding="utf-8")
    (ending,) = await play(folder, Settings(home=tmp_path))
    assert (ending.turns[-1].texts, ending.faults) == (["Saldo cantina"], [])
