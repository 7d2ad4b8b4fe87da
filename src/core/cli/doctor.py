"""`balcao doctor`."""

import typer

from core.cli.running import run, start

_MARKS = {"ok": ("ok   ", "green"), "warning": ("warn ", "yellow"), "error": ("ERROR", "red")}


def doctor() -> None:
    """Check the settings, the database, each channel and the model. Exits 1 if something must be fixed."""
    from core.cli.checkup import examine

    findings = run(examine(start(quiet=True)))
    for subject, finding in findings:
        mark, colour = _MARKS[finding.level]
        typer.echo(f"{typer.style(mark, fg=colour)} {subject}: {finding.message}")
        if finding.fix:
            typer.echo(f"      fix: {finding.fix}")
    raise typer.Exit(1 if any(finding.level == "error" for _, finding in findings) else 0)
