import asyncio
import re
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from core.application.desk import notices
from core.domain.messages import Kind, MediaRef, Receipt, Remedy, Status
from core.ports import SendFailed
from core.web.console.rich_text import rich
from tests.support.console import console, text_of
from tests.support.files import File
from tests.support.front_desk import ANA, front_desk

PERSON = "quero falar com um atendente"
BRUNO, CAIO = "5541977776666", "5511966665555"


def listed(page):
    return [int(found) for found in re.findall(r'<li id="s(\d+)"', page.text)]


async def write(client, text, handoff=1, **fields):
    return await client.post(
        "/console/conversas/1/mensagens", {"texto": text, "atendimento": handoff, **fields}
    )


async def unseen_fields(client, session=1):
    """What the conversation's forms would send, were the page opened now."""
    page = await client.get(f"/console/conversas/{session}")
    return dict(re.findall(r'type="hidden" name="(visto|versao|envio)" value="(\w*)"', page.text))


async def test_the_queue_shows_a_notice_in_force(desk, ana):
    await notices.post_notice(desk.services, "oficina", "rui", "Estamos sem luz.", ["sem energia"], 60)
    assert "Estamos sem luz." in text_of(await ana.get("/console/fila"))


async def test_the_queue_is_by_priority_and_each_list_holds_its_own(database_url):
    async with front_desk(database_url, model=False) as desk, console(desk.services) as ana:
        await desk.say(PERSON)
        await desk.say("quero cancelar meu contrato", phone=BRUNO)
        await desk.say("quanto custa o alinhamento?", phone=CAIO)

        async def shown(query):
            return listed(await ana.get(f"/console/fila?{query}"))

        assert await shown("") == [2, 1]
        assert await shown("equipe=retencao") == await shown("motivo=cancelamento") == [2]
        assert await shown("aba=robo") == [3]
        assert (await ana.post("/console/fila/proximo")).url.path == "/console/conversas/2"
        assert await shown("aba=minhas") == await shown("aba=equipe") == [2]
        await ana.post("/console/atendimentos/2/resolver", await unseen_fields(ana, 2))
        assert await shown("aba=encerradas") == await shown("aba=encerradas&equipe=retencao") == [2]
        assert await shown("") == [1] and await shown("aba=falhas") == []


async def test_search_finds_names_phones_protocols_and_text_however_they_are_typed(database_url):
    async with front_desk(database_url, model=False) as desk, console(desk.services) as ana:
        await desk.know(name="João da Conceição", company="Viação Azul")
        await desk.say(PERSON)
        await desk.say("o CAMINHÃO tem 100% de [ferrugem]*", phone=BRUNO)
        protocol = (await desk.all("handoffs"))[0].protocol
        for typed, expected in {
            "joao conceicao": [1],
            "VIAÇÃO": [1],
            "(41) 8888-7777": [1],
            "+55 41 97777-6666": [2],
            "7777-6666": [2],
            "\u202a+55\u00a041\u00a097777\u20116666\u202c": [2],
            "joao atendente": [1],
            "joao ferrugem": [],
            protocol: [1],
            "caminhao": [2],
            "100% [ferrugem]*": [2],
            "c%o": [],
            "f?rrugem": [],
            "f.rrugem": [],
            "\\ ( \x00 ' 😀": [],
        }.items():
            page = await ana.get("/console/fila", params={"busca": typed})
            assert (page.status_code, listed(page)) == (200, expected), typed


async def test_a_name_finds_every_conversation_of_that_customer(desk, ana):
    await desk.know(name="João Lima")
    await desk.say("quanto custa o alinhamento?")
    await desk.wait(days=2)
    await desk.say("quanto custa a troca de óleo?")
    for typed, expected in {"joao": [2, 1], "João alinhamento": [1]}.items():
        assert listed(await ana.get("/console/fila", params={"busca": typed})) == expected


