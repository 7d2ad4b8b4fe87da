import io
import random
import zipfile
from datetime import date

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image

from core.documents import apart
from core.documents.conversion import convert, package_id_of
from core.documents.findings import Cause, Note, Unreadable
from core.domain.knowledge import Package
from core.knowledge.passages import passages_of
from core.tables.formats import displayed
from tests.support.owner_files import EXAMS, FILES


@pytest.fixture
def read(tmp_path):
    def converted(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return convert(tmp_path / name, name)

    return converted


def told(converted):
    return {p.heading: p.text for p in passages_of(Package("X", converted.markdown))}


def saved(thing, *arguments):
    thing.save(file := io.BytesIO(), *arguments)
    return file.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def pdf(*pages):
    """From each page's drawing commands."""
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    fonts = "".join(
        f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
        for key, name in (("R", "Helvetica"), ("B", "Helvetica-Bold"))
    )
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        own = f"/Resources<</Font<<{fonts}>>>>/Contents {len(objects) + 2} 0 R"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]{own}>>",
            f"<</Length {len(page)}>>stream\n{page}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode("cp1252")


def at(x, y, text, font="R", size=11):
    return f"BT /{font} {size} Tf {x} {y} Td ({text}) Tj ET\n"


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(101 * 2**20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("cardapio.docx", "cardapio.pdf"),
        ("exames.docx", "exames.pdf"),
        ("exames.pdf", "exames-sem-bordas.pdf"),
    ],
)
def test_a_document_reads_the_same_however_it_was_saved(one, other):
    assert convert(FILES / one, one).markdown == convert(FILES / other, other).markdown


def test_a_table_that_crosses_pages_keeps_every_row_under_its_names():
    markdown = convert(FILES / "exames.docx", "exames.docx").markdown
    assert markdown.count("| Exame | Prazo | Preço |") == 1
    assert all(f"| {name} | {n % 4 + 2} dias | R$ {101 + n},00 |" in markdown for n, name in enumerate(EXAMS))


def test_a_printed_sheet_keeps_its_names_past_a_category():
    found = told(convert(FILES / "salao.pdf", "salao.pdf"))
    assert (
        "Serviço: Pedicure; Duração: 45 min; Preço: R$ 45.00" in found["Unhas"]
        and "gel" not in found["Unhas"]
    )


OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(60)
REFUSED = {
    "scan.pdf": (lambda: saved(Image.new("L", (60, 80), 200), "PDF"), Cause.SCANNED),
    "senha.pdf": ((FILES / "com-senha.pdf").read_bytes, Cause.ENCRYPTED),
    "senha.docx": (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), Cause.ENCRYPTED),
    "livro.pdf": (lambda: pdf(*[""] * 101), Cause.PAGES),
    "cortado.pdf": (lambda: (FILES / "exames.pdf").read_bytes()[:900], Cause.DAMAGED),
    "cortado.xlsx": (lambda: (FILES / "salao.xlsx").read_bytes()[:900], Cause.DAMAGED),
    "planilha.docx": ((FILES / "salao.xlsx").read_bytes, Cause.DAMAGED),
    "bomba.docx": (bomb, Cause.UNPACKS),
    "antigo.doc": (lambda: OLD_OFFICE, Cause.OTHER_FORMAT),
    "renomeado.xlsx": (lambda: OLD_OFFICE, Cause.OTHER_FORMAT),
    "programa.exe": (lambda: "MZ", Cause.KIND),
    "foto.txt": (lambda: bytes(range(256)), Cause.NOT_TEXT),
    "grande.txt": (lambda: bytes(16 * 2**20 + 1), Cause.LARGE),
    "longo.txt": (lambda: "Uma frase. " * 20_000, Cause.LONG),
    "longo.csv": (lambda: f"{'Item ' * 200};1,00\n" * 201, Cause.LONG_TABLE),
    "aspas.csv": (lambda: 'a;b\n"1;2\n', Cause.TABLE),
    "formula.xlsx": (lambda: saved(workbook(["Banho", "=40+10"])), Cause.UNCALCULATED),
    "vazio.html": (lambda: "<nav>Início</nav><p hidden>x</p>", Cause.EMPTY),
    "vazio.txt": (lambda: " \n", Cause.EMPTY),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(read, name):
    content, cause = REFUSED[name]
    with pytest.raises(Unreadable) as refusal:
        read(name, content())
    assert refusal.value.cause is cause


