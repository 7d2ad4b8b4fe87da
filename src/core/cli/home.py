"""`balcao init`."""

import re
import secrets
import shlex
import shutil
from pathlib import Path
from typing import Annotated

import typer

from core.domain.errors import InvalidInput
from core.resources import SAMPLE_INSTANCES, STARTER_INSTANCE

_ENV = """\
# Balcão reads this file. A variable in the environment wins over it. Keep it out of version control.

# The bearer token for /api/v1 and /metrics. Without one, both are off.
# BALCAO_API_TOKEN={token}

# The address that gateways call.
# BALCAO_PUBLIC_URL=https://bot.example.com

# Any Chat Completions server. With neither key nor address, the local engine answers.
# OPENAI_API_KEY=
# OPENAI_BASE_URL=
# BALCAO_LLM_MODEL=gpt-6-luna

# Secrets that instance.yaml reads as ${{NAME}} go here too.
"""


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    samples: Annotated[bool, typer.Option("--samples", help="Write the three sample instances.")] = False,
    name: Annotated[str, typer.Option("--id", help="The starter instance's id.")] = "minha-empresa",
) -> None:
    """Write a home folder with a commented starter instance, or with the samples."""
    if not re.fullmatch(r"[A-Za-z0-9][\w\-]{0,59}", name, re.ASCII):
        raise InvalidInput("--id goes in URLs; use only letters, digits, - and _")
    sources = (
        {path.name: path for path in sorted(SAMPLE_INSTANCES.iterdir())}
        if samples
        else {name: STARTER_INSTANCE}
    )
    targets = {folder / "instances" / key: source for key, source in sources.items()}
    if taken := [str(target) for target in targets if target.exists()]:
        raise InvalidInput(
            f"{', '.join(taken)} already exists, and nothing was written; choose another folder"
        )
    try:
        for target, source in targets.items():
            shutil.copytree(source, target)
        env = folder / ".env"
        if not env.exists():
            env.touch(0o600)
            env.write_text(_ENV.format(token=secrets.token_urlsafe(32)), encoding="utf-8")
    except OSError as error:
        raise InvalidInput(f"cannot write in {folder}: {error.strerror or error}") from None
    first = next(iter(sources))
    typer.echo(f"Wrote {', '.join(map(str, targets))}.\n")
    if folder.resolve() != Path.cwd():
        typer.echo(f"  cd {shlex.quote(str(folder))}")
    typer.echo(
        f"  balcao chat --instance {first}  # talk to it\n"
        "  balcao operators add NAME --role admin\n"
        "  balcao serve  # then open http://127.0.0.1:8000/console"
    )