async def test_an_operator_claims_notes_replies_and_resolves(desk, ana):
    await desk.say(PERSON)
    assert "Com você" in text_of(await ana.post("/console/atendimentos/1/assumir"))
    await write(ana, "cliente antigo", modo="nota")
    await write(ana, "Olá, sou a Ana.")
    assert await desk.wait(seconds=1) == ["Olá, sou a Ana."]
    await desk.receive(Receipt("out.2", Status.READ))
    page = text_of(await ana.get("/console/conversas/1"))
    assert "Nota de ana cliente antigo" in page and "Olá, sou a Ana. 10:00 Lida" in page
    assert "resolvido" in text_of(
        await ana.post("/console/atendimentos/1/resolver", await unseen_fields(ana))
    )
    assert "1 a 5" in (await desk.wait(seconds=1))[0]
    await desk.say("5")
    assert "Avaliação 5 de 5" in text_of(await ana.get("/console/conversas/1"))


async def test_a_colleagues_conversation_refuses_a_reply_and_keeps_its_text(desk, ana, admin):
    await desk.say(PERSON)
    await admin.post("/console/atendimentos/1/assumir")
    assert "chefe já assumiu" in text_of(await ana.post("/console/atendimentos/1/assumir"))
    for handoff in (1, ""):
        refused = await write(ana, "um texto que deu trabalho", handoff)
        assert refused.status_code == 409 and "um texto que deu trabalho" in refused.text
    assert await desk.wait(seconds=1) == []
    await ana.post("/console/atendimentos/1/transferir", {"para": "pessoa:ana"})
    await write(ana, "Agora sou eu.")
    assert await desk.wait(seconds=1) == ["Agora sou eu."]


@pytest.mark.parametrize("claimed", [True, False])
@pytest.mark.parametrize("button", ["resolver", "devolver"])
async def test_a_page_that_lacks_the_last_message_closes_nothing(database_url, button, claimed):
    async with front_desk(database_url, model=False) as desk, console(desk.services) as ana:
        await desk.say(PERSON)
        if claimed:
            await write(ana, "Pronto.")
        stale = await unseen_fields(ana)
        await desk.say("quero cancelar meu contrato")
        for fields in (stale, {}):
            page = text_of(await ana.post(f"/console/atendimentos/1/{button}", fields))
            assert "O cliente escreveu de novo" in page and "quero cancelar meu contrato" in page
        assert (await desk.all("handoffs"))[0].closed_at is None
        await ana.post(f"/console/atendimentos/1/{button}", await unseen_fields(ana))
        assert (await desk.all("handoffs"))[0].closed_at is not None


async def test_a_stale_customer_form_undoes_nothing(database_url):
    async with front_desk(database_url, model=False) as desk, console(desk.services) as ana:
        await desk.say(PERSON)
        stale = await unseen_fields(ana)
        await desk.know(never_bot=True, company="Viação Azul")
        refused = await ana.post("/console/conversas/1/cliente", {"nome": "Ana Reis", **stale})
        assert refused.status_code == 409 and "Ana Reis" in refused.text
        contact = await desk.contact()
        assert (contact.name, contact.company, contact.never_bot) == (None, "Viação Azul", True)

        fresh = await unseen_fields(ana)
        await desk.say("alguém aí?")
        for _ in range(2):
            saved = await ana.post("/console/conversas/1/cliente", {"nome": "Ana Reis", **fresh})
            assert "Cadastro salvo" in saved.text


@pytest.mark.parametrize("handoff", [1, ""])
async def test_a_resubmitted_reply_or_note_is_written_once(database_url, handoff):
    async with front_desk(database_url, model=False) as desk, console(desk.services) as ana:
        await desk.say(PERSON if handoff else "quanto custa o alinhamento?")
        page = await unseen_fields(ana)
        await asyncio.gather(*(write(ana, "Já vejo.", handoff, **page) for _ in range(2)))
        assert await desk.say("ok") == ["Já vejo."]
        for text, mode in [("Já vejo.", ""), ("Outra coisa.", ""), ("ligar", "nota"), ("ligar", "nota")]:
            assert (await write(ana, text, handoff, modo=mode, **page)).status_code == 200
        await write(ana, "Já vejo.", **await unseen_fields(ana))
        assert await desk.wait(seconds=5) == ["Outra coisa.", "Já vejo."]
        assert [message.text for message in await desk.all("messages")].count("ligar") == 1


