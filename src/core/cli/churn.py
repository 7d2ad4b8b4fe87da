"""`balcao churn train` and `balcao churn score`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.domain.errors import InvalidInput

if TYPE_CHECKING:
    from rich.progress import Progress

    from core.tables.cells import DecimalMark

app = typer.Typer(help="Train a churn model on your customers, and rank them by risk.", no_args_is_help=True)


class Decimal(StrEnum):
    COMMA = "comma"
    POINT = "point"


File = Annotated[Path, typer.Argument(help="A CSV or XLSX file with one customer a row.")]
Encoding = Annotated[str | None, typer.Option(help="Of a CSV file that is not UTF-8, UTF-16 or cp1252.")]
Sheet = Annotated[str | None, typer.Option(help="The workbook's sheet, when several hold a table.")]
DecimalOption = Annotated[
    Decimal | None, typer.Option("--decimal", help="The decimal mark, when numbers like 1.234 leave it open.")
]


@app.command()
def train(
    file: File,
    target: Annotated[str, typer.Option(help="The column that says who left.")],
    out: Annotated[Path, typer.Option(help="The model file to write, as JSON.")],
    report: Annotated[Path | None, typer.Option(help="The HTML report. Default: beside the model.")] = None,
    positive: Annotated[str | None, typer.Option(help="The target's value for a customer who left.")] = None,
    ignore: Annotated[list[str] | None, typer.Option(help="A column to leave out. Repeatable.")] = None,
    include: Annotated[
        list[str] | None, typer.Option(help="A sensitive or leaking column to use anyway. Repeatable.")
    ] = None,
    dictionary: Annotated[Path | None, typer.Option(help="YAML with labels, units and a playbook.")] = None,
    skip_bad_rows: Annotated[bool, typer.Option("--skip-bad-rows", help="List bad rows and go on.")] = False,
    encoding: Encoding = None,
    sheet: Sheet = None,
    decimal: DecimalOption = None,
) -> None:
    """Train a model on a customer table, and write a report of how good it is."""
    from core.churn.dataset import build_dataset
    from core.churn.dictionary import read_dictionary
    from core.tables.reading import listed, read_table

    report = report or out.parent / f"{out.stem}.html"
    _refuse_overwriting([file, *([dictionary] if dictionary else [])], [out, report])
    stated = read_dictionary(dictionary) if dictionary else None
    data = build_dataset(
        read_table(file, expected=[target], encoding=encoding, sheet=sheet),
        target,
        positive=positive,
        ignore=ignore or (),
        include=include or (),
        dictionary=stated,
        decimal=decimal_mark(decimal),
        skip_bad_rows=skip_bad_rows,
    )
    if data.skipped:
        _warn(f"{len({p.line for p in data.skipped}):,} bad rows were left out\n{listed(data.skipped)}")

    # Only now, so that a bad file is refused without waiting for scikit-learn.
    from core.churn import training
    from core.churn.report import write_report

    with _progress() as progress:
        task = progress.add_task("Training", total=training.FOLDS + 1)
        trained = training.train(data, stated, lambda: progress.advance(task))
    trained.model.save(out)
    write_report(trained, report)

    model, metrics = trained.model, trained.model.metrics
    typer.echo(
        f"{len(data.left):,} customers, {model.base_rate:.1%} left ({data.target} = {data.positive}), "
        f"{len(data.schema.used)} features\n"
        f"ROC-AUC {metrics['roc_auc']:.3f} (logistic regression {metrics['baseline_roc_auc']:.3f}), "
        f"Brier {metrics['brier']:.3f}, calibration error {metrics['calibration_error']:.3f}\n"
        f"Risk is medio from {model.threshold:.2f} and alto from {model.high_from:.2f}"
    )
    for note in trained.notes:
        (_warn if note.is_warning else typer.echo)(note.english)
    typer.echo(f"Wrote {out} and {report}")


@app.command()
def score(
    file: File,
    out: Annotated[Path, typer.Option(help="The ranking to write: .xlsx, or else CSV.")],
    model: Annotated[str, typer.Option(help="A trained model's file, or the bundled 'telco'.")] = "telco",
    encoding: Encoding = None,
    sheet: Sheet = None,
    decimal: DecimalOption = None,
) -> None:
    """Rank customers by their risk of leaving. Exits with 1 when some rows could not be scored."""
    from core.churn.model_file import model_path
    from core.churn.predictor import load_predictor
    from core.churn.scoring import rank, write_ranking
    from core.tables.reading import listed, read_table

    _refuse_overwriting([file, model_path(model, Path())], [out])
    predictor = load_predictor(model, Path(), {})
    names = [feature.name for feature in predictor.model.profile.features]
    table = read_table(file, expected=names, encoding=encoding, sheet=sheet)
    with _progress() as progress:
        task = progress.add_task("Scoring", total=len(table.rows))
        ranking = rank(
            table, predictor, decimal=decimal_mark(decimal), on_rows=lambda n: progress.advance(task, n)
        )
    renamed = write_ranking(ranking, out)

    bands = ", ".join(f"{ranking.bands[band]:,} {band}" for band in ("alto", "medio", "baixo"))
    typer.echo(f"Scored {len(ranking.scored):,} customers into {out}: {bands}")
    if predictor.model.notice:
        typer.echo(predictor.model.notice)
    if renamed:
        _warn(f"the file had columns named like the new ones; they are now {', '.join(renamed)}")
    if not ranking.used_shap:
        _warn("SHAP failed, so the factors show global importance and not each customer's own causes")
    if ranking.refused:
        where = "they are last in the output, with the cause under 'problem'"
        _warn(f"{len(ranking.refused):,} rows were not scored; {where}\n{listed(ranking.problems)}")
        raise typer.Exit(1)


def decimal_mark(decimal: Decimal | None) -> "DecimalMark | None":
    return None if decimal is None else "," if decimal is Decimal.COMMA else "."


def _refuse_overwriting(inputs: list[Path], outputs: list[Path]) -> None:
    taken = {path.resolve() for path in inputs}
    for path in outputs:
        if path.is_dir():
            raise InvalidInput(f"{path}: is a folder; name the file to write")
        if path.resolve() in taken:
            raise InvalidInput(f"{path}: this command already reads or writes that file; choose another name")
        taken.add(path.resolve())


def _progress() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def _warn(text: str) -> None:
    typer.secho(f"Warning: {text}", fg="yellow", err=True)
