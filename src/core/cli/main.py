"""The `balcao` command. Each command imports what it needs when it runs, so that --help is quick."""

import sys

import typer

from core.cli import (
    admin,
    churn,
    contacts,
    demo,
    doctor,
    home,
    knowledge,
    operators,
    replay,
    serve,
    talk,
    worker,
)
from core.domain.errors import BalcaoError

UNUSABLE_INPUT = 2

app = typer.Typer(
    help="Balcão: a self-hosted WhatsApp front desk.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _command in (
    demo.demo,
    home.init,
    serve.serve,
    worker.worker,
    talk.chat,
    replay.replay,
    talk.guard,
    doctor.doctor,
):
    app.command()(_command)
app.add_typer(churn.app, name="churn")
app.add_typer(contacts.app, name="contacts")
app.add_typer(operators.app, name="operators")
app.add_typer(knowledge.app, name="kb")
app.add_typer(admin.db, name="db")


def main() -> None:
    try:
        app()
    except BalcaoError as error:
        typer.echo(f"error: {error}", err=True)
        sys.exit(UNUSABLE_INPUT)
    except OSError as error:
        if error.filename is None:
            raise
        typer.echo(f"error: {error.filename}: {error.strerror}", err=True)
        sys.exit(UNUSABLE_INPUT)
