import html
import random
import re

from core.application.business.questions import question_in
from core.web.console.admin.difference import difference
from tests.support.console import console, text_of
from tests.support.owner_files import FILES

UPLOAD, PACKAGE = "/console/conhecimento/arquivo", "/console/conhecimento/pacotes/PRECOS"


def form_of(page):
    fields = dict(re.findall(r'<input[^>]* name="(\w+)" value="([^"]*)"', page.text))
    fields |= dict(re.findall(r'<textarea[^>]* name="(\w+)"[^>]*>([^<]*)', page.text))
    return {name: html.unescape(value) for name, value in fields.items() if name != "envio"}


async def edit(client, content):
    form = form_of(await client.get(PACKAGE))
    return await client.post(PACKAGE, form | {"conteudo": content, "ativo": "on"})


def live(desk):
    return {key: package.content for key, package in desk.catalog["oficina"].packages.items()}


async def test_an_upload_goes_live_only_after_its_preview(desk, admin):
    before = live(desk)
    page = await admin.post(
        UPLOAD, files={"arquivo": ("Preços (1).xlsx", (FILES / "salao.xlsx").read_bytes())}
    )
    shown = text_of(page)
    assert "Vai substituir o pacote PRECOS" in shown and "− O alinhamento custa R$ 90,00." in shown
    assert "Abas ocultas ficaram de fora: Comissões." in shown and "Serviço: Manicure; Duração" in shown
    assert live(desk) == before

    await edit(admin, "# Preços\nMudou durante a prévia.")
    page = await admin.post(f"{UPLOAD}/previa", form_of(page) | {"publicar": "1"})
    assert page.status_code == 409 and "− Mudou durante a prévia." in text_of(page)
    renamed = await admin.post(f"{UPLOAD}/previa", form_of(page) | {"publicar": "1", "nome": "company info"})
    assert "Vai substituir o pacote COMPANY_INFO" in text_of(renamed)
    assert live(desk)["COMPANY_INFO"] == before["COMPANY_INFO"]

    assert "Publicado" in text_of(await admin.post(f"{UPLOAD}/previa", form_of(page) | {"publicar": "1"}))
    assert "R$ 38,00" in (await desk.say("quanto custa a manicure?"))[0]


async def test_a_refused_upload_says_why_in_portuguese(desk, admin, ana):
    before, files = live(desk), {"arquivo": ("<b>.doc", b"x")}
    page = await admin.post(UPLOAD, files=files)
    assert page.status_code == 422 and "salve-o como .docx. Nada foi alterado." in text_of(page)
    assert "&lt;b&gt;.doc" in page.text and live(desk) == before
    assert "Escolha um arquivo" in text_of(await admin.post(UPLOAD))
    assert (await ana.post(UPLOAD, files=files)).status_code == 403


async def test_a_conflict_shows_the_colleagues_change_and_keeps_the_draft(desk, admin):
    opened = form_of(await admin.get(PACKAGE))
    async with console(desk.services, "bia", "admin", app=admin.app) as colleague:
        await edit(colleague, opened["conteudo"].replace("90,00", "99,00"))
    page = await admin.post(PACKAGE, opened | {"conteudo": "# Meu texto", "ativo": "on"})
    assert "Nada foi salvo" in text_of(page) and form_of(page)["conteudo"] == "# Meu texto"
    assert "− O alinhamento custa R$ 90,00. + O alinhamento custa R$ 99,00." in text_of(page)
    assert "99,00" in live(desk)["PRECOS"]


async def test_each_undo_goes_further_back(desk, admin):
    first = live(desk)["PRECOS"]
    await edit(admin, "# Segundo")
    page = await edit(admin, "# Terceiro")
    for expected in ("# Segundo", first):
        undo = re.search(r'<form method="post" action="([^"]*/versoes/[^"]*)"', page.text)[1]
        page = await admin.post(undo, {"versao": form_of(page)["versao"]})
        assert live(desk)["PRECOS"] == expected
    assert "Desfazer" not in text_of(page)


async def test_the_limit_counts_characters_as_they_are_stored(admin):
    text = "\r\n".join(["preço" + "a" * 94] * 2_000)
    assert "Pacote salvo" in text_of(await edit(admin, f"<!--{text[8:]}-->"))
    assert "passa de 200.000 caracteres" in text_of(await edit(admin, f"<!--{text}-->"))


async def test_a_name_is_erased_from_every_version_that_holds_it(desk, admin):
    named = form_of(await edit(admin, "# Preços\nPara Conceição Prado."))["versao"]
    await edit(admin, "# Preços\nPara Conceição\nPrado, R$ 1.")
    purge = f"{PACKAGE}/versoes/{named}/apagar"
    assert "está na versão atual" in text_of(await admin.post(purge, {"trecho": "conceicao prado"}))
    await edit(admin, "# Preços\nR$ 1.")
    assert "nenhuma versão" in text_of(await admin.post(purge, {"trecho": "Joana"}))
    assert "2 versões apagadas" in text_of(await admin.post(purge, {"trecho": "conceicao prado"}))
    kept = [row for row in await desk.all("package_revisions") if row.package_id == "PRECOS"]
    assert len(kept) == 2 and "Prado" not in str(kept)
    assert "1 versão apagada" in text_of(await admin.post(f"{PACKAGE}/versoes/{kept[0].id}/apagar"))
    assert (await admin.post(f"{PACKAGE}/versoes/{kept[1].id}/apagar")).status_code == 409
    assert "Apagou versões do conhecimento" in text_of(await admin.get("/console/auditoria"))


OFFERED = {
    "Oi, sou a Marta Quintela, vocês aceitam criptomoeda?": "Vocês aceitam criptomoeda?",
    "meu cpf é 529.982.247-25, tel 41 99876-5432. dá pra pagar em ouro?": "Dá pra pagar em ouro?",
    "vocês mandam o catálogo para marta.q@exemplo.com?": "Vocês mandam o catálogo?",
    "o pedido 884213 tem brinde de R$ 1.500,00?": "O pedido tem brinde de R$ 1.500,00?",
    "me chamo otávio e queria saber se tem wifi": "Queria saber se tem wifi",
    "Foi uma viagem bem comprida. " * 9 + "Tem café na espera?": "Tem café na espera?",
    "preciso " + "muitíssimo " * 30: "Preciso" + " muitíssimo" * 17,
}


async def test_the_question_to_teach_holds_nothing_of_the_customer(desk, admin):
    for n, said in enumerate(OFFERED):
        await desk.say(said, phone=f"554198888000{n}")
    business = desk.catalog["oficina"]
    offered = [await desk.database.read(question_in, business, turn) for turn in await desk.all("turns")]
    assert offered == list(OFFERED.values())
    assert form_of(await admin.get("/console/revisao/1"))["pergunta"] == offered[0]


def test_a_difference_holds_every_change():
    chance = random.Random(3)
    for _ in range(100):
        old, new = ([str(n) for n in range(30) if chance.random() < 0.9] for _ in "ab")
        lines = difference("\n".join(old), "\n".join(new))
        removed, added = ({line.text for line in lines if line.kind == kind} for kind in ("removed", "added"))
        assert (set(old) - removed) | added == set(new)