async def test_a_transfer_needs_a_real_team_or_colleague(desk, ana):
    await desk.say(PERSON)
    for target in ("pessoa:ninguém", "equipe:marte", "equipe:", "x"):
        assert "toast bad" in (await ana.post("/console/atendimentos/1/transferir", {"para": target})).text
    page = await ana.post("/console/atendimentos/1/transferir", {"para": "equipe:compras"})
    assert "Na fila de Compras" in text_of(page)


async def test_writing_takes_over_from_the_bot_until_it_is_given_back(desk, ana):
    await desk.say("quanto custa o alinhamento?")
    assert (await write(ana, "   ", "")).status_code == 422
    assert (await desk.session()).state == "TRIAGE"
    await write(ana, "Posso ajudar.", "")
    assert await desk.say("e a troca de óleo?") == ["Posso ajudar."]
    await ana.post("/console/atendimentos/1/devolver", await unseen_fields(ana))
    assert "R$ 180,00" in (await desk.say("quanto custa a troca de óleo?"))[0]


async def test_overdue_and_forgotten_handoffs_stand_out(desk, ana):
    await desk.say(PERSON)
    assert "Atrasado" not in text_of(await ana.get("/console/fila"))
    await desk.wait(minutes=31)
    assert "Atrasado" in text_of(await ana.get("/console/fila"))
    await write(ana, "Desculpe a demora.")
    await desk.say("tudo bem, e então?")
    assert "Sem resposta" not in text_of(await ana.get("/console/fila?aba=minhas"))
    assert len((await ana.get("/console/novidades")).json()["mine"]) == 1
    await desk.wait(minutes=31)
    assert "Sem resposta" in text_of(await ana.get("/console/fila?aba=minhas"))


@pytest.mark.parametrize(
    ("remedy", "label"), [(Remedy.GIVE_UP, "Não foi entregue"), (Remedy.UNKNOWN, "Pode não ter")]
)
async def test_a_send_that_went_wrong_is_listed_and_can_be_sent_again(desk, ana, remedy, label):
    desk.gateway.script.append(SendFailed(remedy, "O canal recusou."))
    await desk.say("quanto custa o alinhamento?")
    assert listed(await ana.get("/console/fila?aba=falhas")) == [1]
    assert label in text_of(await ana.get("/console/conversas/1"))
    await ana.post("/console/mensagens/2/reenviar")
    await ana.post("/console/mensagens/2/reenviar")
    assert len(await desk.wait(seconds=1)) == 1
    assert listed(await ana.get("/console/fila?aba=falhas")) == []


async def test_the_window_is_shown_and_a_late_reply_says_why_it_waits(desk, ana):
    await desk.say(PERSON)
    assert "janela até amanhã 10:00" in text_of(await ana.get("/console/fila"))
    await desk.wait(hours=25)
    page = text_of(await write(ana, "Ainda precisa?"))
    assert "A janela de 24 horas fechou" in page and "Espera o cliente escrever" in page
    assert await desk.wait(seconds=1) == []


async def test_only_known_pictures_and_sounds_open_in_place(desk, ana):
    desk.gateway.files |= {
        "voz": File(b"0123456789", "audio/ogg; codecs=opus"),
        "svg": File(b"<svg onload='x()'/>", "image/svg+xml", 'a"\r\nb.svg'),
    }
    await desk.receive(
        *(desk.message(kind=Kind.AUDIO, media=MediaRef(name)) for name in ("voz", "svg", "sumiu"))
    )
    part = await ana.get("/console/mensagens/1/arquivo", headers={"range": "bytes=2-4"})
    assert (part.status_code, part.content, part.headers["content-type"]) == (206, b"234", "audio/ogg")
    drawing = (await ana.get("/console/mensagens/2/arquivo")).headers
    assert drawing["content-type"] == "application/octet-stream"
    assert drawing["content-disposition"] == "attachment; filename*=UTF-8''a%22%0D%0Ab.svg"
    assert "O arquivo expirou." in (await ana.get("/console/mensagens/3/arquivo")).text


