"""From a customer's words to rows."""

import random
from datetime import date
from decimal import Decimal
from functools import cache

import pytest

from core.domain.products import Product
from core.knowledge.products.finder import Finder
from core.knowledge.products.index import ProductIndex
from tests.support.shop import catalogue

TODAY = date(2026, 3, 10)


@cache
def index_of(name):
    return ProductIndex(catalogue(name).rows)


def found_by(index, *texts):
    """The last text's, with those before it as the conversation."""
    shown = None
    for text in texts:
        finder = Finder(index, TODAY, shown)
        found = finder.found(finder.ask(text))
        shown = found.shown
    return found


def told(found):
    """Each row by its code or name, after ~ when it is only alike."""
    return " ".join(f"{'~' * (not o.exact)}{row.code or row.name}" for o in found.offers for row in o.rows)


@pytest.mark.parametrize(
    ("name", "texts", "expected"),
    [
        ("ferragens", "tem furadeira?", "1234 1240 1250 1235"),
        ("ferragens", "furadera bosh 220v", "1234"),
        ("ferragens", "xave de fenda", "4010"),
        ("ferragens", "parafuso sextavado 1/4", "4001"),
        ("ferragens", "tinta branca de 18 litros", "3001"),
        ("ferragens", "tinta 3,6l", "3002"),
        ("ferragens", "código 1400", "1400"),
        ("ferragens", "1400", "1400"),
        ("ferragens", "furadeira até 1400", "1240 1234 1250 1235"),
        ("ferragens", "algo da tramontina", "4010 4020"),
        ("ferragens", "o que tem em promoção?", "1240"),
        ("ferragens", "furadeira bosch mais barata", "1234"),
        ("ferragens", "furadeira makita", "~1234 ~1240 ~1250"),
        ("ferragens", "tinta branca 5 litros", "~3001 ~3002"),
        ("ferragens", "parafusadeira", "~1310"),
        ("ferragens", "capa de martelo", "~4020"),
        ("ferragens", "geladeira", ""),
        ("ferragens", "tem tinta?|o de 109", "3002"),
        ("ferragens", "tem tinta?|a terceira", "3003"),
        ("ferragens", "tem tinta?|2", "3002"),
        ("ferragens", "tinta branca|a mais cara|e a outra?", "3002"),
        ("ferragens", "furadeira bosch 220v|e 110?", "1235"),
        ("ferragens", "furadeira bosch|e da vonder?", "1250"),
        ("ferragens", "tem tinta?|e o martelo?", "4020"),
        ("roupas", "camisetas pretas|e a G?|tem em azul?", "CB-AG"),
        ("roupas", "camiseta azul M|a polo|tem G?", "~CB-AG"),
        ("roupas", "calça 44", "~CJ-40 ~CJ-42"),
        ("roupas", "vestido verde", "~VM-M"),
        ("roupas", "camiseta|tem mais opções?", "CB-AG CB-PG"),
        ("roupas", "cb-pm", "CB-PM"),
        ("pecas", "pastilha de freio gol 2014|e pro onix?", "PD/0770"),
        ("pecas", "pastilha gol 2020", "~PD/1483"),
        ("pecas", "tem o pd 1483?", "PD/1483"),
        ("pecas", "W712-53", "W712/53"),
        ("pecas", "n1324", "N-1324"),
        ("pecas", "código W712/54", ""),
        ("pecas", "óleo", "5W30-1L"),
        ("imoveis", "2 quartos até 1500 que aceite pet", "AP101 CA201"),
        ("imoveis", "apto de dois dormitórios no centro sem garagem", "AP102"),
        ("imoveis", "mobiliado entre 800 e 1.200", "KT301 AP105"),
        ("imoveis", "pelo menos 3 quartos", "CA202 AP104"),
        ("imoveis", "casa com mais de 100 m2", "CA202"),
        ("imoveis", "apartamento com condomínio até 250", "AP105"),
        ("imoveis", "casa até 2 mil", "CA201"),
        ("imoveis", "4 quartos até 2 mil", "~CA202"),
        ("imoveis", "o AP103 ainda tá disponível?", "AP103"),
        ("farmacia", "dipirona 1000mg", "Dipirona 1g 10 comprimidos"),
        ("farmacia", "prednisolona", "~Prednisona 20mg 10 comprimidos"),
        ("farmacia", "ibuprofeno 400mg", "~Ibuprofeno 600mg 20 comprimidos"),
        ("farmacia", "cerveja", ""),
        ("farmacia", "7896004700035", "Ibuprofeno 600mg 20 comprimidos"),
        ("cardapio", "xbacon", "X-Bacon"),
        ("cardapio", "pizza de calabresa", "Calabresa"),
        ("cardapio", "romeu e julieta", "Romeu e Julieta"),
        ("cardapio", "tem refri?|o de 2 litros", "Refrigerante Coca-Cola 2L"),
    ],
)
def test_the_rows_that_a_customer_means(name, texts, expected):
    assert told(found_by(index_of(name), *texts.split("|"))) == expected


