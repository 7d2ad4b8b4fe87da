"""Files that LibreOffice saved, and text as Windows saves it, asked about by customers."""

from itertools import count

import pytest

from core.documents.conversion import convert
from core.domain.knowledge import Package
from core.knowledge.passages import readable
from tests.support.front_desk import front_desk
from tests.support.owner_files import FILES

TYPED = {
    "lavanderia.csv": "Tabela de preços;;\n;;\nPeça;Preço;Prazo\nCamisa;12,5;2 dias\nEdredom;45;4 dias\n"
    "Vestido de noiva;1.200;15 dias\n",
    "academia.txt": "ACADEMIA FORÇA\n\nPLANOS\nMensal ........ R$ 129,90\nTrimestral .... R$ 349,00\n\n"
    "ESTACIONAMENTO\nHá vagas gratuitas no subsolo, com entrada pela rua lateral, para\n"
    "quem treina até as 22h.\n\nFORMAS DE PAGAMENTO\nPIX\nCARTÃO\n",
}
# A question, and what one line of its answer must hold.
PET_SHOP = [
    ("quanto custa o corte de unhas?", "Corte de unhas", "Pequeno: R$ 15,00", "Grande: R$ 15,00"),
    ("qual o valor do banho pra porte grande?", "Banho", "Grande: R$ 80,00"),
    ("quanto é a vacina antirrábica?", "R$ 89,90 por dose. (Só com a carteirinha em dia.)"),
    ("qual o preço da hospedagem?", "~R$ 130,00~ por R$ 110,00"),
    ("vocês atendem gatos?", "terças e quintas"),
]
MENU = [
    ("quanto custa a margherita?", "Margherita", "búfala", "R$ 52,00"),
    ("qual o preço do pudim?", "Pudim: R$ 14,00"),
    ("qual a taxa de entrega?", "R$ 8,00"),
]
LABORATORY = [
    ("quanto custa o painel respiratório?", "Painel respiratório ampliado com vinte vírus", "R$ 1.250,00"),
    ("qual o preço do cortisol na saliva?", "Cortisol na saliva", "Preço: R$ 147,00"),
    ("qual o horário de coleta?", "Sábado: 7h às 10h"),
]
SALON = [
    ("quanto custa a progressiva?", "Progressiva", "R$ 1.250,50", "Pix: 10%"),
    ("qual o valor da pedicure?", "Pedicure; Duração: 45 min; Preço: R$ 45,00"),
    ("quanto é a escova?", "Escova", "~R$ 71,00~ R$ 60,00"),
]
CLINIC = [
    ("quanto custa a limpeza?", "Limpeza; Particular: R$ 150,00"),
    ("quanto é o canal?", "Canal", "~R$ 990,00~ R$ 850,00"),
    ("qual o valor do clareamento?", "R$ 649,90"),
    ("tem estacionamento?", "rua de trás (https://mapa.example/sorriso)"),
    ("atendem crianças?", "3 anos"),
]
LAUNDRY = [
    ("quanto custa pra lavar edredom?", "Edredom; Preço: R$ 45,00"),
    ("qual o preço da camisa?", "Camisa; Preço: R$ 12,50"),
]
GYM = [
    ("quanto custa o plano trimestral?", "Trimestral: R$ 349,00"),
    ("tem estacionamento?", "lateral, para quem treina"),
    ("quais as formas de pagamento?", "CARTÃO"),
]
# With what must be nowhere in the package.
CASES = {
    "petshop.docx": (PET_SHOP, ["11,00", "27,00", "77,00", "41,00", "66,00", "Tintura", "Ltda", "revisão"]),
    "petshop.pdf": (PET_SHOP, ["27,00", "77,00", "41,00", "66,00", "Tintura", "Ltda", "revisão"]),
    "cardapio.docx": (MENU, ["...."]),
    "cardapio.pdf": (MENU, ["...."]),
    "exames.docx": (LABORATORY, ["Ltda", "Página"]),
    "exames.pdf": (LABORATORY, ["Ltda", "Página"]),
    "exames-sem-bordas.pdf": (LABORATORY, ["Ltda", "Página"]),
    "salao.xlsx": (SALON, ["Custo", "432", "Permanente", "gel", "Rita"]),
    "clinica.html": (
        CLINIC,
        ["61,00", "Faceta", "implante", "cookies", "Blog", "somos", "direitos", "R$ 3,00"],
    ),
    "lavanderia.csv": (LAUNDRY, [";;"]),
    "academia.txt": (GYM, ["...."]),
}


@pytest.mark.parametrize("name", CASES)
async def test_customers_get_what_the_file_shows_and_nothing_that_it_hides(name, sqlite_url, tmp_path):
    path = tmp_path / name if name in TYPED else FILES / name
    if name in TYPED:
        path.write_text(TYPED[name], encoding="cp1252", newline="\r\n")
    markdown, (questions, hidden) = convert(path, name).markdown, CASES[name]
    assert [text for text in hidden if text in readable(Package("X", markdown))] == []
    phones, wrong = count(5541988880000), []
    async with front_desk(sqlite_url, model=False, knowledge={"ARQUIVO": markdown}) as desk:
        for question, *facts in questions:
            reply = "\n".join(await desk.say(question, phone=str(next(phones))))
            if not any(all(fact in line for fact in facts) for line in reply.splitlines()):
                wrong.append((question, reply))
    assert not wrong
