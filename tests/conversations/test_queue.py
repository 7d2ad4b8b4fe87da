"""The queue is no wall, and nobody leaves it by a guess."""

import random

import pytest

from core.application.desk import operators
from tests.support.front_desk import ANA

PERSON = "quero falar com um atendente"
CLOSING = [
    "blz deu certo entao, obrigado",
    "pode deixar",
    "ok obrigado",
    "fico no aguardo",
    "tá bom então",
    "valeu",
    "beleza, tô esperando",
    "👍",
    "combinado",
    "era só isso",
]
COMPLAINING = [
    "preciso disso resolvido hoje", "vocês resolveram me cobrar duas vezes",
    "voltou o barulho no freio", "não resolveu nada",
    "disseram que tava resolvido e não tá", "a net ja voltou", "voltou mas caiu de novo",
    "nao precisa mais me enrolar, resolve logo",
    "ja desisti de ligar pra vcs", "ninguém resolve", "alguém?",
]  # fmt: skip
LEAVING = ["já resolvi, não precisa mais", "pode me tirar da fila"]


async def test_no_burst_takes_a_customer_off_the_queue_unless_it_only_asks_for_that(talk):
    desk, chance = await talk(max_replies=100), random.Random(14)
    bursts = [[text] for text in CLOSING + COMPLAINING]
    bursts += [chance.sample(CLOSING + COMPLAINING, chance.randint(2, 3)) for _ in range(25)]
    bursts += [
        [chance.choice(LEAVING), text] for text in ("não, espera", "voltou mas caiu de novo", "alguém?")
    ]
    for number, burst in enumerate(bursts):
        phone = f"55419000{number:05d}"
        await desk.say(PERSON, phone=phone)
        await desk.say(*burst, phone=phone)
        assert (await desk.session(phone)).state == "HANDOFF_PENDING", burst


@pytest.mark.parametrize("said", LEAVING)
async def test_plain_words_do_leave_it(talk, said):
    desk = await talk()
    await desk.say(PERSON)
    await desk.say(said)
    assert (await desk.session()).outcome == "withdrawn"


@pytest.mark.parametrize("opening", [["quero cancelar meu contrato"], ["manutenção da frota", "3", "leves"]])
@pytest.mark.parametrize(
    ("answer", "leaves"), [(["sim"], True), (["sim", "não, espera"], False), (["obrigado"], False)]
)
async def test_a_lead_or_a_cancellation_leaves_only_on_a_yes(talk, opening, answer, leaves):
    desk = await talk()
    for text in opening:
        await desk.say(text)
    assert await desk.say(LEAVING[0]) == ["Posso tirar você da fila?"]
    await desk.say(*answer)
    assert ((await desk.session()).outcome == "withdrawn") is leaves


async def test_a_cancellation_raises_the_reason_the_team_and_the_priority(talk, database_url):
    desk = await talk(database=database_url)
    await desk.say(PERSON)
    before = await desk.handoff()
    await desk.say("quero cancelar meu contrato")
    (after,) = await desk.all("handoffs")
    assert (after.reason, after.team, after.protocol) == ("cancelamento", "retencao", before.protocol)
    assert after.base_priority > before.base_priority


async def test_a_model_answers_the_queue_is_told_why_and_cannot_end_the_wait(talk):
    desk = await talk(model=True)
    await desk.say(PERSON)
    (reply,) = await desk.say(
        "quanto custa o alinhamento?", llm='{"intencao":"preco","resposta":"R$ 90,00."}'
    )
    assert "R$ 90,00" in reply and "Motivo da espera: pediu uma pessoa" in desk.model.requests[0][0].content
    await desk.say("e qual o endereço?", llm='{"intencao":"desistencia","resposta":""}')
    await desk.say("vai demorar muito?")
    assert (await desk.session()).state == "HANDOFF_PENDING" and len(desk.model.requests) == 2


@pytest.mark.parametrize("before", [[], ["manutenção da frota"], [PERSON]], ids=["first", "form", "queue"])
async def test_an_urgency_wins_in_any_state_even_over_anger(talk, before):
    urgent = [
        {
            "examples": ["fiquei sem freio", "o carro está pegando fogo"],
            "answer": "Ligue 193.",
            "team": "plantao",
        }
    ]
    desk = await talk(urgent=urgent)
    for text in before:
        await desk.say(text)
    (reply,) = await desk.say("porra socorro o carro ta pegando fogo")
    handoff = await desk.handoff()
    assert "Ligue 193." in reply and (handoff.reason, handoff.team) == ("urgencia", "plantao")


async def test_the_briefing_holds_the_request_however_long_ago_it_was_made(talk):
    desk = await talk()
    await desk.say("meu carro está vazando óleo desde ontem", PERSON)
    for text in ("oi?", "alô", "tem alguém?", "ok", "aguardo", "obrigado"):
        await desk.say(text)
    assert "Pedido: meu carro está vazando óleo" in (await desk.handoff()).summary


async def resolved(talk):
    desk = await talk("conecta")
    await desk.say("estou sem internet")
    await desk.say(PERSON)
    handoff = await desk.handoff()
    await desk.act(operators.reply, handoff.id, "ana", "Consertado.")
    await desk.act(operators.resolve, handoff.id, "ana")
    await desk.wait(minutes=5)
    return desk


@pytest.mark.parametrize(
    ("said", "state", "rating"),
    [
        ("muito obrigada!", "CLOSED", None),
        ("voltou nada", "HANDOFF_PENDING", None),
        ("voltou bem lenta", "HANDOFF_PENDING", None),
        ("2 demorou muito", "CLOSED", 2),
        ("5! a Ana foi ótima", "CLOSED", 5),
        ("onde mando currículo", "TRIAGE", None),
    ],
)
async def test_after_a_close_only_courtesy_is_silence_and_only_that_matter_goes_back(
    talk, said, state, rating
):
    desk = await resolved(talk)
    await desk.say(said)
    assert ((await desk.session()).state, (await desk.all("sessions"))[0].rating) == (state, rating)


async def test_an_opt_out_swallows_nothing_and_is_not_an_answer_to_an_operator(talk):
    desk = await talk()
    await desk.say("não quero mais receber mensagens e apaguem meus dados")
    assert (await desk.contact()).opted_out and (await desk.handoff()).topic == "dados_pessoais"
    other = ANA[:-1] + "0"
    await desk.say(PERSON, phone=other)
    await desk.act(operators.reply, (await desk.handoff()).id, "ana", "Paro o serviço?")
    await desk.say("pode parar", phone=other)
    assert not (await desk.contact(other)).opted_out