async def test_an_operator_sends_a_file_with_a_caption(desk, ana):
    await desk.say(PERSON)
    file = {"arquivo": ("orçamento.pdf", b"%PDF", "application/pdf")}
    await ana.post("/console/conversas/1/mensagens", {"texto": "Segue.", "atendimento": 1}, files=file)
    assert await desk.wait(seconds=1) == ["Segue."]
    assert desk.gateway.sent[-1].file == File(b"%PDF", "application/pdf", "orçamento.pdf")


async def test_a_customer_is_edited_exported_and_erased(desk, admin):
    await desk.say(PERSON)
    await admin.post(
        "/console/conversas/1/cliente", {"nome": " Ana Reis ", "sem_robo": "on"} | await unseen_fields(admin)
    )
    contact = await desk.contact()
    assert (contact.name, contact.never_bot) == ("Ana Reis", True)
    exported = (await admin.post("/console/conversas/1/cliente/exportar")).json()
    assert exported["contact"]["phone"] == ANA and exported["messages"][0]["text"] == PERSON
    await admin.post("/console/conversas/1/cliente/apagar")
    assert await desk.all("messages") == await desk.all("contacts") == []
    assert "Apagou os dados" in text_of(await admin.get("/console/auditoria"))


async def test_the_simulator_stays_out_of_the_queue_and_the_figures(desk, admin):
    await admin.post("/console/simulador", {"texto": PERSON})
    await desk.wait(seconds=8)
    page = text_of(await admin.get("/console/simulador"))
    assert "Seu protocolo" in page and "Transferiu para a equipe" in page
    assert (
        listed(await admin.get("/console/fila"))
        == listed(await admin.get("/console/fila?busca=atendente"))
        == []
    )
    assert "Nenhuma conversa neste período" in text_of(await admin.get("/console/painel"))
    await admin.post("/console/simulador/novo")
    assert await desk.all("messages") == [] and desk.gateway.sent == []


async def test_a_repeated_request_gets_the_first_ones_answer_and_stores_no_search(database_url):
    async with front_desk(database_url, model=False) as desk, console(desk.services) as ana:
        for phone in (ANA, BRUNO):
            await desk.say(PERSON, phone=phone)
        pages = await asyncio.gather(*(ana.post("/console/fila/proximo", {"envio": "a"}) for _ in range(3)))
        assert {page.url.path for page in pages} == {"/console/conversas/1"}
        assert [handoff.operator for handoff in await desk.all("handoffs")] == ["ana", None]
        for _ in range(2):
            page = await ana.post(
                "/console/conversas/1/etiquetas?busca=Zulmira", {"envio": "a", "nomes": "vip"}
            )
            assert page.url.params["busca"] == "Zulmira" and "Etiquetas salvas" in page.text
        assert "Zulmira" not in repr(await desk.all("submissions"))


async def test_a_tag_filters_every_list(database_url):
    async with front_desk(database_url, model=False) as desk, console(desk.services) as ana:
        for phone in (ANA, BRUNO):
            await desk.say(PERSON, phone=phone)
        await ana.post("/console/conversas/2/etiquetas", {"nomes": "Garantia, vip"})
        wait = {"ate": "2026-03-12T09:00"}
        for tab, button, fields in (
            ("fila", "", {}),
            ("minhas", "assumir", {}),
            ("aguardando", "aguardar", wait),
            ("encerradas", "resolver", {}),
        ):
            for key in (1, 2) if button else ():
                await ana.post(f"/console/atendimentos/{key}/{button}", {"visto": 99, **fields})
            assert sorted(listed(await ana.get(f"/console/fila?aba={tab}"))) == [1, 2]
            assert listed(await ana.get(f"/console/fila?aba={tab}&etiqueta=garantia")) == [2]
        # A filter stays in sight, and so can be cleared, after its tag's last use is gone.
        await ana.post("/console/conversas/2/etiquetas", {"tirar": "garantia"})
        assert 'value="garantia" selected' in (await ana.get("/console/fila?etiqueta=garantia")).text


