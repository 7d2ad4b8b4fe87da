"""What oversized files, requests and model answers cost, each in a process limited to 2 GB. Linux only.

python -m benchmarks.oversized [WORD]   # only the rows that have the word

It exits 1 unless every input is served, or refused within five seconds of CPU.
"""

import asyncio
import logging
import os
import resource
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import structlog

from benchmarks.oversized_inputs import CASES, Case
from core.domain.errors import InvalidInput
from core.domain.text import shorten

MEMORY = 2 * 2**30
REFUSAL_SECONDS = 5


class Meter:
    """Of the block alone, without the making of its input or the server's start."""

    seconds = megabytes = 0.0

    @contextmanager
    def __call__(self) -> Iterator[None]:
        Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
        began = time.process_time()
        try:
            yield
        finally:
            self.seconds = time.process_time() - began
            self.megabytes = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def run(label: str, case: Case) -> bool:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    meter = Meter()
    with TemporaryDirectory(prefix="balcao-") as folder:
        try:
            outcome, passed = f"Served: {asyncio.run(case(Path(folder), meter))}", True
        except InvalidInput as error:
            cause = str(error).removeprefix(folder).partition(": ")[2]
            outcome, passed = f"Refused: {shorten(cause, 90)}", meter.seconds <= REFUSAL_SECONDS
    mark = "" if passed else ", **missed**"
    print(f"| {label} | {outcome} | {meter.seconds:.1f} s{mark} | {meter.megabytes:.0f} MB |", flush=True)
    return passed


def apart(label: str, case: Case) -> bool:
    if (child := os.fork()) == 0:
        try:
            os._exit(0 if run(label, case) else 1)
        except BaseException:
            traceback.print_exc()
        os._exit(2)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if code not in (0, 1):
        print(f"| {label} | **Crashed** | | |", flush=True)
    return code == 0


def main(word: str = "") -> None:
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR))
    print("| Input | Outcome | CPU | Memory at the peak |\n|---|---|---|---|", flush=True)
    passed = [apart(label, case) for label, case in CASES.items() if word in label]
    sys.exit(0 if passed and all(passed) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