async def test_a_conversion_that_overruns_is_ended():
    with pytest.raises(Unreadable, match="within the limit"):
        await apart.converted(FILES / "exames.pdf", "exames.pdf", seconds=0)


TEXTS = {
    "a shout is a fact": (
        "a.txt",
        "PAGAMENTO\nPix.\n\nNÃO ACEITAMOS CHEQUE",
        {"PAGAMENTO": "Pix.\n\nNÃO ACEITAMOS CHEQUE"},
    ),
    "a phone is no heading": (
        "a.txt",
        "CONTATO\nTEL 3333-0000\nDas 8h às 18h.",
        {"CONTATO": "TEL 3333-0000\n\nDas 8h às 18h."},
    ),
    "underlined": (
        "a.txt",
        "Entrega\n-------\nEm 2 dias.\n\n== Trocas ==\nEm 7 dias.",
        {"Entrega": "Em 2 dias.", "Trocas": "Em 7 dias."},
    ),
    "numbered": (
        "a.txt",
        "1. ENTREGA\nEm 2 dias.\n2. TROCAS:\nEm 7 dias.",
        {"1. ENTREGA": "Em 2 dias.", "2. TROCAS": "Em 7 dias."},
    ),
    "questions": (
        "a.txt",
        "P: Entregam?\nR: Sim.\n\nAceitam Pix?\nAceitamos.",
        {"Entregam?": "Sim.", "Aceitam Pix?": "Aceitamos."},
    ),
    "struck": ("a.txt", "BANHO\n~Era R$ 40~\nHoje é R$ 50.", {"BANHO": "Hoje é R$ 50."}),
    "aligned": (
        "a.txt",
        "Porte     Banho    Tosa\nPequeno   R$ 50    R$ 70",
        {"A": "- Porte: Pequeno; Banho: R$ 50; Tosa: R$ 70"},
    ),
    "a blank between tabs": (
        "a.txt",
        "Porte\tBanho\tTosa\nGrande\t\tR$ 75\nMini\tR$ 40\t\nMédio\tR$ 50\tR$ 60",
        {
            "A": "- Porte: Grande; Tosa: R$ 75\n- Porte: Mini; Banho: R$ 40\n"
            "- Porte: Médio; Banho: R$ 50; Tosa: R$ 60"
        },
    ),
    "a blank between spaces": (
        "a.txt",
        "          P      G\n---------------------\nAtum      30,00  50,00\nPalmito          55,00",
        {"A": "- Atum; P: 30,00; G: 50,00\n- Palmito; G: 55,00"},
    ),
    "a shout before a question": (
        "a.txt",
        "PAGAMENTO\nPix.\nNÃO ACEITAMOS CHEQUE\nParcelam?\nSim.",
        {"PAGAMENTO": "Pix.\n\nNÃO ACEITAMOS CHEQUE", "Parcelam?": "Sim."},
    ),
    "no header": (
        "a.csv",
        "Avaliação;Grátis\nLimpeza;100,00\nCanal;800,00",
        {"A": "- Avaliação: Grátis\n- Limpeza: 100,00\n- Canal: 800,00"},
    ),
    "commas": (
        "a.csv",
        'Item,Valor\nGasolina,"5,899"\nÓleo,49.9',
        {"A": "- Item: Gasolina; Valor: R$ 5,899\n- Item: Óleo; Valor: R$ 49,90"},
    ),
    "not money": ("a.csv", "Item;Valor (%)\nMulta;2", {"A": "- Item: Multa; Valor (%): 2"}),
    "a sheet of questions": (
        "a.csv",
        "Pergunta;Resposta\nEntregam?;Sim.\nTrocas;Em 7 dias.",
        {"Entregam?": "Sim.", "Trocas": "Em 7 dias."},
    ),
    "side by side": (
        "a.csv",
        "Prato;Preço;;Bebida;Preço\nSopa;20;;Suco;8",
        {"A": "- Prato: Sopa; Preço: R$ 20,00\n\n- Bebida: Suco; Preço: R$ 8,00"},
    ),
    "stacked": (
        "a.csv",
        "Prato;Preço\nSopa;20\n;\nDia;Horário\nSábado;8h às 12h",
        {"A": "- Prato: Sopa; Preço: R$ 20,00\n\n- Dia: Sábado; Horário: 8h às 12h"},
    ),
    "merged names": (
        "a.csv",
        "Serviço;Porte;\n;Mini;Grande\nBanho;R$ 5;#REF!",
        {"A": "- Serviço: Banho; Porte Mini: R$ 5"},
    ),
    "a lone bold row": (
        "a.html",
        "<p>Olá.<table><tr><th>Domingo<th>Não abrimos</table>",
        {"A": "Olá.\n\n- Domingo: Não abrimos"},
    ),
    "a layout": (
        "a.html",
        "<table><tr><td><h2>Doces</h2><p>Pudim R$ 9</p><td><h2>Sucos</h2><p>Uva R$ 7</p></table>",
        {"Doces": "Pudim R$ 9", "Sucos": "Uva R$ 7"},
    ),
    "lists in cells": (
        "a.html",
        "<table><tr><td>Banho<br>Tosa<td>R$ 50<br>R$ 70</table>",
        {"A": "- Banho: R$ 50\n- Tosa: R$ 70"},
    ),
    "no space": ("a.html", "<p><span>Plano 5</span><span>90 reais</span></p>", {"A": "Plano 5 90 reais"}),
    "a struck section": (
        "a.html",
        "<h2>Banho</h2><p>Sim.<h2><s>Tosa</s></h2><p><s>R$ 70</s>",
        {"Banho": "Sim."},
    ),
}


