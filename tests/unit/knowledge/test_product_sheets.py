"""Spreadsheets as businesses keep them."""

from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from openpyxl import Workbook

from core.domain.errors import InvalidInput
from core.domain.products import MAX_PRODUCTS, ProductSettings, rows_of
from core.knowledge.products.sheet import products_from, read_products
from core.web.console.admin.product_workbook import workbook_of
from tests.support.shop import CATALOGUES, catalogue


@pytest.fixture
def sheet(tmp_path):
    def read(*lines, encoding="utf-8", **settings):
        path = tmp_path / "produtos.csv"
        path.write_text("\n".join(lines), encoding=encoding)
        return read_products(path, ProductSettings.model_validate(settings))

    return read


def lines(products):
    return [row.line for row in products.rows]


def test_a_title_a_total_a_promotion_and_a_blank_price_are_each_read_for_what_they_are():
    found = catalogue("ferragens")
    assert (len(found.rows), found.skipped) == (17, (21,))
    assert lines(found)[:3] + lines(found)[-1:] == [
        "Furadeira de impacto GSB 450 (cód. 1234): R$ 289,90; Marca: Bosch; Voltagem: 220V; Estoque: 4",
        "Furadeira de impacto GSB 450 (cód. 1235): R$ 289,90; Marca: Bosch; Voltagem: 127V; "
        "Estoque: esgotado",
        "Furadeira TM500 (cód. 1240): R$ 179,00 (promoção; preço normal R$ 199,00); Marca: Black+Decker; "
        "Voltagem: 220V; Estoque: 7",
        "Betoneira 400L (cód. 6001): preço sob consulta; Marca: Menegotti; Voltagem: 220V; Estoque: 1",
    ]


@pytest.mark.parametrize(
    ("written", "price"),
    [
        ("R$ 1.299,90", "1299.90"),
        ("1299,9", "1299.90"),
        ("1.500", "1500"),
        ("1299.90", "1299.90"),
        ("1,299.90", "1299.90"),
        ("R$12", "12"),
        ("12 reais", "12"),
        ("39,90/kg", "39.90"),
        ("R$ 8,00 o metro", "8"),
        ("", None),
        ("0,00", None),
        ("sob consulta", None),
        ("sob encomenda", None),
        ("a partir de R$ 50", None),
    ],
)
def test_prices_are_read_as_brazilians_write_them(sheet, written, price):
    assert sheet("Produto;Preço", f"Um;{written}", "Outro;5").rows[0].price == (price and Decimal(price))


@pytest.mark.parametrize("written", ["12,9O", "abc", "-5", "#REF!", "1,500", "10%", "10 ou 12"])
def test_a_price_that_cannot_be_read_refuses_the_list_and_names_its_line(sheet, written):
    with pytest.raises(InvalidInput, match=f"line 3, column Preço: '{written}'"):
        sheet("Produto;Preço", "Um;5", f"Outro;{written}")


def test_a_thousand_beside_a_decimal_point_is_not_guessed(sheet):
    with pytest.raises(InvalidInput, match=r"line 2, column Aluguel: '1\.400' is ambiguous"):
        sheet("Imóvel;Aluguel", "Casa;1.400", "Sala;850.0")


@pytest.mark.parametrize(
    "column",
    ["Custo", "Preço de custo", "preco_compra", "Margem %", "Fornecedores", "Lucro", "Comissão", "Obs.",
     "Tel. do proprietário", "Estoque mínimo", "Valor total", "CustoMedio", "Cor (uso interno)", "",
     "Fornec.", "Forneced", "Comis.", "Est. Mín", "Val. mín.", "Placa", "Chassi"],
)  # fmt: skip
def test_a_private_column_is_not_even_kept(sheet, column):
    found = sheet(f"Produto;{column};Preço;Cor", "Caneta;731;2,50;Azul")
    assert lines(found) == ["Caneta: R$ 2,50; Cor: Azul"]
    assert "731" not in found.json and len(found.withheld) == 1


@pytest.mark.parametrize("cell", ["ligar (41) 3333-4444", "41998761111", "ze@example.com", "529.982.247-25"])
def test_a_column_that_holds_a_persons_details_is_private_whatever_its_name(sheet, cell):
    found = sheet("Produto;Preço;Chaves com", "Casa;900;portaria", f"Sala;700;{cell}")
    assert (found.withheld, lines(found)) == (("Chaves com",), ["Casa: R$ 900,00", "Sala: R$ 700,00"])


