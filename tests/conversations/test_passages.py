"""What the local engine quotes, from knowledge in the shapes that businesses give it."""

import gc
import weakref

import pytest

from core.application.business.editing import change_settings, save_package
from core.knowledge import passages
from tests.support.front_desk import TEXTS, front_desk

LONG_ANSWER = "Não. " + "O regulamento trata de cada caso em separado. " * 16 + "A sauna abre às 9h."
LONG_START = "O que acontece com o título de sócio e com as mensalidades já pagas quando o titular"
FAQ = f"""# Clube
## Quem pode reservar a churrasqueira?
Sócios com a mensalidade em dia.
## Como reservo a churrasqueira?
Pelo aplicativo, na aba Espaços.
## Quando posso reservar a churrasqueira?
De 60 a 2 dias antes da data.
## Quais convidados podem usar a piscina?
Os que têm exame médico.
## Quais convidados não podem usar a piscina?
Menores desacompanhados.
## Crianças podem entrar na sauna?
{LONG_ANSWER}
## {LONG_START} muda de cidade?
Ele pode ser suspenso por um ano.
## {LONG_START} muda de país?
Ele é recomprado pelo clube.
"""
SERVICES = {
    "CLAREAMENTO": "# Clareamento\n## Preço\nR$ 900,00.\n## Cuidados\nEvite café por dois dias.",
    "IMPLANTE": "# Implante\n## Preço\nR$ 2.800,00.\n## Cuidados\nFaça compressas de gelo.",
}


@pytest.fixture
def knowing(tmp_path):
    return lambda **packages: front_desk(f"sqlite:///{tmp_path}/desk.db", model=False, knowledge=packages)


async def answers(desk, *questions):
    return [(await desk.say(text, phone=f"55419777700{n:02}"))[0] for n, text in enumerate(questions)]


async def test_questions_that_differ_by_a_small_word_get_their_own_answers(knowing):
    async with knowing(FAQ=FAQ) as desk:
        who, how, barred, sauna = await answers(
            desk,
            "quem é que pode reservar a churrasqueira?",
            "como eu reservo a churrasqueira?",
            "que convidados não podem usar a piscina?",
            "criança pode entrar na sauna?",
        )
    assert who.endswith("\nSócios com a mensalidade em dia.")
    assert how.endswith("\nPelo aplicativo, na aba Espaços.")
    assert "\n1. Quais convidados não podem" in barred or barred.endswith("\nMenores desacompanhados.")
    assert "\nNão. O regulamento" in sauna, "a long answer is quoted from its start"


async def test_two_questions_that_fit_alike_are_offered_and_can_be_told_apart(knowing):
    async with knowing(FAQ=FAQ) as desk:
        (asking,) = await desk.say("o que acontece com o título de sócio quando o titular muda?")
        assert TEXTS.which_passage in asking
        abroad = next(line for line in asking.splitlines() if line.endswith("muda de país?"))
        assert "muda de cidade?" in asking
        assert await desk.say(abroad.partition(". ")[2]) == ["Ele é recomprado pelo clube."]


async def test_a_heading_that_several_packages_share_goes_by_its_title(knowing):
    async with knowing(**SERVICES) as desk:
        price, care = await answers(desk, "quanto custa o implante?", "tem cuidados depois do clareamento?")
    assert ("2.800" in price, "900,00" in price) == (True, False)
    assert ("Evite café" in care, "gelo" in care) == (True, False)


async def test_a_fact_deep_in_a_text_with_no_headings_is_quoted(knowing):
    rules = [f"A cláusula {n} obriga as partes ao que foi combinado na assinatura." for n in range(200)]
    rules[120] = "O bicicletário fica no subsolo e tem 40 vagas."
    async with knowing(REGRAS="\n".join(rules)) as desk:
        assert (await desk.say("tem bicicletário?"))[0].endswith(rules[120])


async def test_an_edit_reads_only_what_it_changed_and_frees_the_old_index(knowing, monkeypatch):
    gc.collect()  # Of other tests' equal packages.
    async with knowing(NOTA="Só deste teste.", **SERVICES) as desk:
        first, read, outline = weakref.ref(desk.catalog["oficina"].skills.knowledge), [], passages._outline
        monkeypatch.setattr(passages, "_outline", lambda package: read.append(package.id) or outline(package))
        await change_settings(desk.services, "oficina", {"canned_replies": {"oi": "Olá!"}}, "ana")
        assert desk.catalog["oficina"].skills.knowledge is first()
        for price in (10, 20):
            await save_package(desk.services, "oficina", "NOTA", f"A nota custa R$ {price}.", "ana")
            gc.collect()
        assert (first(), read) == (None, ["NOTA", "NOTA"])
