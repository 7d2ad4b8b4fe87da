import csv
import math
import random
from pathlib import Path

import pytest

from core.churn.predictor import load_predictor


@pytest.fixture(scope="session")
def telco():
    return load_predictor("telco", Path(), {})


@pytest.fixture
def subscriber(telco):
    return telco.describe()["example"]


@pytest.fixture(scope="session")
def gym():
    """An invented gym's members, header first. Few visits and the monthly plan make people leave."""
    chance = random.Random(7)
    rows = [["matrícula", "nome", "início", "plano", "visitas", "gasto", "usa_app", "cancelou"]]
    for number in range(300):
        plan, visits = chance.choice(["Mensal", "Anual", "Família"]), chance.randint(0, 20)
        risk = 1 / (1 + math.exp(0.3 * visits - 1.2 - 1.5 * (plan == "Mensal")))
        rows.append(
            [
                str(1000 + number * 7),
                f"Pessoa {number}",
                f"2025-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
                plan,
                str(visits),
                "" if number % 40 == 9 else f"{chance.uniform(80, 2500):.2f}",
                chance.choice(["Yes", "No"]),
                "Yes" if chance.random() < risk else "No",
            ]
        )
    return tuple(map(tuple, rows))


@pytest.fixture
def save(tmp_path):
    def save(rows, name="clientes.csv", delimiter=",", encoding="utf-8"):
        path = tmp_path / name
        if path.suffix == ".xlsx":
            from openpyxl import Workbook

            workbook = Workbook()
            for row in rows:
                workbook.active.append(row)
            workbook.save(path)
        else:
            with path.open("w", encoding=encoding, newline="") as file:
                csv.writer(file, delimiter=delimiter).writerows(rows)
        return path

    return save