@pytest.mark.parametrize(
    "column",
    ["Compr.", "Prof.", "Área priv.", "Área interna", "Placa de vídeo", "Tam.", "Nº", "Nº de quartos",
     "Ano/Mod", "KM", "Tipo de tecido", "Cores disponíveis", "Teor alcoólico (%)", "Uvas", "Autor(a)",
     "Dimensões (cm)", "Tempo de preparo", "Faixa etária", "Qtd por caixa", "Cód. de barras", "PesoLiquido",
     "Dorms", "Páginas"],
)  # fmt: skip
def test_what_customers_ask_about_is_shown_even_if_it_starts_like_a_private_name(sheet, column):
    assert lines(sheet(f"Produto;{column};Preço", "Um;731;2,50")) == [f"Um: R$ 2,50; {column}: 731"]


@pytest.mark.parametrize(
    ("column", "cell"),
    [("Me saiu por", "731"), ("Peguei com", "Zé 731"), ("Giro", "731%"), ("Parado há", "731 dias"),
     ("Entrada", "731"), ("Valor 2", "731"), ("V. Un.", "731"), ("Preço do fabricante", "731"),
     ("Caixa (R$)", "731"), ("Marca que o Zé mandou", "731"), ("Lembrete", "731 kg com defeito")],
)  # fmt: skip
def test_a_column_not_known_to_be_public_is_named_and_not_kept_unless_shown(sheet, column, cell):
    rows = (f"Produto;Preço;{column};Cor", f"Um;5;{cell};Azul", "Outro;6;;")
    found = sheet(*rows)
    assert (found.unknown, lines(found)[0]) == ((column,), "Um: R$ 5,00; Cor: Azul")
    assert "731" not in found.json
    assert "731" in sheet(*rows, show=[column]).json


@pytest.mark.parametrize(
    ("column", "cell"),
    [("Vai ao forno?", "Sim"), ("Dobrável", "x"), ("Boca", "30 x 40 cm"), ("Tanque", "1,5 litros"),
     ("Mezanino", "20 m²"), ("Preço no Pix", "R$ 4,00"), ("Valor", "a partir de R$ 50")],
)  # fmt: skip
def test_harmless_cells_and_what_a_customer_pays_are_shown(sheet, column, cell):
    found = sheet(f"Produto;Preço;{column};Vazia", f"Um;5;{cell};")
    assert (found.unknown, found.rows[0].details) == ((), ((column, cell),))


def test_one_note_among_harmless_cells_leaves_the_column_out_and_may_still_say_sold_out(sheet):
    found = sheet("Produto;Preço;Conferido", "Um;5;sim", "Dois;6;veio torto", "Três;7;acabou", ";;ver depois")
    assert lines(found) == ["Um: R$ 5,00", "Dois: R$ 6,00", "Três: R$ 7,00; Situação: indisponível"]


def test_a_systems_key_is_shown_unless_it_is_private():
    found = products_from([{"name": "Um", "price": 9, "tread": "AT", "cost": 4}], ProductSettings())
    assert (lines(found), found.unknown) == (["Um: R$ 9,00; tread: AT"], ())


def test_no_catalogue_loses_a_descriptive_column():
    rounds = list(Path(__file__).parents[3].glob("benchmarks/shops/data/*/*/produtos.*"))
    assert rounds
    sheets = {"colchoes": "Colchões / Móveis"}
    may_be_private = {"viveiro": ("Produtor",), "colchoes": ("Fábrica",), "celulares": ("IMEI",)}
    may_be_private |= {"racoes": ("Kg granel",), "sebo": ("Estante",)}
    columns = {"racoes": {"price": "Saco fechado"}}
    for path in (*CATALOGUES.iterdir(), *rounds):
        shop = path.parent.name
        found = read_products(path, ProductSettings(sheet=sheets.get(shop), columns=columns.get(shop, {})))
        assert found.unknown == may_be_private.get(shop, ()), path


