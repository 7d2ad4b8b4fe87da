"""`balcao replay`: conversations as regression tests."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.cli.own_app import extension_of
from core.cli.running import run, start
from core.domain.errors import InvalidInput
from core.evals.engines import ReplayEngine
from core.resources import FIXTURES, SAMPLE_INSTANCES

if TYPE_CHECKING:
    from core.evals.fixture import ConversationFixture
    from core.evals.report import EvalReport, EvalSummary
    from core.evals.runner import EvalRunner

_COLOURS = {"passed": "green", "failed": "red", "skipped": "yellow"}


def replay(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Files or folders. Default: the home's fixtures/, or the samples' own."),
    ] = None,
    engine: Annotated[
        ReplayEngine, typer.Option(help="Who answers. 'llm' is the real model and needs EVAL_REAL_LLM=1.")
    ] = ReplayEngine.SCRIPTED,
    repeat: Annotated[
        int, typer.Option(min=1, max=100, metavar="K", help="Run each K times and report pass^k.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a JUnit report.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a one-file HTML report.")] = None,
) -> None:
    """Run conversation fixtures on a temporary database. Exit 0 passed, 1 failed, 2 unusable input."""
    from core.adapters.logs import configure_logging
    from core.evals.fixture import load_fixtures

    settings = start()
    if settings.log_level == "info":
        # Fixtures make things fail on purpose, and the report names the failures that they did not ask for.
        configure_logging("critical")
    fixtures = load_fixtures(paths) if paths else _of_the_home(settings.home, engine)
    for target in filter(None, (junit, html)):
        _check_target(target, fixtures)

    from core.evals import formats
    from core.evals.runner import EvalRunner

    summary = _run(EvalRunner(settings, engine, repeat, extension_of(settings)), fixtures, quiet=as_json)
    if as_json:
        typer.echo(json.dumps(summary.as_json(), ensure_ascii=False, indent=2))
    else:
        typer.secho("\n" + "\n".join(formats.summary_lines(summary)), bold=True)
    for file, render in ((junit, formats.junit), (html, formats.html)):
        if file:
            file.write_text(render(summary), encoding="utf-8")
    raise typer.Exit(0 if summary.ok else 1)


def _of_the_home(home: Path, engine: ReplayEngine) -> "list[ConversationFixture]":
    """No business passes on the strength of another's conversations."""
    from core.adapters.instance_files import instance_paths
    from core.evals.fixture import load_fixtures

    folder = home / "fixtures"
    samples = {path.name for path in instance_paths(SAMPLE_INSTANCES)}
    own = {path.name for path in instance_paths(home / "instances")} - samples
    if not own and not folder.is_dir():
        typer.echo(f"{folder} does not exist, so these are the sample instances' fixtures.", err=True)
        return load_fixtures([FIXTURES])
    fixtures = load_fixtures([folder]) if folder.is_dir() else []
    has_gate = engine is not ReplayEngine.SCRIPTED
    untested = own - {fixture.instance for fixture in fixtures if engine in fixture.engines or not has_gate}
    if untested and (has_gate or untested == own):
        raise InvalidInput(
            f"{folder} has no fixtures for {', '.join(sorted(untested))} on the {engine} engine; "
            "write or export some, or name the files to replay"
        )
    return fixtures


def _check_target(target: Path, fixtures: "list[ConversationFixture]") -> None:
    """Before the run, which may be long and cost money."""
    if target.is_dir():
        raise InvalidInput(f"{target}: is a folder; give the report a file name")
    if target.exists() and any(target.samefile(fixture.source) for fixture in fixtures):
        raise InvalidInput(f"{target}: is a fixture; give the report another name")
    target.parent.mkdir(parents=True, exist_ok=True)


def _run(runner: "EvalRunner", fixtures: "list[ConversationFixture]", *, quiet: bool) -> "EvalSummary":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from core.evals import formats

    screen = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=screen, transient=True, redirect_stdout=False, disable=not screen.is_terminal
    ) as bar:
        task = bar.add_task("Replaying", total=len(fixtures))

        def show(report: "EvalReport") -> None:
            bar.advance(task)
            if quiet:
                return
            # The bar steps aside, so that results stay on standard output wherever that leads.
            bar.stop()
            typer.secho(formats.headline(report), fg=_COLOURS[report.status])
            if report.status == "failed":
                typer.echo("\n".join(f"     {line}" for line in formats.failure_lines(report)))
            bar.start()

        return run(runner.run_all(fixtures, show))
