"""The right step for a message, beside its look-alikes."""

import pytest
from pydantic import ValidationError

from core.application.desk import notices
from core.domain.instance import Instance
from core.domain.messages import Kind
from core.knowledge.subjects import confusable
from tests.support.front_desk import OFICINA


@pytest.mark.parametrize(
    "said",
    [
        "o atendimento de vcs é otimo",
        "o tecnico foi super educado",
        "sem reclamacoes ate agora",
        "que absurdo de rapida essa net 😍",
        "cancelei a vivo e quero a de vcs",
        "nao quero cancelar nao, so mudar o vencimento",
        "quero internet pra ver netflix na tv",
        "quero internet sem tv",
    ],
)
async def test_a_look_alike_gets_no_apology_cancellation_or_refusal(talk, said):
    desk = await talk("conecta")
    (reply,) = await desk.say(said)
    assert not any(words in reply for words in ("Sinto muito", "cancelamento", "Não oferecemos")), reply


async def test_an_unsure_request_gets_buttons_keeps_what_was_said_and_reaches_a_person_if_that_fails(talk):
    desk = await talk("gogenetic")
    (reply,) = await desk.say("quero contratar, são 12 amostras")
    assert "Outra coisa" in reply and (await desk.session()).state == "TRIAGE"
    await desk.say("Solo e lavoura")
    assert (await desk.session()).data == {"amostras": 12}
    other = "5541900000001"
    await desk.say("quero contratar um despachante", phone=other)
    await desk.say("Outra coisa", phone=other)
    assert (await desk.handoff()).reason == "incerteza" and len(await desk.all("leads")) == 1


async def test_two_questions_get_two_answers(talk):
    desk = await talk()
    (reply,) = await desk.say("onde fica e quanto custa o alinhamento?")
    assert "Rua das Flores" in reply and "R$ 90,00" in reply


async def test_a_topic_leaves_the_rest_of_the_message_to_the_model(talk):
    desk = await talk(model=True)
    said = "preciso da segunda via do boleto, e quanto custa o alinhamento?"
    (reply,) = await desk.say(said, llm='{"intencao":"preco","resposta":"Custa R$ 90,00."}')
    assert "oficina.example/boletos" in reply and "R$ 90,00" in reply


@pytest.mark.parametrize(("said", "told"), [("qual o mais barato?", "R$ 89,90"), ("e o de 109?", "500 Mega")])
async def test_a_follow_up_is_about_the_prices_last_shown(talk, said, told):
    plans = "# Planos\n\n## Planos e preços\n- 300 Mega: R$ 89,90\n- 500 Mega: R$ 109,90\n- 1 Giga: R$ 159,90"
    desk = await talk("conecta", knowledge={"PLANOS": plans})
    await desk.say("quais os preços dos planos?")
    (reply,) = await desk.say(said)
    assert told in reply and "1 Giga" not in reply


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("vocês abrem dia 28/12?", "Segunda, 28/12, não abrimos."),
        ("abre dia 21 de abril?", "Terça, 21/04, não abrimos."),
        ("que horas abre amanhã?", "Amanhã, 11/03, atendemos das 8h às 12h e das 13h às 18h."),
    ],
)
async def test_a_question_about_a_day_gets_that_day(talk, said, told):
    desk = await talk(special_days={"2026-12-28": []})
    assert told in (await desk.say(said))[0]


async def test_a_notice_answers_a_report_and_the_forecast_but_no_look_alike(talk):
    desk = await talk("conecta")
    text = "Um cabo rompeu. A previsão é 15h."
    await notices.post_notice(desk.services, "oficina", "ana", text, ["estou sem internet"], 120)
    for number, said in enumerate(["o pagamento ja caiu?", "ainda nao tenho internet, quais os valores"]):
        assert text not in (await desk.say(said, phone=f"554190000000{number}"))[0]
    assert text in (await desk.say("to sem net aqui"))[0]
    assert await desk.say("qual a previsão?") == [text]


async def test_a_photo_does_not_hide_a_cancellation(talk):
    desk = await talk()
    await desk.receive(desk.message(kind=Kind.IMAGE))
    (reply,) = await desk.say("quero cancelar")
    assert (await desk.handoff()).reason == "cancelamento" and "automático" in reply


@pytest.mark.parametrize("header", ['{"s":1}', '{"s":5}'])
async def test_a_cancellation_is_handed_off_whatever_the_model_answers(talk, header):
    desk = await talk(model=True)
    await desk.say("quero cancelar meu contrato", llm=f"{header}Que pena! Por quê?")
    assert (await desk.handoff()).reason == "cancelamento" and not (await desk.all("turns"))[0].success


async def test_a_model_that_hears_a_cancellation_in_other_words_does_not_say_so(talk):
    desk = await talk(model=True)
    (reply,) = await desk.say("quanto custa o alinhamento?", llm='{"intencao":"cancelamento","resposta":""}')
    assert "cancelamento" not in reply and (await desk.session()).state == "HANDOFF_PENDING"


async def test_a_business_words_its_own_texts_and_instructions(talk):
    texts = {"greeting": "Oi! Aqui é a Lu, o robô da oficina."}
    desk = await talk(model=True, texts=texts, show_protocol=False, instructions="Trate por você.")
    (reply,) = await desk.say("onde fica?", llm='{"s":3,"handoff_reason":"incerteza"}')
    assert reply.startswith(texts["greeting"]) and "protocolo" not in reply and "Sou Bia" not in reply
    assert "Trate por você." in desk.model.requests[0][0].content


@pytest.mark.parametrize("text", ["Seu {numero}", "{protocol.__class__}", "{protocol!r}", "aberta {"])
def test_a_text_with_a_placeholder_that_is_not_filled_is_refused(text):
    with pytest.raises(ValidationError, match=r"protocol: .* this text takes \{protocol\}"):
        Instance.model_validate(OFICINA | {"texts": {"protocol": text}})


def test_segments_whose_examples_cannot_be_told_apart_are_named():
    def business(*examples):
        return Instance(
            name="x", segments={name: {"examples": own} for name, own in zip("AB", examples, strict=True)}
        )

    quotes = ["quero um orçamento", "preciso de uma proposta", "quanto fica o serviço"]
    assert list(confusable(business(quotes, [f"{text} hoje" for text in quotes]))) == [("A", "B")]
    teeth = ["dor de dente", "dente quebrado", "limpeza nos dentes"]
    assert not list(confusable(business(teeth, ["trocar o pneu", "pneu furado", "comprar pneus"])))


async def test_a_doubtful_request_for_a_person_in_a_form_is_offered_one(talk):
    desk = await talk("conecta")
    await desk.say("quero contratar pra minha casa")
    await desk.say("olha prefiro combinar direto com o mecanico, chama ele ai pfv")
    await desk.say("sim")
    assert (await desk.handoff()).reason == "pedido_cliente"


async def test_a_gap_in_the_knowledge_is_flagged_in_the_queue_too(talk):
    desk = await talk("conecta")
    await desk.say("quero falar com um atendente")
    await desk.say("vocês têm certificação ISO para datacenter?")
    assert (await desk.all("turns"))[-1].flags == "unanswered"