def test_what_a_thing_is_sold_by_is_shown_and_who_sold_it_is_not(sheet):
    units = sheet("Produto;Preço;Vendido por", "Um;5;metro", "Dois;6;pct 500g")
    assert lines(units) == ["Um: R$ 5,00; Vendido por: metro", "Dois: R$ 6,00; Vendido por: pct 500g"]
    assert sheet("Produto;Preço;Vendido por", "Um;5;Ana", "Dois;6;Caixa 2").unknown == ("Vendido por",)


def test_a_grower_may_be_the_supplier(sheet):
    assert lines(sheet("Produto;Preço;Produtor", "Um;5;Sítio Alto")) == ["Um: R$ 5,00"]


@pytest.mark.parametrize(
    ("columns", "rows", "stocks"),
    [
        ("Preço;Depósito", ("5;3", "6;0"), [3, 0]),
        ("Preço;Loja;Depósito", ("5;0;4", "6;0;0", "7;1;"), [4, 0, 1]),
        ("Preço;Estoque loja;Estoque galpão", ("5;0;4", "6;2;1"), [4, 3]),
        ("Preço;Estoque;Depósito", ("5;7;4", "6;2;0"), [7, 2]),
        ("Preço;Tem?", ("5;12", "6;0"), [12, 0]),
        ("Preço;Loja", ("5;1", "6;2"), [None, None]),
        ("Aluguel;Depósito", ("900;3", "800;0"), [None, None]),
    ],
)
def test_a_stock_may_be_named_for_where_it_is_kept(sheet, columns, rows, stocks):
    found = sheet(f"Produto;{columns}", *(f"Coisa {n};{row}" for n, row in enumerate(rows)))
    assert [row.stock for row in found.rows] == stocks


def test_a_way_to_pay_heads_a_price_but_a_pix_key_is_private(sheet):
    found = sheet("Aparelho / Item;Pix;Cartão 10x", "Um;100;115")
    assert lines(found) == ["Um: R$ 100,00; Cartão 10x: R$ 115,00"]
    for key in ("12345678909", "sitio-alto"):
        assert sheet("Produto;Preço;Pix", f"Um;5;{key}").withheld == ("Pix",)


def test_a_public_first_column_that_tells_rows_apart_is_the_name_for_want_of_one(sheet):
    rows = [f"Coisa {n};5" for n in range(12)]
    assert sheet("Flor;Vendo por", *rows).rows[0].name == "Coisa 0"
    with pytest.raises(InvalidInput, match="no column holds the name"):
        sheet("Quem trouxe;Preço", *rows)


