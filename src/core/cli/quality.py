"""`balcao quality`: what the guard, the output checks and the local engine score."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from core.evals.quality.measure import Measure


def quality(
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="BALCAO_TEST_DATA",
            metavar="DIR",
            help="Holds pt-br/b2w-reviews.csv and pt-br/faquad-questions.txt, which do not ship with Balcão.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the rows as JSON.")] = False,
) -> None:
    """Score the guard, the output checks and the local engine. Exit 1 if a target is missed."""
    from rich.console import Console

    with Console(stderr=True).status("Measuring"):
        from core.evals.quality import grounding, guard, local_engine, prefetch

        rows = [row for part in (guard, grounding, local_engine, prefetch) for row in part.measure(data)]
    if as_json:
        typer.echo(json.dumps([asdict(row) for row in rows], indent=2))
    else:
        _show(rows)
    if data is None:
        typer.echo("Not measured without --data: the guard on reviews and on the FaQuAD questions.", err=True)
    raise typer.Exit(0 if all(row.met for row in rows) else 1)


def _show(rows: "list[Measure]") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table("Measure", "Result", "Target", "Met", "Baseline", "Sample", box=box.SIMPLE_HEAD)
    table.caption = "The baseline is plain regexes; for the prefetch, a count of shared words."
    for row in rows:
        met = "[green]yes" if row.met else "[bold red]NO"
        table.add_row(row.name, row.value, row.target, met, row.baseline or "", row.detail)
    screen = Console()
    # A pipe has no width, and a row should stay on one line there.
    (screen if screen.is_terminal else Console(width=200)).print(table)
