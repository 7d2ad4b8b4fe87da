"""What the hosted model is shown, and what customers get when it is gone."""

import json
import re

import pytest

from tests.e2e.business import CAR_REQUEST, FLEET_REQUEST, HOW_MANY, garage
from tests.e2e.in_process import serving
from tests.e2e.site import ON_THE_SHARED_LOOP, customer_lines, open_site
from tests.support.live import write_instance

pytestmark = ON_THE_SHARED_LOOP


@pytest.mark.parametrize(
    ("number", "kind"),
    [
        ("529.982.247-25", "CPF"),
        ("52998224725", "CPF"),
        ("11.222.333/0001-81", "CNPJ"),
    ],
)
@pytest.mark.parametrize("spoken", [False, True], ids=["typed", "spoken"])
async def test_a_document_number_reaches_the_field_and_the_operator_but_never_the_model(
    hosted, number, kind, spoken
):
    token = f"[{kind}_1]"
    hosted.model.script += [
        '{"s":2,"segment":"PARTICULAR","intent":"servico"}',
        f'{{"s":1,"data":{{"documento":"{token}"}}}}Anotei {token}. Qual serviço?',
        '{"s":2,"data":{"servico":"Freios"}}',
    ]
    customer, text = hosted.customer(), f"{CAR_REQUEST}, anota aí {number}"
    hosted.model.transcript = text
    await (customer.answer_to(customer.file("audio", b"OggS", "audio/ogg")) if spoken else customer.ask(text))
    await customer.ask("freios")
    assert token in customer_lines(hosted.model.requests[0])[0]
    assert (await customer.session())["qualification_data"]["documento"] == number
    assert number in (await customer.handoff())["summary"]
    assert token not in customer.got[0].text

    # The history that the model sees later holds the operator's words too.
    await customer.operator("reply", text=f"Confirmo o número {number}.")
    await customer.operator("return")
    await customer.ask("tenho outra dúvida")
    shown = json.dumps(hosted.model.requests, ensure_ascii=False)
    assert f"Confirmo o número {token}" in shown
    assert re.sub(r"\D", "", number)[:9] not in re.sub(r"[ ./-]", "", shown)


async def test_a_missing_model_raises_an_alert_while_the_local_engine_carries_on(tmp_path):
    async with open_site() as site:
        write_instance(tmp_path, "oficina", garage({"meta": site.gateways["meta"].settings}))
        site.model.hook = lambda _: "missing_model"
        async with serving(site, tmp_path, site.model.env):
            for customer in site.customers(2):
                assert HOW_MANY in (await customer.ask(FLEET_REQUEST)).text
                await customer.ask("12")
                await customer.ask("leves")
                assert (await customer.handoff())["reason"] == "qualificacao_concluida"
            alert = (await site.alerts())["model"]
    assert "gpt-6-luna não existe" in alert
    assert "BALCAO_LLM_MODEL" in alert
    assert len(site.model.requests) == 3  # Then the circuit opened.
