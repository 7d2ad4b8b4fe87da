"""python -m benchmarks.model [FOLDER ...]: one call for each message, to the model that the settings name."""

import argparse
import asyncio
import json
import sys
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from benchmarks.model.cases import Case, action_taken, read_cases
from core.adapters.llm.chat import OpenAIChat
from core.adapters.settings import load_settings
from core.agents.invoker import AgentInvokerImpl
from core.domain.errors import InvalidInput
from core.ports import ChatModel

LAST_ROUND = Path(__file__).parent / "data" / "last_round"
TARGETS = {"usable": 0.98, "right": 0.85}


async def play(case: Case, model: ChatModel) -> dict[str, Any]:
    call = await AgentInvokerImpl(model).invoke(case.agent, case.view, {})
    # What the local engine made of the turn is no credit to the model.
    action = f"unusable: {call.failure.cause}" if call.failure else action_taken(call)
    return {
        "business": case.business,
        "kind": case.kind,
        "says": case.view.messages[0],
        "wanted": case.right,
        "action": action,
        "usable": call.failure is None,
        "right": case.accepts(action),
        "answer": call.rejected if call.failure else call.raw,
        "input_tokens": call.input_tokens,
    }


def report(results: list[dict[str, Any]]) -> bool:
    print("| Messages | Usable | Right action |\n|---|---|---|")
    groups = {kind: [r for r in results if r["kind"] == kind] for kind in ("first", "later", "in a form")}
    for kind, group in (groups | {"all": results}).items():
        if group:
            counts = (sum(result[key] for result in group) for key in TARGETS)
            print(f"| {len(group)} {kind} |", " | ".join(f"{n} ({n / len(group):.0%})" for n in counts), "|")
    missed = [key for key, share in TARGETS.items() if sum(r[key] for r in results) < share * len(results)]
    for key in missed:
        print(f"Missed: {key}, whose target is {TARGETS[key]:.0%}")
    return not missed


async def run(folders: list[Path], at_once: int) -> list[dict[str, Any]]:
    settings = load_settings()
    if not settings.has_model:
        raise InvalidInput("set OPENAI_API_KEY or OPENAI_BASE_URL to the model that you want to measure")
    businesses = [path.parent for folder in folders for path in sorted(folder.rglob("messages.yaml"))]
    if not (cases := [case for business in businesses for case in read_cases(business)]):
        raise InvalidInput(f"no messages.yaml with a message under {', '.join(map(str, folders))}")
    model, results = OpenAIChat(replace(settings.model, concurrency=at_once)), []
    try:
        # One prompt at a time, so that a server can reuse its prefix.
        for _, alike in groupby(cases, lambda case: (case.business, case.agent.name)):
            results += await asyncio.gather(*(play(case, model) for case in alike))
            print(f"{len(results)} of {len(cases)}", file=sys.stderr)
    finally:
        await model.close()
    return results


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.model", description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[LAST_ROUND], metavar="FOLDER")
    parser.add_argument(
        "--at-once", type=int, choices=range(1, 65), default=1, metavar="N", help="1 to 64 calls"
    )
    parser.add_argument("--answers", type=Path, metavar="FILE", help="write every answer here, as JSON lines")
    arguments = parser.parse_args()
    try:
        results = asyncio.run(run(arguments.folders, arguments.at_once))
    except InvalidInput as error:
        parser.error(str(error))
    on_target = report(results)
    if arguments.answers:
        lines = (json.dumps(result, ensure_ascii=False) + "\n" for result in results)
        arguments.answers.write_text("".join(lines), encoding="utf-8")
    sys.exit(0 if on_target else 1)


if __name__ == "__main__":
    main()
