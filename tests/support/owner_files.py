"""Files as an owner makes them. LibreOffice saves each from the drafts below, and the results are committed.

To make them again: `python -m tests.support.owner_files`, with `soffice` on PATH.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

FILES = Path(__file__).parent / "documents"

_SPACES = ("office", "style", "text", "table", "fo", "number")
_URN = {"fo": "xsl-fo-compatible", "number": "datastyle"}
_STYLES = """
<style:default-style style:family="paragraph">
 <style:text-properties fo:font-family="Liberation Sans" fo:font-size="11pt"
  fo:language="pt" fo:country="BR"/>
</style:default-style>
<style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph"
 style:default-outline-level="1"><style:paragraph-properties fo:margin-top="0.4cm"/>
 <style:text-properties fo:font-size="15pt" fo:font-weight="bold"/></style:style>
<style:style style:name="Interno" style:family="text">
 <style:text-properties text:display="none"/></style:style>
"""
_BOLD, _STRUCK = 'fo:font-weight="bold"', 'style:text-line-through-style="solid"'
_TO_PRICE = (
    '<style:tab-stops><style:tab-stop style:position="7.8cm" style:type="right" style:leader-style="dotted" '
    'style:leader-text="."/></style:tab-stops>'
)


def _style(name, family, text="", more="", attributes=""):
    return (
        f'<style:style style:name="{name}" style:family="{family}" {attributes}>{more}'
        f"<style:text-properties {text}/></style:style>"
    )


def _spaced(inside="", attributes=""):
    tag = "style:paragraph-properties"
    return f'<{tag} fo:margin-top="0.3cm" {attributes}>{inside}</{tag}>'


_AUTOMATIC = "".join(
    [
        '<number:currency-style style:name="reais"><number:currency-symbol number:language="pt" '
        'number:country="BR">R$</number:currency-symbol><number:text> </number:text><number:number '
        'number:decimal-places="2" number:min-integer-digits="1" number:grouping="true"/>'
        "</number:currency-style>",
        '<number:percentage-style style:name="cento"><number:number number:decimal-places="0" '
        'number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>',
        '<number:time-style style:name="hora"><number:hours number:style="long"/><number:text>:</number:text>'
        '<number:minutes number:style="long"/></number:time-style>',
        _style("title", "paragraph", f'{_BOLD} fo:font-size="20pt"', _spaced("", 'fo:text-align="center"')),
        _style("bold", "paragraph", _BOLD, _spaced()),
        _style("large", "paragraph", f'{_BOLD} fo:font-size="14pt"', _spaced()),
        _style("body", "paragraph", "", _spaced("", 'fo:text-align="justify"')),
        _style("dish", "paragraph", "", _spaced(_TO_PRICE)),
        _style("small", "paragraph", 'fo:font-size="9pt" fo:font-style="italic"'),
        _style("right", "paragraph", "", '<style:paragraph-properties fo:text-align="end"/>'),
        _style("b", "text", _BOLD),
        _style("s", "text", _STRUCK),
        _style("white", "text", 'fo:color="#ffffff"'),
        _style("up", "text", 'style:text-position="super 58%"'),
        _style(
            "ruled",
            "table-cell",
            "",
            '<style:table-cell-properties fo:border="0.5pt solid #000000" fo:padding="0.1cm"/>',
        ),
        _style("open", "table-cell", "", '<style:table-cell-properties fo:padding="0.1cm"/>'),
        _style("head", "table-cell", _BOLD),
        _style("banner", "table-cell", f'{_BOLD} fo:font-size="16pt"'),
        _style("money", "table-cell", attributes='style:data-style-name="reais"'),
        _style("old", "table-cell", _STRUCK, attributes='style:data-style-name="reais"'),
        _style("share", "table-cell", attributes='style:data-style-name="cento"'),
        _style("time", "table-cell", attributes='style:data-style-name="hora"'),
        '<style:style style:name="wide" style:family="table-column"><style:table-column-properties '
        'style:column-width="4cm"/></style:style>',
        '<style:style style:name="unseen" style:family="table">'
        '<style:table-properties table:display="false"/></style:style>',
        '<style:style style:name="two" style:family="section"><style:section-properties><style:columns '
        'fo:column-count="2" fo:column-gap="1cm"/></style:section-properties></style:style>',
        '<style:page-layout style:name="A4"><style:page-layout-properties fo:page-width="21cm" '
        'fo:page-height="29.7cm" fo:margin="2cm"/><style:header-style><style:header-footer-properties '
        'fo:margin-bottom="0.5cm"/></style:header-style><style:footer-style><style:header-footer-properties '
        'fo:margin-top="0.5cm"/></style:footer-style></style:page-layout>',
    ]
)


def _flat(kind, body, header=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{_URN.get(name, name)}:1.0"' for name in _SPACES
    )
    margins = header and (
        f"<style:header>{p(header)}</style:header><style:footer>"
        f"{p('Uso interno, revisão 7. Página <text:page-number>1</text:page-number>')}</style:footer>"
    )
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {spaces} '
        'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2" '
        f'office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.{kind}">'
        f"<office:styles>{_STYLES}</office:styles>"
        f"<office:automatic-styles>{_AUTOMATIC}</office:automatic-styles>"
        '<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="A4">'
        f"{margins}</style:master-page></office:master-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document>"
    )


def p(text, style=""):
    return f'<text:p text:style-name="{style}">{text}</text:p>'


def span(text, style):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def h(text):
    return f'<text:h text:style-name="Heading_20_1" text:outline-level="1">{text}</text:h>'


def comment(text):
    return f"<office:annotation><dc:creator>Dono</dc:creator>{p(text)}</office:annotation>"


def cell(value, style="", across=1, down=1, inside=""):
    """None is a place that a merged cell covers."""
    if value is None:
        return "<table:covered-table-cell/>"
    if isinstance(value, str) and value.startswith("<table:"):
        return value
    typed = 'office:value-type="string"' if value else ""
    if style == "time":
        typed, value = f'office:value-type="time" office:time-value="PT{value}H00M00S"', ""
    elif not isinstance(value, str):
        typed, value = f'office:value-type="float" office:value="{value}"', ""
    elif value.startswith("="):
        typed, value = f'table:formula="of:{value}"', ""
    return (
        f'<table:table-cell table:style-name="{style}" table:number-columns-spanned="{across}" '
        f'table:number-rows-spanned="{down}" {typed}>{value and p(value, inside)}</table:table-cell>'
    )


def row(*values, style="", hidden=False):
    cells = "".join(cell(value, style) for value in values)
    return (
        f'<table:table-row table:visibility="{"collapse" if hidden else "visible"}">{cells}</table:table-row>'
    )


def table(name, width, *rows, style="", hidden_column=False):
    columns = f'<table:table-column table:style-name="wide" table:number-columns-repeated="{width}"/>'
    columns += '<table:table-column table:visibility="collapse"/>' * hidden_column
    return (
        f'<table:table table:name="{name}" table:style-name="{style}">{columns}{"".join(rows)}</table:table>'
    )


def _pet_shop():
    def b(text, **spans):
        return cell(span(text, "b"), "ruled", **spans)

    changes = (
        '<text:tracked-changes><text:changed-region text:id="c1"><text:deletion><office:change-info>'
        "<dc:creator>Dono</dc:creator><dc:date>2026-01-05T10:00:00</dc:date></office:change-info>"
        f"{p('R$ 11,00')}</text:deletion></text:changed-region></text:tracked-changes>"
    )
    footnote = (
        '<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation>'
        f"<text:note-body>{p('Só com a carteirinha em dia.')}</text:note-body></text:note>"
    )
    prices = table(
        "precos", 4,
        row(b("Serviço", down=2), b("Porte", across=3), None, None),
        row(None, b("Pequeno"), b("Médio"), b("Grande")),
        row("Banho", "R$ 50,00", "R$ 65,00", "R$ 80,00", style="ruled"),
        row("Tosa higiênica com máquina e tesoura", "R$ 35,00", "", "R$ 55,00", style="ruled"),
        row("Corte de unhas", cell("R$ 15,00", "ruled", across=3), None, None, style="ruled"),
        row(*(span(text, "s") for text in ("Tintura", "R$ 91,00", "R$ 92,00", "R$ 93,00")), style="ruled"),
    )  # fmt: skip
    return changes + "".join(
        [
            p("Pet Shop Focinho Feliz", "title"),
            p("Banho e tosa", "bold"),
            prices,
            p("Leva e traz", "bold"),
            p(
                'O leva e traz custa <text:change text:change-id="c1"/>R$ 18,00 por trecho.'
                + comment("Subir para R$ 27,00"),
                "body",
            ),
            p("Hospedagem", "bold"),
            p(
                f"A diária da hospedagem sai de {span('R$ 130,00', 's')} por R$ 110,00, com três "
                "refeições, dois passeios pelo bairro e fotos enviadas ao tutor no fim de cada tarde, "
                "de segunda-feira a domingo."
                f"{span(' Para amigos, R$ 77,00.', 'Interno')}{span(' Custo: R$ 41,00.', 'white')}",
                "body",
            ),
            p(span("A creche custa R$ 66,00.", "s"), "body"),
            p("Vacinas", "bold"),
            p(f"A vacina antirrábica custa R$ 89{span('90', 'up')} por dose.{footnote}", "body"),
            p("Vocês atendem gatos?", "bold"),
            p("Sim, às terças e quintas, quando não há cães na loja.", "body"),
        ]
    )


def _menu():
    def dishes(title, *items):
        lines = (
            p(f"{name}<text:tab/>R$ {price}", "dish") + (p(made_of, "small") if made_of else "")
            for name, price, made_of in items
        )
        return p(title, "large") + "".join(lines)

    columns = [
        dishes(
            "Pizzas",
            ("Calabresa", "48,00", "Calabresa fatiada, cebola roxa e azeitonas"),
            ("Margherita", "52,00", "Muçarela de búfala, tomate e manjericão"),
            ("Portuguesa", "56,00", "Presunto, ovos, cebola e ervilha"),
        ),
        dishes("Massas", ("Lasanha", "44,00", ""), ("Nhoque", "39,00", "")),
        dishes(
            "Bebidas", ("Suco de laranja", "12,00", ""), ("Refrigerante", "7,50", ""), ("Água", "5,00", "")
        ),
        dishes("Sobremesas", ("Pudim", "14,00", ""), ("Tiramisù", "22,00", ""), ("Sorvete", "11,00", "")),
    ]
    return "".join(
        [
            p("Cantina da Nona", "title"),
            f'<text:section text:style-name="two" text:name="pratos">{"".join(columns)}</text:section>',
            p("Entrega", "large"),
            p("A taxa de entrega é de R$ 8,00.", "body"),
        ]
    )


_MEASURED = "Glicose Ureia Creatinina Sódio Potássio Cálcio Magnésio Fósforo Zinco Cobre Chumbo Cortisol"
_SAMPLES = ("no sangue", "na urina", "na saliva", "no cabelo")
EXAMS = [f"{name} {sample}" for name in _MEASURED.split() for sample in _SAMPLES]


def _laboratory(border):
    def line(*texts):
        return row(*texts[:-1], cell(texts[-1], border, inside="right"), style=border)

    exams = [line(name, f"{n % 4 + 2} dias", f"R$ {101 + n},00") for n, name in enumerate(EXAMS)]
    exams.insert(3, line("Painel respiratório ampliado com vinte vírus", "9 dias", "R$ 1.250,00"))
    return "".join(
        [
            p("Laboratório Vida", "title"),
            h("Exames"),
            table("exames", 3, line(*(span(name, "b") for name in ("Exame", "Prazo", "Preço"))), *exams),
            h("Horário de coleta"),
            table(
                "horas",
                2,
                row("Segunda a sexta", "6h30 às 11h", style=border),
                row("Sábado", "7h às 10h", style=border),
            ),
            h("Jejum"),
            "<text:list><text:list-item>"
            + "</text:list-item><text:list-item>".join(
                map(p, ["Fique 8 horas sem comer.", "Pode beber água."])
            )
            + "</text:list-item></text:list>",
        ]
    )


def _salon():
    def money(value):
        return cell(value, "money")

    services = table(
        "Serviços", 4,
        row(cell("Studio Bela: preços", "banner", across=4), None, None, None),
        row(""),
        row("Serviço", "Duração", "Preço", "Desconto no Pix", "Custo", style="head"),
        row(cell("Cabelo", "head", across=4), None, None, None),
        row("Corte feminino", "50 min", money(85), cell(0.05, "share"), money(31)),
        row("Progressiva", "3 horas", money(1250.5), cell(0.1, "share"), money(432)),
        row("Permanente", "2 horas", money(177), hidden=True),
        row("Escova", "40 min", f"{span('R$ 71,00', 's')} R$ 60,00"),
        row(cell("Unhas", "head", across=4), None, None, None),
        row("Manicure", cell("45 min", down=2), money(38)),
        row("Pedicure", None, cell("=[.C10]+7", "money")),
        row("Unha de gel", "2 horas", cell(163, "old"), style="old"),
        hidden_column=True,
    )  # fmt: skip
    hours = table(
        "Horários", 3,
        row("Dia", "Abre", "Fecha", style="head"),
        row("Terça a sexta", cell(9, "time"), cell(19, "time")),
        row("Sábado", cell(8, "time"), cell(14, "time")),
    )  # fmt: skip
    return services + hours + table("Comissões", 2, row("Comissão da Rita", money(999)), style="unseen")


_LOCKED = (
    'pdf:writer_pdf_Export:{"EncryptFile":{"type":"boolean","value":"true"},'
    '"DocumentOpenPassword":{"type":"string","value":"x"}}'
)
DRAFTS = {
    "petshop.fodt": (_flat("text", _pet_shop(), "Focinho Feliz Ltda"), ["docx", "pdf"]),
    "cardapio.fodt": (_flat("text", _menu()), ["docx", "pdf"]),
    "exames.fodt": (_flat("text", _laboratory("ruled"), "Vida Análises Ltda"), ["docx", "pdf"]),
    "exames-sem-bordas.fodt": (_flat("text", _laboratory("open"), "Vida Análises Ltda"), ["pdf"]),
    "salao.fods": (_flat("spreadsheet", _salon()), ["xlsx", "pdf"]),
    "com-senha.fodt": (_flat("text", p("Sigiloso")), [_LOCKED]),
}


def make(folder):
    with tempfile.TemporaryDirectory() as scratch:
        for name, (draft, _) in DRAFTS.items():
            (Path(scratch) / name).write_text(draft, encoding="utf-8")
        for kind in dict.fromkeys(kind for _, kinds in DRAFTS.values() for kind in kinds):
            names = [name for name, (_, kinds) in DRAFTS.items() if kind in kinds]
            command = ["soffice", f"-env:UserInstallation=file://{scratch}/profile", "--headless"]
            subprocess.run(
                [*command, "--convert-to", kind, "--outdir", folder, *names], cwd=scratch, check=True
            )


if __name__ == "__main__":
    make(Path(sys.argv[1]).resolve() if sys.argv[1:] else FILES)