@pytest.mark.parametrize(
    ("name", "texts", "total"),
    [
        ("ferragens", "martelo|quanto fica 3 desse?", "119.70"),
        ("ferragens", "3 tintas|a segunda", "327"),
        ("ferragens", "meia dúzia de brocas", "59.40"),
        ("ferragens", "12,5 metros de fio", "35"),
        ("ferragens", "2 sacos de cimento e 3 cal", "126.30"),
        ("ferragens", "2 cimentos|e mais 1 martelo", "113.70"),
        ("ferragens", "tinta branca|quanto ficam as duas?", "498"),
        ("cardapio", "dois x-bacon, uma coca 2l", "70"),
        ("ferragens", "100 kg de cimento", None),
        ("ferragens", "2 furadeiras bosch 110v", None),
        ("ferragens", "2 cimentos e 1 geladeira", None),
        ("imoveis", "4 quartos", None),
    ],
)
def test_a_total_is_given_only_when_it_is_plain_how_many_of_what(name, texts, total):
    found = found_by(index_of(name), *texts.split("|"))
    first = found.offers[0]
    alone = first.total if len(found.offers) == 1 and first.quantity else None
    assert (found.total or alone) == (total and Decimal(total))


def test_the_cheapest_is_of_all_that_fit_and_never_sold_out_or_a_lapsed_promotion():
    rows = [Product(f"Vaso modelo {n}", Decimal(100 - n), str(n), Decimal(n < 20)) for n in range(1, 21)]
    rows.append(
        Product("Vaso raso", Decimal(5), regular_price=Decimal(500), promotion_until=date(2026, 3, 9))
    )
    listed = found_by(ProductIndex(rows), "tem vaso?")
    assert (len(listed.rows), listed.offers[0].more) == (5, True)
    assert told(found_by(ProductIndex(rows), "tem vaso?", "o mais barato")) == "19"


def test_a_price_in_a_follow_up_is_not_taken_for_another_products_code():
    rows = [Product("Vaso azul", Decimal(109), "1"), Product("Vaso rosa", Decimal(80), "2")]
    index = ProductIndex([*rows, Product("Pneu", Decimal(300), "109")])
    assert told(found_by(index, "tem vaso?", "o de 109")) == "1"


def test_a_double_size_fits_both_and_a_fraction_neither():
    sandal = Product("Chinelo", Decimal(30), "C", details=(("Nº", "39/40"),))
    index = ProductIndex([sandal, Product("Cano 3/4", Decimal(9), "T")])
    assert [told(found_by(index, text)) for text in ("chinelo 40", "chinelo 41", "cano 4")] == [
        "C",
        "~C",
        "~T",
    ]


def test_the_sizes_of_one_product_do_not_crowd_out_another():
    sizes = [Product("Tênis baixo", Decimal(90), "B", details=(("Nº", str(n)),)) for n in range(35, 41)]
    index = ProductIndex([*sizes, Product("Tênis alto", Decimal(99), "A")])
    assert told(found_by(index, "tem tênis?")) == "B A B B B"
    assert found_by(index, "tem tênis?", "tem mais?").rows == tuple(sizes[4:])


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("quanto tá a l200", "L200 Triton"),
        ("crv", "CR-V LX"),
        ("cr-v", "CR-V LX"),
        ("bloco de 5 divisórias", "Bloco 5 div"),
        ("portão automático", "Portão aut. branco"),
        ("cadeado", ""),
        ("bicicleta", ""),
        ("portão|e o creme", "Creme de mãos"),
        ("lápis de cor 48", "~Lápis de cor 12"),
    ],
)
def test_models_abbreviations_and_things_named_like_colours(texts, expected):
    names = "L200 Triton|CR-V LX|Bloco 5 div|Portão aut. branco|Portão manual|Cad. espiral|Caneta Bic"
    names += "|Creme de mãos|Lápis preto|Lápis de cor 12"
    index = ProductIndex([Product(name, Decimal(9)) for name in names.split("|")])
    assert told(found_by(index, *texts.split("|"))) == expected


def test_a_size_after_a_description_is_no_count():
    index = ProductIndex([Product("Suco 300ml", Decimal(5)), Product("Suco uva 900ml", Decimal(9))])
    size, count = (found_by(index, "suco 300ml", text) for text in ("e o normal de 900 uva", "o preço de 4"))
    assert (told(size), size.offers[0].quantity) == ("Suco uva 900ml", None)
    assert count.offers[0].quantity == 4


def test_a_hidden_column_is_neither_shown_nor_searched():
    index = ProductIndex(catalogue("ferragens").rows, ["marca"])
    assert "Makita" not in found_by(index, "serra").rows[0].line
    assert not found_by(index, "makita").rows


