"""Businesses with labelled conversations, on which the local engine and the prefetch are scored."""

from dataclasses import dataclass
from pathlib import Path

from core.adapters.instance_files import InstanceFolder, instance_paths, read_instance
from core.evals.quality.measure import DATA

HELD_OUT, DEVELOPMENT = "held_out", "dev"


@dataclass(frozen=True)
class Case:
    """A line of messages.txt: `step / another right step <= earlier message | message`."""

    messages: tuple[str, ...]
    expected: tuple[str, ...]


def businesses(part: str) -> list[tuple[InstanceFolder, list[Case]]]:
    return [(read_instance(path, {}), _cases(path)) for path in instance_paths(DATA / f"local_{part}")]


def _cases(folder: Path) -> list[Case]:
    lines = (folder / "messages.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.split(" <= ") for line in lines if line and not line.startswith("#"))
    return [Case(tuple(said.split(" | ")), tuple(expected.split(" / "))) for expected, said in pairs]