@pytest.mark.parametrize("case", TEXTS)
def test_what_customers_are_told(read, case):
    name, content, expected = TEXTS[case]
    assert told(read(name, content)) == expected


def test_a_documents_text_stays_text(read):
    marks = [*"*_`|#>&[]()\\+<", "<!--", "%%", "<b>", "&amp;", "[a](b)", "[//]: #", "{% a %}", "a", "7", " "]
    chance = random.Random(7)
    texts = [" ".join(f"x{''.join(chance.choices(marks, k=6))}.".split()) for _ in range(60)]
    document = docx.Document()
    for text in texts:
        document.add_paragraph(text)
    assert told(read("a.docx", saved(document)))["A"].split("\n\n") == texts


def test_words_tracked_changes_and_content_controls(read):
    def run(text, tag="t"):
        return f"<w:r><w:{tag} xml:space='preserve'>{text}</w:{tag}></w:r>"

    def row(name, price, mark=""):
        cells = "".join(f"<w:tc><w:p>{run(text)}</w:p></w:tc>" for text in (name, price))
        return f"<w:tr><w:trPr>{mark}</w:trPr>{cells}</w:tr>"

    price = f"{run('Banho a R$ ')}<w:del>{run('4', 'delText')}</w:del><w:ins>{run('5')}</w:ins>{run('0.')}"
    moved = f"<w:p><w:moveFrom>{run('Abrimos domingo.')}</w:moveFrom></w:p>"
    table = f"<w:tbl>{row('Tosa', 'R$ 70')}{row('Creche', 'R$ 99', '<w:del/>')}</w:tbl>"
    document = docx.Document()
    content = f"<w:sdt {nsdecls('w')}><w:sdtContent><w:p>{price}</w:p>{moved}{table}</w:sdtContent></w:sdt>"
    document.element.body.insert(0, parse_xml(content))
    assert told(read("a.docx", saved(document))) == {"A": "Banho a R$ 50.\n\n- Tosa: R$ 70"}


def test_a_price_under_a_patch_or_off_the_page_is_not_read(read):
    page = at(60, 600, "Banho") + at(200, 600, "R$ 40,00") + "1 g 195 595 70 16 re f 0 g\n"
    page += at(200, 600, "R$ 55,00") + at(-300, 500, "Rascunho R$ 1,00")
    page += "BT /B 60 Tf .7 .7 -.7 .7 150 200 Tm (RASCUNHO) Tj ET"
    found = read("a.pdf", pdf(page))
    assert told(found) == {"A": "- Banho: R$ 55,00"} and Note.HIDDEN in found.notes


