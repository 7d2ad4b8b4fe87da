"""Businesses with products: a hardware shop, clothes, car parts, rentals, a pharmacy and a menu."""

from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from core.application.business.product_lists import API, replace_products
from core.domain.products import ProductSettings
from core.knowledge.products.sheet import read_products
from tests.support.front_desk import front_desk

CATALOGUES = Path(__file__).parent / "catalogues"
SEGMENTS = {
    "VENDAS": {
        "description": "Compra de produtos da loja",
        "examples": ["quero comprar", "quero fazer um pedido"],
        "fields": [
            {"name": "produto", "question": "Qual produto você quer?"},
            {"name": "bairro", "question": "Em qual bairro é a entrega?"},
        ],
    },
    "CONSERTO": {
        "description": "Conserto de ferramentas",
        "examples": ["preciso consertar minha ferramenta", "vocês fazem conserto?"],
        "fields": [{"name": "defeito", "question": "Qual é o defeito?"}],
    },
}
KNOWLEDGE = {
    "LOJA": "# A loja\n\n## Endereço\nFicamos na Rua das Flores, 10.\n\n"
    "## Entrega\nEntregamos em toda a cidade. O frete custa R$ 15,00.\n\n"
    "## Pagamento\nAceitamos Pix e cartão, em até 3x.\n\n"
    "## Garantia\nTudo tem garantia de 90 dias."
}


@cache
def catalogue(name):
    return read_products(CATALOGUES / f"{name}.csv", ProductSettings())


async def stock(desk, products):
    await desk.database.write(replace_products, "oficina", products, API, "api")
    await desk.catalog.refresh()


@asynccontextmanager
async def shop(database_url, name, *, model=False):
    settings = {"segments": SEGMENTS, "topics": [], "out_of_scope": [], "max_replies": 100}
    async with front_desk(database_url, model=model, knowledge=KNOWLEDGE, **settings) as desk:
        await stock(desk, catalogue(name))
        yield desk