async def test_a_send_that_the_gateway_keeps_refusing_is_told_listed_and_can_be_withdrawn(desk, ana):
    await desk.say(PERSON)
    desk.gateway.script.append(SendFailed(Remedy.RETRY, "Fora do ar.", retry_after=60))
    await write(ana, "Um.")
    await write(ana, "Dois.")
    assert await desk.wait() == []
    assert text_of(await ana.get("/console/conversas/1")).count("Ainda não saiu") == 2
    assert listed(await ana.get("/console/fila?aba=falhas")) == [1]
    first = next(message for message in await desk.transcript() if message.text == "Um.")
    await ana.post(f"/console/mensagens/{first.id}/descartar")
    assert await desk.wait(minutes=2) == ["Dois."]
    assert listed(await ana.get("/console/fila?aba=falhas")) == []


async def test_no_answer_is_promised_to_a_customer_whom_the_bot_never_answers(desk, ana):
    await desk.know(never_bot=True)
    await desk.say("quanto custa o alinhamento?")
    assert "/devolver" not in (await ana.get("/console/conversas/1")).text
    page = await ana.post("/console/atendimentos/1/devolver", await unseen_fields(ana))
    assert "O robô não responde a este cliente" in text_of(page)


async def test_a_bubble_tells_its_own_day_and_what_became_of_its_file(desk, ana):
    await desk.say("bom dia", sent_at=desk.clock() - timedelta(hours=12))
    desk.gateway.files["tiff"] = File(b"II*", "image/tiff")
    for locator in ("tiff", "foto"):
        await desk.say("", kind=Kind.IMAGE, media=MediaRef(locator))
    page = await ana.get("/console/conversas/1")
    assert "escrita ontem, 22:00" in text_of(page) and 'alt="Imagem"' not in page.text
    desk.gateway.files["foto"] = File(b"PNG", "image/png")
    await ana.get(re.search(r'href="([^"]+)" target="_blank">Tentar de novo', page.text)[1])
    page = await ana.get("/console/conversas/1")
    assert "Tentar de novo" not in page.text and page.text.count('alt="Imagem"') == 1


async def test_the_simulator_says_when_the_guard_was_not_asked(desk, admin):
    await admin.post("/console/simulador", {"texto": PERSON})
    await desk.wait(seconds=8)
    await admin.post("/console/atendimentos/1/resolver", {"visto": 99})
    await admin.post("/console/simulador", {"texto": "obrigado"})
    await desk.wait(seconds=8)
    page = text_of(await admin.get("/console/simulador"))
    assert "Proteção Não foi consultada" in page and "Nada a apontar" not in page


async def test_a_bulk_reply_says_whom_it_skipped(desk, ana):
    await notices.post_notice(desk.services, "oficina", "rui", "O site caiu.", ["o site não abre"], 60)
    for phone in (ANA, BRUNO):
        await desk.say("o site não abre", phone=phone)
    await desk.know(opted_out=True)
    page = text_of(await ana.post("/console/avisos/1/resposta", {"texto": "Voltou!", "confirmados": "2"}))
    assert "1 mensagem a caminho. 1 cliente não recebeu, porque pediu para não receber avisos." in page


def test_whatsapp_markup_and_links_are_drawn():
    drawn = rich("*Oi* _lá_ https://a.example/x_y_z?a=1&b=2.")
    assert drawn.startswith('<b>Oi</b> <i>lá</i> <a href="https://a.example/x_y_z?a=1&amp;b=2" ')
    assert drawn.endswith("</a>.")


@given(st.lists(st.sampled_from(["<", ">", '"', "'", "*", "_", "~", " ", "a", "&", "https://", "<script>"])))
def test_any_text_stays_text(pieces):
    text = "".join(pieces)
    drawn = rich(text)
    bare = re.sub(r'</?[bis]>|</a>|<a href="https://[^"<>]*" target="_blank" rel="[a-z ]+">', "", drawn)
    assert not re.search(r"[<>\"']", bare)
    assert re.sub("[*_~]", "", Markup(bare).unescape()) == re.sub("[*_~]", "", text)