def test_columns_of_prose_are_read_one_after_the_other(read):
    left = ["Entregamos em toda a cidade, de segunda a", "sábado, no mesmo dia do pedido feito cedo."]
    right = ["Trocamos qualquer peça em até sete dias,", "desde que ela esteja com a sua etiqueta."]
    page = "".join(
        at(x, 700, title, "B") + at(x, 680, lines[0]) + at(x, 666, lines[1])
        for x, title, lines in ((50, "Entrega", left), (310, "Trocas", right))
    )
    assert told(read("a.pdf", pdf(page))) == {"Entrega": " ".join(left), "Trocas": " ".join(right)}


def test_plans_side_by_side_each_keep_their_own_price(read):
    plans = {60: ("300 Mega", "R$ 89,90", "Sem fidelidade"), 300: ("1 Giga", "R$ 159,90", "IP fixo")}
    page = "".join(
        at(x, 700, name, "B") + at(x, 670, price, "B", 20) + at(x, 640, perk)
        for x, (name, price, perk) in plans.items()
    )
    assert told(read("a.pdf", pdf(page))) == {
        name: f"{price}\n\n{perk}" for name, price, perk in plans.values()
    }


def test_a_tall_cell_stays_with_the_row_that_is_centred_beside_it(read):
    page = at(60, 700, "Alinhamento") + at(200, 700, "Dianteiro") + at(400, 700, "R$ 120,00")
    page += at(200, 670, "Limpeza dos dutos") + at(200, 656, "com ozônio e troca") + at(200, 642, "do filtro")
    page += at(60, 656, "Higienização") + at(400, 656, "R$ 99,00")
    row = "- Higienização: Limpeza dos dutos com ozônio e troca do filtro; R$ 99,00"
    assert told(read("a.pdf", pdf(page)))["A"].splitlines()[1:] == [row]


def test_a_name_that_wraps_in_a_table_with_no_borders_stays_whole(read):
    page = at(60, 700, "Turma de") + at(60, 687, "Inglês") + at(150, 700, "R$ 300,00")
    page += at(60, 674, "Preparatório") + at(60, 661, "TOEFL") + at(150, 674, "R$ 450,00")
    rows = ["- Turma de Inglês: R$ 300,00", "- Preparatório TOEFL: R$ 450,00"]
    assert told(read("a.pdf", pdf(page)))["A"].splitlines() == rows


def test_a_catalogue_is_told_from_a_price_list(read):
    rows = "".join(f"{n};Parafuso {n};{n},50;9\n" for n in range(6))
    assert Note.CATALOGUE in read("a.csv", f"Código;Produto;Preço;Estoque\n{rows}").notes
    assert Note.CATALOGUE not in convert(FILES / "salao.xlsx", "salao.xlsx").notes


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1250.5, '_-"R$"\\ * #,##0.00_-;\\-"R$"\\ * #,##0.00_-;_-"R$"\\ * "-"??_-;_-@_-', "R$ 1.250,50"),
        (0, '_-"R$"\\ * #,##0.00_-;\\-"R$"\\ * #,##0.00_-;_-"R$"\\ * "-"??_-;_-@_-', "R$ -"),
        (10.125, "[$R$-416]\\ #,##0.00", "R$ 10,13"),
        (20, "[$US$-409]#,##0.00", "US$ 20,00"),
        (49.9, '"R$" 0.00"/mês"', "R$ 49,90/mês"),
        (0.125, "0.0%", "12,5%"),
        (45, '0" min"', "45 min"),
        (2026, "General", "2026"),
        (0.1 + 0.2, "General", "0,3"),
        (1310100, "00000\\-000", "01310-100"),
        (41999990000, '"("00") "00000"-"0000', "(41) 99999-0000"),
        (date(2026, 3, 2), "mm-dd-yy", "02/03/2026"),
    ],
)
def test_a_cell_reads_as_its_format_shows_it(value, number_format, shown):
    assert displayed(value, number_format) == shown


def test_a_second_download_is_the_same_package():
    assert package_id_of("Tabela de prec\u0327os (2).PDF") == "TABELA_DE_PRECOS"
