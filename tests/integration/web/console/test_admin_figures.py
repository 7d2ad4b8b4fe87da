"""The dashboard's counts, against conversations that ran through the product."""

from collections import Counter
from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from core.application.desk import operators as actions
from core.application.messaging import direct
from core.domain.messages import SIMULATOR_CHANNEL
from core.domain.records import LeadStatus
from core.domain.states import Flag
from core.ports import ModelUnavailable
from core.store import figures, prospects, review, service_times
from core.store.scope import Scope
from core.web.console.admin.period import Period
from tests.support.front_desk import front_desk

ZONE = ZoneInfo("America/Sao_Paulo")
SERVICO = '{"s":2,"segment":"FROTA","intent":"servico"}Certo.'


def phone(number):
    return f"554198888000{number}"


def under(kind, counts):
    return {name.removeprefix(f"{kind}."): n for name, n in counts.items() if name.startswith(f"{kind}.")}


async def answer_after(desk, **wait):
    handoff = await desk.handoff()
    await desk.wait(**wait)
    await desk.act(actions.reply, handoff.id, "ana", "Olá, sou a Ana.")
    await desk.wait(seconds=1)
    await desk.act(actions.resolve, handoff.id, "ana")


async def simulate(desk, text, *script):
    desk.model.script += script
    await direct.submit(
        desk.services, "oficina", f"sim-{len(text)}", text, channel=SIMULATOR_CHANNEL, simulated=True
    )
    await desk.wait(seconds=1)


async def tuesday(desk):
    await desk.say("quanto é a troca de óleo?", llm='{"s":5}Custa R$ 180,00.', phone=phone(1))
    await desk.say("obrigada", llm='{"s":1}De nada!', phone=phone(1))
    await desk.say("quanto é a revisão?", llm=['{"s":5}Custa R$ 999,00.'] * 2, phone=phone(2))
    await desk.say("quero falar com um atendente", phone=phone(3))
    await answer_after(desk, minutes=10)
    await desk.say("5", phone=phone(3))
    whole = '{"s":2,"data":{"nome":"Rui","veiculos":3,"tipo":"leves"}}Anotei.'
    await desk.say("revisar 3 carros leves da frota", llm=[SERVICO, whole], phone=phone(4))
    await answer_after(desk, minutes=45)
    half = '{"s":1,"data":{"nome":"Eva","veiculos":8}}São leves ou pesados?'
    await desk.say("revisar 8 veículos da frota", llm=[SERVICO, half], phone=phone(5))
    await desk.say("fazem pintura?", llm='{"s":4,"out_of_scope_service":"Pintura"}Não.', phone=phone(6))
    await simulate(desk, "quero falar com um atendente")
    await simulate(desk, "fazem solda?", '{"s":4,"out_of_scope_service":"solda"}Não.')
    await simulate(desk, "revisar a frota", SERVICO, half)


async def test_the_figures_are_those_of_the_conversations(database_url):
    async with front_desk(database_url, survey=True) as desk:
        await tuesday(desk)
        # Still Tuesday in Brazil, and already Wednesday in UTC.
        await desk.wait(hours=12)
        await desk.say("pintam carro?", llm='{"s":4,"out_of_scope_service":"pintura"}Não.', phone=phone(7))
        await desk.wait(hours=14)
        await desk.say("qual o endereço?", llm=[ModelUnavailable("timeout")], phone=phone(8))
        await desk.say("quero falar com um atendente", phone=phone(9))
        await desk.wait(hours=2)
        edges = Period(date(2026, 3, 9), date(2026, 3, 11), ZONE).edges
        scope = Scope("oficina", edges[0], edges[-1])
        counts, slices = await desk.database.read(figures.measure, scope, edges)
        elsewhere, _ = await desk.database.read(figures.measure, replace(scope, instance="outra"), edges)
        picks = await desk.database.read(service_times.picks, scope)
        lead_counts = await desk.database.read(prospects.lead_counts, scope)
        for name in figures.COUNTS:
            assert (
                sum(row.share for row in await desk.database.read(figures.behind, scope, name))
                == counts[name]
            )
        leads = await desk.database.read(prospects.leads, scope, None)
        partial = await desk.database.read(prospects.leads, scope, LeadStatus.PARTIAL)
        demanded = await desk.database.read(prospects.demanded, scope)
        flagged = await desk.database.read(review.counts, "oficina")
        blocked = await desk.database.read(review.flagged, "oficina", None, Flag.BLOCKED, None, 10)

    assert [under("desfecho", part) for part in slices] == [
        {},
        {"self_served": 1, "abandoned": 2, "resolved": 2, "out_of_scope": 2},
        {"aberta": 2},
    ]
    assert [(part["certos"], part["turnos"]) for part in slices] == [(0, 0), (7, 8), (2, 2)]
    assert Counter(case.reason for case in picks["abertos"]) == {
        "pedido_cliente": 2,
        "qualificacao_concluida": 1,
    }
    waits = service_times.summary(picks)
    assert [waits.counts[pick] for pick in ("fila", "no_prazo", "atrasados")] == [3, 1, 2]
    assert (waits.first_reply, waits.slow_reply) == ((600 + 2700) / 2, 2700)
    teams = service_times.by_team(picks)
    assert {team: (len(own["no_prazo"]), len(own["atrasados"])) for team, own in teams.items()} == {
        "atendimento": (1, 1),
        "comercial": (0, 1),
    }
    assert (lead_counts, under("nota", counts)) == ({"qualified": 1, "partial": 1}, {"5": 1})
    assert under("protecao", counts) == {"human-request": 2}
    assert under("falha", counts) == {"asked_for_person": 2, "blocked": 1}
    assert (under("motor", counts), counts["reserva"]) == ({"llm": 7, "local": 1}, 1)
    assert (counts["entrada"], counts["saida"]) == (1000, 100)
    sent = under("mensagens", counts)
    assert (sum(sent.values()), sent["operator"]) == (len(desk.gateway.sent), 2)
    assert not elsewhere

    assert [(lead.name, lead.status, lead.data["veiculos"]) for lead in leads] == [
        ("Eva", "partial", 8),
        ("Rui", "qualified", 3),
    ]
    assert partial == leads[:1]
    assert demanded == {"Pintura": 2}
    assert flagged == {(None, None): 3, (None, "asked_for_person"): 2, (None, "blocked"): 1}
    assert [turn.trace.checks.ungrounded for turn in blocked] == [["R$ 999,00"]]
