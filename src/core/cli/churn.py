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
    model: Annotated[
        str | None,
        typer.Option(help="A trained model's file. Default: the instance's, or the bundled 'telco'."),
    ] = None,
    instance: Annotated[
        str | None, typer.Option(help="Whose model and playbook. Default: the one that uses this model.")
    ] = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    decimal: DecimalOption = None,
) -> None:
    """Rank customers by their risk of leaving. Exits with 1 when some rows could not be scored."""
    from core.churn.predictor import load_predictor
    from core.churn.scoring import rank, write_ranking
    from core.tables.reading import listed, read_table

    path, playbook = _model_and_playbook(model, instance)
    _refuse_overwriting([file, path], [out])
    predictor = load_predictor(str(path), Path(), playbook)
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


def _model_and_playbook(model: str | None, instance: str | None) -> tuple[Path, dict[str, str]]:
    """With the instance's playbook, the suggested action is the one that its console shows."""
    from core.adapters.instance_files import instance_paths, read_instance
    from core.adapters.settings import load_settings
    from core.churn.model_file import BUNDLED_NAME, model_path

    settings = load_settings()
    paths = {path.name: path for path in instance_paths(settings.home / "instances")}
    if instance and instance not in paths:
        raise InvalidInput(f"no instance is named '{instance}'; there are: {', '.join(paths) or 'none'}")
    users = {
        name: (model_path(churn.model, path), churn.playbook)
        for name, path in paths.items()
        if instance in (None, name)
        and (churn := read_instance(path, settings.variables, offline=True).instance.churn)
    }
    wanted = model_path(model or BUNDLED_NAME, Path())
    if instance is None:
        users = {name: own for name, own in users.items() if own[0].resolve() == wanted.resolve()}
    elif not users:
        raise InvalidInput(f"{instance} has no churn model; set one under 'churn' in its instance.yaml")
    if len(users) > 1:
        _warn(f"{' and '.join(users)} use this model; choose one with --instance to follow its playbook")
    if len(users) != 1:
        return wanted, {}
    [(name, (own, playbook))] = users.items()
    typer.echo(f"Actions follow the playbook of {name}.")
    return wanted if model else own, playbook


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
