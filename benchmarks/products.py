"""The CPU that products cost: `python -m benchmarks.products`. It exits 1 when a target is missed."""

import csv
import random
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TypeVar

from core.agents.products.looking import look_up
from core.application.business.current import Skills
from core.domain.instance import Instance
from core.domain.memory import Memory
from core.domain.products import Product, ProductSettings
from core.knowledge.products.index import ProductIndex
from core.knowledge.products.sheet import read_products

SIZES = (3_000, 10_000, 30_000)
MOST_MS = 20
MOST_GROWTH = 2  # Of the cost of a row, from the smallest list to the largest. Quadratic would be 10.
_ASKED = 200
_KINDS = "Parafuso Furadeira Tinta Cabo Torneira Lâmpada Cadeado Mangueira Broca Disco Luva Piso".split()  # noqa: SIM905
_COLOURS = ("Branco", "Preto", "Azul", "Cinza", "Verde")
_SYLLABLES = [first + second for first in "bcdfglmnprstv" for second in "aeiou"]
_Result = TypeVar("_Result")


def _timed(work: Callable[..., _Result], *arguments: object) -> tuple[_Result, float]:
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def _write(path: Path, size: int, pick: random.Random) -> None:
    """Twelve kinds, so that a common word is in thousands of rows, and a vocabulary that keeps growing."""
    brands = ["".join(pick.choices(_SYLLABLES, k=3)).title() for _ in range(size // 100)]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerow(["Código", "Produto", "Marca", "Cor", "Custo", "Preço", "Estoque"])
        for number in range(size):
            model = "".join(pick.choices(_SYLLABLES, k=4)).title()
            name = f"{pick.choice(_KINDS)} {model} {pick.randint(1, 400)}mm"
            price = f"{pick.randint(1, 2000)},{pick.randint(0, 99):02}"
            writer.writerow(
                [
                    f"P-{number}",
                    name,
                    pick.choice(brands),
                    pick.choice(_COLOURS),
                    1,
                    price,
                    pick.randint(0, 30),
                ]
            )


def _questions(row: Product) -> dict[str, str]:
    kind, model, size = row.name.split()
    return {
        "by name": f"quanto custa {row.name}?",
        "with a typo": f"tem {kind} {model[:3]}{model[4:]} {size}?",
        "by code": f"tem o {row.code}?",
        "a kind": f"tem {kind}?",
        "by columns": f"{kind} {row.details[1][1]} até {row.price:.0f} reais",
        "a follow-up": "e o mais barato?",
        "not stocked": "vocês têm guarda-chuva dobrável?",
    }


def _search(index: ProductIndex, pick: random.Random) -> bool:
    """The whole tool: which clauses are about products, the search, and cutting the rows to size."""
    skills = Skills(Instance.model_validate({"name": "Loja", "segments": {"VENDAS": {}}}), ())
    times: dict[str, list[float]] = {}
    right: dict[str, int] = {}
    for row in pick.sample(index.rows, _ASKED + 1):
        memory = Memory()
        for kind, text in _questions(row).items():
            view = replace(skills.first_view(text, datetime.now(UTC)), memory=memory)
            found, seconds = _timed(look_up, view, index)
            memory = Memory(products=found.shown) if kind == "by columns" else Memory()
            times.setdefault(kind, []).append(seconds * 1000)
            right[kind] = right.get(kind, 0) + (found.rows == (row,) and found.offers[0].exact)
    print(f"\n| Among {len(index.rows):,} | Median, ms | p99, ms | That row alone |\n|---|---|---|---|")
    slowest = {kind: sorted(spent[1:])[-_ASKED // 100] for kind, spent in times.items()}
    for place, (kind, spent) in enumerate(times.items()):
        alone = f"{right[kind] / len(spent):.0%}" if place < 3 else ""
        print(f"| {kind} | {median(spent):.1f} | {slowest[kind]:.1f} | {alone} |")
    return max(slowest.values()) < MOST_MS


def main() -> int:
    pick, each = random.Random(1), []
    print("| Products | Reading, s | Indexing, s | Indexing a row, µs |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for size in SIZES:
            _write(path := Path(folder, "produtos.csv"), size, pick)
            found, reading = _timed(read_products, path, ProductSettings())
            index, indexing = _timed(ProductIndex, found.rows)
            each.append(indexing / size)
            print(f"| {size:,} | {reading:.2f} | {indexing:.2f} | {each[-1] * 1e6:.0f} |")
    return 0 if _search(index, pick) and each[-1] < MOST_GROWTH * each[0] else 1


if __name__ == "__main__":
    sys.exit(main())