def test_a_product_is_found_by_its_own_name_and_an_exact_row_keeps_every_limit():
    pick = random.Random(7)
    kinds, brands = ["Torneira", "Cadeado", "Lâmpada", "Mangueira"], ["Aurora", "Tupi", "Jandaia"]
    rows = [
        Product(f"{pick.choice(kinds)} {pick.choice(brands)} {n}mm", Decimal(pick.randint(5, 900)), f"X{n}")
        for n in range(10, 410)
    ]
    index = ProductIndex(rows)
    for row in pick.sample(rows, 60):
        assert found_by(index, f"quanto custa {row.name}?").rows == (row,)
        kind, limit = row.name.split()[0], pick.randint(1, 900)
        offer = found_by(index, f"{kind} até {limit}").offers[0]
        fitting = [other for other in rows if other.name.startswith(kind) and other.price <= limit]
        assert offer.exact == bool(fitting) and (not fitting or set(offer.rows) <= set(fitting))


def test_no_text_breaks_the_search():
    pick = random.Random(3)
    parts = "0 1/0 2 3,5 1.000 99999999999999999999 mil meia de até entre e ou mais sem o segundo desse"
    parts = [
        *parts.split(),
        *("R$", ",", "?", "+", "kg", "m²", "código"),
        "tinta",
        "quartos",
        "G",
        "outro",
        "tudo",
        "\n",
        "½",
        "٣",
        "🙂",
        "x",
        "0,0",
    ]
    for _ in range(400):
        texts = [" ".join(pick.choices(parts, k=pick.randint(0, 7))) for _ in range(2)]
        index = index_of(pick.choice(["ferragens", "imoveis", "roupas"]))
        found = found_by(index, pick.choice(["tinta", "apartamento", "camiseta polo"]), *texts)
        assert len(found.rows) <= 12


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("tem tablet 8 pro?", "~Tablet 8"),
        ("tablet 8 plus", "~Tablet 8"),
        ("tablet 9 pro", "Tablet 9 Pro"),
        ("quanto custa o 9 pro?", "Tablet 9 Pro"),
        ("tablet 8 pro meu filho", "Tablet 8"),
        ("capa pro tablet 8", "Capa para tablet 8"),
        ("tablet 8|e no cartão?", "Tablet 8"),
        ("tablet 8|tem cartão de memória?", "Cartão de memória"),
        ("tem muda de ipê?", "Ipê"),
    ],
)
def test_an_edition_is_another_product_and_a_way_to_pay_is_none(texts, expected):
    names = (
        "Tablet 8",
        "Tablet 9",
        "Tablet 9 Pro",
        "Tablet 7 Pro",
        "Capa para tablet 8",
        "Cartão de memória",
        "Ipê",
    )
    index = ProductIndex([Product(name, Decimal(100)) for name in names])
    assert told(found_by(index, *texts.split("|"))) == expected


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("petisco pra cachorro", "Petisco cães"),
        ("petisco de gata", "Petisco gatos"),
        ("petisco pet", "Petisco cães Petisco gatos"),
        ("coleira para 7 kg", "Coleira 5 a 10kg"),
        ("coleira para 30 kg", "~Coleira 5 a 10kg ~Coleira 11 a 25kg"),
        ("adubo 2kg|e o pacote maior, de 8?", "Adubo 8kg"),
        ("adubo 2kg|e o de 20?", "~Adubo 20,4kg"),
        ("adubo 20 kg", "~Adubo 20,4kg"),
        ("régua de 30|e de 50?", "Régua 50cm"),
        ("quanto custa 2666", "2666"),
        ("tem lã?", "Lã grossa"),
        ("tem adubo 2kg lá?", "Adubo 2kg"),
        ("tem tassa?", "Taça"),
        ("xampu", "Shampoo"),
    ],
)
def test_animals_sizes_and_names_that_are_easily_mistaken(texts, expected):
    names = "Petisco cães|Petisco gatos|Coleira 5 a 10kg|Coleira 11 a 25kg|Adubo 2kg|Adubo 8kg|Adubo 20,4kg"
    names += "|Régua 30cm|Régua 50cm|2666|Lã grossa|Taça|Shampoo"
    index = ProductIndex([Product(name, Decimal(900)) for name in names.split("|")])
    found = found_by(index, *texts.split("|"))
    assert (told(found), found.offers[0].quantity) == (expected, None)


def test_a_flat_that_takes_pets_takes_a_dog():
    assert told(found_by(index_of("imoveis"), "2 quartos até 1500 que aceite cachorro")) == "AP101 CA201"


def test_another_size_is_of_the_brand_that_was_asked_for():
    kinds = (("Tupi", 2), ("Tupi", 8), ("Aurora", 8))
    rows = [
        Product("Adubo", Decimal(90), f"{b[0]}{n}", details=(("Marca", b), ("Peso", f"{n}kg")))
        for b, n in kinds
    ]
    assert told(found_by(ProductIndex(rows), "adubo tupi 2kg", "e o de 8?")) == "T8"
