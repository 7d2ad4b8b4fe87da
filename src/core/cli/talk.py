"""`balcao chat` and `balcao guard`: the bot and its guard, from a terminal."""

import asyncio
import json
import sys
from io import TextIOWrapper
from typing import TYPE_CHECKING, Annotated

import typer

from core.cli.own_app import extension_of
from core.cli.running import run, start
from core.domain.messages import SIMULATOR_CHANNEL
from core.domain.text import MAX_TEXT

if TYPE_CHECKING:
    from core.application.messaging.direct import TurnResult
    from core.application.services import Services

_Instance = Annotated[str | None, typer.Option(help="From the home folder, or else from the samples.")]


def chat(
    instance: _Instance = None,
    trace: Annotated[
        bool, typer.Option("--trace", help="Show each turn's state, engine and action.")
    ] = False,
    phone: Annotated[str, typer.Option(help="Whom to write as.")] = "5541988887777",
) -> None:
    """Talk to the bot as the files and the console's edits now make it. Nothing is kept. Ctrl-D ends."""
    from core import bootstrap
    from core.cli.contacts import load_sample_contacts

    settings = start(quiet=True)
    folder, extension = bootstrap.find_instance(settings, instance), extension_of(settings)

    async def converse() -> None:
        async with bootstrap.open_sandbox(settings, folder, extension) as services:
            await load_sample_contacts(services, folder)
            if sys.stdin.isatty():
                typer.secho(f"{folder.instance.name}. Escreva como cliente; Ctrl-D encerra.", dim=True)
            while (line := _prompt()) is not None:
                if len(line) > MAX_TEXT:
                    typer.echo(f"error: a message has at most {MAX_TEXT:,} characters", err=True)
                elif line:
                    await _exchange(services, folder.id, phone, line, trace)

    run(converse())


def _prompt() -> str | None:
    try:
        return input("você> " if sys.stdin.isatty() else "").strip()
    except EOFError:
        return None


async def _exchange(services: "Services", instance: str, phone: str, text: str, trace: bool) -> None:
    from core.application.errands.actions import perform
    from core.application.messaging import direct
    from core.application.process_message import ProcessMessageUseCase

    message = await direct.submit(services, instance, phone, text, channel=SIMULATOR_CHANNEL)
    while True:
        await perform(services, message.contact_id)
        await ProcessMessageUseCase(services).execute(message.contact_id)
        if result := await services.database.read(direct.result_of, message.id):
            break
        await asyncio.sleep(1)
    for reply in result.replies:
        typer.echo(f"{typer.style('bot>', fg='green')} {reply}")
    if trace:
        typer.secho(_trace_line(result), dim=True)
    elif not result.replies:
        typer.secho(f"(sem resposta do robô: {result.state})", dim=True)


def _trace_line(result: "TurnResult") -> str:
    facts = {"state": result.state, "guard": result.guard, "engine": result.engine}
    shown = ("acts", "policy", "action", "segment", "intent", "data", "tools", "checks", "handoff_reason")
    facts |= {name: result.trace.stored().get(name) for name in shown}
    return json.dumps({name: value for name, value in facts.items() if value}, ensure_ascii=False)


def guard(instance: _Instance = None) -> None:
    """Read one message a line from standard input, and print the guard's verdict on each."""
    from core.guardrails.conversation_guard import ConversationGuard

    checker = ConversationGuard()
    if instance:
        from core import bootstrap
        from core.application.business.current import guard_for

        checker = guard_for(bootstrap.find_instance(start(quiet=True), instance).instance)
    refused = False
    for number, line in enumerate(TextIOWrapper(sys.stdin.buffer, "utf-8-sig", errors="replace"), 1):
        text = line.rstrip("\n")
        if len(text) > MAX_TEXT:
            refused = True
            problem = f"line {number} is over {MAX_TEXT:,} characters"
            typer.echo(json.dumps({"verdict": None, "error": problem}))
        else:
            typer.echo(json.dumps({"verdict": checker.check([text])}))
    raise typer.Exit(2 if refused else 0)
