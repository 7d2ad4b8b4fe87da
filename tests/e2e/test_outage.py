"""An internet provider's outage: one notice, hundreds of customers, and one reply to them all."""

from collections import Counter

from tests.e2e.site import ON_THE_SHARED_LOOP, PATIENCE, customer_lines, each
from tests.support.outage_messages import outage_messages, unrelated_messages

pytestmark = ON_THE_SHARED_LOOP

NOTICE = "Há uma falha na fibra no Centro. A equipe já está no local."
FIXED = "A fibra foi consertada. Obrigado pela paciência!"


async def post_notice(site, instance):
    notice = {"text": NOTICE, "examples": ["sem internet", "a internet caiu"], "minutes": 120}
    path = f"/instances/{instance}/notices"
    return f"{path}/{(await site.api('POST', path, notice))['id']}"


async def test_a_notice_answers_the_outage_and_one_bulk_reply_reaches_each_customer_once(hosted):
    notice, meta = await post_notice(hosted, "conecta"), hosted.gateways["meta"]
    reports, unrelated = outage_messages(), unrelated_messages()
    assert (len(set(reports)), len(unrelated)) == (300, 20)
    said = dict(zip(hosted.customers(320, instance="conecta"), reports + unrelated, strict=True))
    before = len(meta.sent)
    await each(said, lambda customer: customer.say(said[customer]))
    await meta.until(lambda: len(meta.sent) >= before + 320, 8 * PATIENCE)

    tagged = {customer.phone: text for customer, text in said.items() if NOTICE in customer.got[0].text}
    assert len(tagged) >= 270
    assert set(tagged.values()) <= set(reports)
    shown_to_the_model = {line for request in hosted.model.requests for line in customer_lines(request)}
    assert shown_to_the_model
    assert not shown_to_the_model & set(tagged.values())

    bulk = {"text": FIXED, "count": len(tagged), "resolve": True}
    assert (await hosted.api("POST", f"{notice}/reply", bulk))["sent"] == len(tagged)
    assert (await hosted.api("POST", f"{notice}/reply", bulk))["sent"] == 0
    await meta.until(lambda: len(meta.sent) >= before + 320 + len(tagged), 8 * PATIENCE)
    sessions = await hosted.listed("/sessions", instance="conecta", state="CLOSED")
    assert len(sessions) == len(tagged)
    assert Counter(sent.to for sent in meta.sent[before + 320 :]) == dict.fromkeys(tagged, 1)
    assert {sent.text for sent in meta.sent[before + 320 :]} == {FIXED}


async def test_a_bulk_reply_leaves_out_a_customer_who_said_parar(local):
    notice = await post_notice(local, "sem-modelo")
    willing, unwilling = local.customers(2, instance="sem-modelo")
    await each([willing, unwilling], lambda customer: customer.ask("estou sem internet"))
    await unwilling.ask("parar")
    result = await local.api("POST", f"{notice}/reply", {"text": FIXED, "count": 2, "resolve": True})
    await each([willing, unwilling], lambda customer: customer.settled())
    assert (result["sent"], result["opted_out"], result["resolved"]) == (1, 1, 2)
    assert [customer.got[-1].text == FIXED for customer in (willing, unwilling)] == [True, False]