def test_merged_cells_fill_their_rows_and_named_sheets_are_joined(tmp_path):
    book, path = Workbook(), tmp_path / "a.xlsx"
    for row in (["Produto", "Cor", "Preço"], ["Um", "azul", 5], [None, "rosa"], ["Dois", "azul"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.active.merge_cells("C2:C3")
    other = book.create_sheet("Outra")
    other.append(["Produto", "Marca", "Preço"])
    other.append(["Três", "Tupi", 7])
    book.save(path)
    with pytest.raises(InvalidInput, match="several with a /"):
        read_products(path, ProductSettings())
    assert lines(read_products(path, ProductSettings(sheet="Sheet / Outra", hide=["Marca"]))) == [
        "Um: R$ 5,00; Cor: azul",
        "Um: R$ 5,00; Cor: rosa",
        "Dois: preço sob consulta; Cor: azul",
        "Três: R$ 7,00",
    ]
    with pytest.raises(InvalidInput, match="no column is named 'Peso'"):
        read_products(path, ProductSettings(sheet="Sheet / Outra", hide=["Peso"]))


def test_the_day_that_a_thing_came_in_is_private(sheet):
    assert sheet("Produto;Entrada;Validade;Preço", "Um;01/09/2026;01/09/2027;5").withheld == ("Entrada",)


def test_a_price_may_be_abbreviated_but_a_count_of_pieces_is_none(sheet):
    assert lines(sheet("Produto;Pç Compra;Pç Venda", "Um;3;5")) == ["Um: R$ 5,00"]
    with pytest.raises(InvalidInput, match="no column holds the price"):
        sheet("Produto;Pç/Cx", "Um;12")


def test_a_boxs_stock_is_in_whole_boxes(sheet):
    rows = sheet("Produto;Preço un;Preço cx c/ 6;Estoque", "Um;10;55;20", "Dois;10;55;5").rows
    assert [row.stock_text for row in rows] == ["20", "3", "5", "esgotado"]
    assert sheet("Produto;Preço un;Preço cx c/ 6;Caixas", "Um;10;55;2", "Dois;10;55;0").rows[1].stock == 2


def test_a_type_is_not_the_name_beside_a_column_that_tells_the_rows_apart(sheet):
    rows = sheet("Espécie;Tipo;Preço", *(f"Planta {n};Muda;5" for n in range(12))).rows
    assert rows[0].line == "Planta 0: R$ 5,00; Tipo: Muda"


def test_a_list_in_capitals_may_have_headings_too(sheet):
    found = sheet("Cód;Produto;Preço;Qtd", ";COLAS;;", "1;BASTÃO;8;2", ";FITAS;;", "2;CREPE;6;1")
    assert [dict(row.details)["Categoria"] for row in found.rows] == ["COLAS", "FITAS"]


COSTS = ("Caneta;1,10;2,50", "Caderno;11,90;19,90", "Mochila;61,00;120,00")


@pytest.mark.parametrize("header", ["NF 2025;Preço", "Tabela A;Valor", "Valor;Venda", "Preço;Preço final"])
def test_figures_that_follow_the_price_from_below_are_a_cost_whatever_their_name(sheet, header):
    found = sheet(f"Produto;{header}", *COSTS)
    assert lines(found) == ["Caneta: R$ 2,50", "Caderno: R$ 19,90", "Mochila: R$ 120,00"]
    assert found.withheld == (header.partition(";")[0],)


@pytest.mark.parametrize(("column", "show"), [("No Pix", []), ("Peso (kg)", []), ("Tabela A", ["Tabela A"])])
def test_a_discount_a_measure_or_a_shown_column_is_no_cost(sheet, column, show):
    assert sheet(f"Produto;{column};Preço", *COSTS, show=show).withheld == ()


@pytest.mark.parametrize(
    ("column", "there", "gone"),
    [("Pares", "3", "0"), ("Estoque da loja", "3", "0"), ("Na geladeira?", "sim", "acabou"),
     ("Gfas", "3", "0"), ("Latas", "3", "0"), ("Rolos na loja", "3", "0"),
     ("Obs", "pedir mais", "ESGOTADO!"), ("stock", "muitos", "não"), ("Qtd", "sim", "em falta")],
)  # fmt: skip
def test_what_has_run_out_is_seen_under_any_name(sheet, column, there, gone):
    rows = sheet(f"Produto;Preço;{column}", f"Um;5;{there}", f"Outro;6;{gone}").rows
    assert [row.sold_out for row in rows] == [False, True]


def test_one_size_may_be_sold_out_in_words_and_a_packs_count_is_no_stock(sheet):
    for header in ("Sabor;Broto;Grande;Obs", "Produto;P;M;Preço"):
        rows = sheet(header, "Um;30;esgotado;9", "Dois;30;40;9", "Três;30;40;9").rows
        assert [row.sold_out for row in rows[:2]] == [False, True]
    assert lines(sheet("Produto;Preço;Unidades", "Ovos;15;12")) == ["Ovos: R$ 15,00; Unidades: 12"]


def test_a_one_that_means_on_sale_is_not_a_price(sheet):
    assert sheet("Produto;Preço;Promoção", "Um;50;1", "Outro;60;0").rows[0].price == 50


def test_a_cost_is_never_taken_for_the_price(sheet):
    with pytest.raises(InvalidInput, match="no column holds the price; it has Produto, Preço de custo"):
        sheet("Produto;Preço de custo", "Caneta;1,10")


def test_the_settings_name_show_and_hide_columns(sheet):
    rows = ("Coisa;Quanto;Preço;Obs;Cor", "Caneta;2,50;9,99;ponta fina;Azul")
    columns = {"name": "coisa", "price": "Quanto"}
    assert lines(sheet(*rows, columns=columns, show=["Obs"], hide=["Cor", "Preço"])) == [
        "Caneta: R$ 2,50; Obs: ponta fina"
    ]
    with pytest.raises(InvalidInput, match=r"products\.hide: no column is named 'Corr'; did you mean 'Cor'"):
        sheet(*rows, columns=columns, hide=["Corr"])


def test_a_menus_headings_become_categories_and_its_note_is_no_product():
    rows = catalogue("cardapio").rows
    assert [dict(row.details)["Categoria"] for row in rows[::3]] == ["LANCHES", "PIZZAS", "BEBIDAS"]
    assert len(rows) == 9


def test_a_heading_is_still_one_beside_a_private_note(sheet):
    found = sheet("Produto;Preço;Obs", "BEBIDAS;;conferir", "Suco;8;", "Chá;6;")
    assert lines(found) == ["Suco: R$ 8,00; Categoria: BEBIDAS", "Chá: R$ 6,00; Categoria: BEBIDAS"]


def test_a_product_whose_name_starts_with_total_is_kept(sheet):
    found = sheet("Item;Produto;Preço", "1;Total Quartz 5W30;50", ";Total geral:;50", ";;50")
    assert [row.name for row in found.rows] == ["Total Quartz 5W30"]


def test_a_column_for_each_size_gives_a_row_for_each(sheet):
    assert lines(sheet("Sabor;Broto;Grande", "Atum;30;55", "Doce;25;")) == [
        "Atum (Broto): R$ 30,00",
        "Atum (Grande): R$ 55,00",
        "Doce (Broto): R$ 25,00",
    ]
    assert lines(sheet("Produto;Preço;P;M", "Blusa;60;2;0")) == [
        "Blusa: R$ 60,00; Tamanho: P; Estoque: 2",
        "Blusa: R$ 60,00; Tamanho: M; Estoque: esgotado",
    ]


@pytest.mark.parametrize(
    ("column", "cell", "sold_out"),
    [
        *(("Estoque", cell, True) for cell in ("0", "-2", "não", "Esgotado", "em falta", "0 un")),
        *(("Estoque", cell, False) for cell in ("3", "", "sim", "12 cx", "sob encomenda")),
        ("Situação", "Alugado", True),
        ("Ativo", "N", True),
        ("Esgotado", "sim", True),
        ("Esgotado", "não", False),
    ],
)
def test_what_cannot_be_had_is_sold_out(sheet, column, cell, sold_out):
    assert sheet(f"Produto;Preço;{column}", f"Um;5;{cell}").rows[0].sold_out is sold_out


def test_a_promotion_ends_after_its_last_day(sheet):
    row = sheet("Produto;Preço;Promoção;Promoção até", "Um;10;8;15/03/2026").rows[0]
    assert row.on(date(2026, 3, 15)).line == "Um: R$ 8,00 (promoção até 15/03/2026; preço normal R$ 10,00)"
    assert row.on(date(2026, 3, 16)).line == "Um: R$ 10,00"


def test_a_workbook_and_excels_csv_give_the_same_list(sheet, tmp_path):
    book = Workbook()
    book.active.append(["Código", "Produto", "Preço (R$)", "Peso", "Orgânico", "Validade"])
    book.active.append([7, "Pão", 0.1 + 0.2, 1.5, True, date(2026, 5, 1)])
    book.save(tmp_path / "a.xlsx")
    csv = ("Código;Produto;Preço (R$);Peso;Orgânico;Validade", "7;Pão;0,30;1,5;sim;01/05/2026")
    assert read_products(tmp_path / "a.xlsx", ProductSettings()).rows == sheet(*csv, encoding="cp1252").rows


@pytest.mark.parametrize("name", sorted(path.stem for path in CATALOGUES.iterdir()))
def test_a_list_is_the_same_once_stored_or_downloaded(name, tmp_path):
    found = catalogue(name)
    (tmp_path / "a.xlsx").write_bytes(workbook_of(found.rows))
    assert rows_of(found.json) == found.rows
    again = read_products(tmp_path / "a.xlsx", ProductSettings())
    assert [sorted(row.parts) for row in again.rows] == [sorted(row.parts) for row in found.rows]


def test_a_systems_english_keys_are_read_as_their_portuguese_ones():
    items = [{"name": "Um", "price": 9, "purchase_price": 4, "in_stock": False}]
    assert lines(products_from(items, ProductSettings())) == ["Um: R$ 9,00; Situação: indisponível"]
    with pytest.raises(InvalidInput, match=r"items\[0\]: two keys"):
        products_from([{"name": "Um", "price": 9, "Price": 4}], ProductSettings())


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(InvalidInput, match="limit of 50,000 products"):
        products_from([{"name": "Um", "price": 1}] * (MAX_PRODUCTS + 1), ProductSettings())
