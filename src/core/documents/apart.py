"""Converts in a process of its own, so that no file can stall or exhaust the one that answers customers."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.documents.conversion import Converted, check, convert
from core.documents.findings import MAX_MEMORY_MEGABYTES, MAX_SECONDS, Cause, Note, Notes, Unreadable
from core.files.text import MEGABYTE


async def converted(path: Path, name: str, seconds: float = MAX_SECONDS) -> Converted:
    """Raises Unreadable."""
    check(name, (await asyncio.to_thread(path.stat)).st_size)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        # openpyxl imports NumPy, whose threads would reserve much of the memory allowed.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    try:
        async with asyncio.timeout(seconds):
            output, _ = await process.communicate(json.dumps([str(path), name]).encode())
    except TimeoutError:
        raise Unreadable(Cause.COSTLY) from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        raise Unreadable(Cause.DAMAGED, Path(name).suffix[1:].upper())
    answer = json.loads(output)
    if "cause" in answer:
        raise Unreadable(Cause[answer["cause"]], answer["detail"])
    notes = Notes((Note[note], details) for note, details in answer["notes"].items())
    return Converted(answer["markdown"], notes, answer["tables"])


def _answer(path: str, name: str) -> dict[str, Any]:
    try:
        found = convert(Path(path), name)
    except Unreadable as error:
        return {"cause": error.cause.name, "detail": error.detail}
    except MemoryError:
        return {"cause": Cause.COSTLY.name, "detail": ""}
    notes = {note.name: details for note, details in found.notes.items()}
    return {"markdown": found.markdown, "notes": notes, "tables": found.tables}


def _limit_itself() -> None:
    """The limit on CPU ends it even if the server was killed meanwhile."""
    if sys.platform == "linux":
        import resource

        os.nice(10)
        for kind, most in (
            (resource.RLIMIT_AS, MAX_MEMORY_MEGABYTES * MEGABYTE),
            (resource.RLIMIT_CPU, 2 * MAX_SECONDS),
        ):
            with suppress(ValueError):  # It is already lower.
                resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    _limit_itself()
    json.dump(_answer(*json.load(sys.stdin)), sys.stdout)
