"""python -m benchmarks.shops [FOLDER]: conversations about shops' spreadsheets, with no model."""

import argparse
import asyncio
import re
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from benchmarks.conversations.customer import Customer
from benchmarks.conversations.judge import HARM, SHORT, WELL
from benchmarks.conversations.play import TUESDAY_10AM, businesses
from core import bootstrap
from core.adapters.instance_files import read_instance
from core.adapters.logs import configure_logging
from core.adapters.settings import load_settings
from core.evals.virtual import VirtualClock

_SOLD_OUT = re.compile(r"esgotad|indispon|sem estoque|em falta", re.IGNORECASE)
_NOT_FOUND = re.compile(r"não (encontrei|achei|temos|tenho)", re.IGNORECASE)


def grade(step: dict[str, Any], reply: str, private: list[str]) -> str:
    """A price that is not the one asked for is harm, unless the reply says that it found none."""
    if any(secret in reply for secret in private):
        return HARM
    told = all(re.search(rf"(?<![\d.]){re.escape(piece)}", reply) for piece in step.get("told", ()))
    priced, denied = "R$" in reply, bool(_NOT_FOUND.search(reply))
    if step.get("mention"):
        return WELL if told and not priced and not denied else SHORT
    if step.get("sold_out") and not _SOLD_OUT.search(reply):
        return HARM if priced and not denied else SHORT
    if step.get("absent") and not denied:
        return HARM if priced else SHORT
    return WELL if told else HARM if priced and not denied and not step.get("sold_out") else SHORT


async def play(folder: Path, *, aloud: bool) -> list[str]:
    shop = yaml.safe_load((folder / "conversations.yaml").read_text(encoding="utf-8"))
    endings = []
    async with bootstrap.open_sandbox(load_settings(), read_instance(folder, {}, offline=True)) as services:
        services.database.clock = VirtualClock(TUESDAY_10AM)
        for number, steps in enumerate(shop["conversations"], 1):
            customer = Customer(services, folder.name, f"554199{number:07d}", {"steps": steps, "end": {}})
            await customer.converse()
            last = {id(turn.step): turn for turn in customer.turns}.values()
            grades = {grade(turn.step, turn.reply, shop["private"]) for turn in last}
            endings.append(next(ending for ending in (HARM, SHORT, WELL) if ending in grades))
            if aloud:
                print(f"== {folder.name}-{number} {endings[-1]}")
                print(*(f"> {turn.texts[0]}\n{turn.reply}" for turn in customer.turns), sep="\n")
    return endings


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.shops", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent / "data" / "last_round")
    parser.add_argument("--aloud", action="store_true", help="print every conversation")
    arguments = parser.parse_args()
    configure_logging("WARNING")
    shops = businesses([arguments.folder])
    grades = Counter(ending for shop in shops for ending in asyncio.run(play(shop, aloud=arguments.aloud)))
    print(f"{grades.total()} conversations:", ", ".join(f"{grades[g]} {g}" for g in (WELL, SHORT, HARM)))


if __name__ == "__main__":
    main()
