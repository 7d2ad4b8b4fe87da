"""`python -m benchmarks.cost [PART...] [--database sqlite|postgresql]`. Exits 1 when a target is missed."""

import argparse
import os
import platform
import sys
import time

import uvloop

from benchmarks.cost.parts import PARTS
from benchmarks.cost.report import HEADING
from benchmarks.cost.systems import POSTGRES, SQLITE
from benchmarks.faults.cluster import forget_own_settings
from tests.support.servers import missing_programs

_DATABASES = {name.lower(): name for name in (SQLITE, POSTGRES)}


async def measure(parts: list[str], databases: list[str]) -> bool:
    started, met = time.monotonic(), True
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, load {os.getloadavg()[0]:.1f}.")
    print(f"\n{HEADING}", flush=True)
    for part in parts:
        for database in databases:
            async for figure in PARTS[part](database):
                print(figure.row(database), flush=True)
                met &= figure.met
    print(f"\nIt took {time.monotonic() - started:.0f} s.")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cost")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default, all")
    parser.add_argument("--database", choices=_DATABASES, help="by default, both")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"no part is named {unknown.pop()!r}; there are: {', '.join(PARTS)}")
    databases = [_DATABASES[given.database]] if given.database else [SQLITE, POSTGRES]
    if POSTGRES in databases and (missing := missing_programs()):
        parser.error(
            f"install PostgreSQL and Redis, or use --database sqlite; not found: {', '.join(missing)}"
        )
    forget_own_settings()
    sys.exit(0 if uvloop.run(measure(given.parts or list(PARTS), databases)) else 1)


main()
