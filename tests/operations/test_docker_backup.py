"""The manual's Docker backup, with a `docker` that runs the container's command here."""

import os
import re
import stat
import subprocess
import sys
from pathlib import Path

from tests.operations import first_release
from tests.operations.stored import contents

MANUAL = (Path(__file__).parents[2] / "docs" / "deployment.md").read_text(encoding="utf-8")
STAND_INS = {
    "docker": '[ "$1 $2 $3 $4" = "compose exec -T web" ] || exit 64\nshift 4\nexec "$@"',
    "balcao": f'exec "{sys.executable}" -m core "$@"',
}


def test_it_is_private_and_a_failure_keeps_the_last_backup(tmp_path):
    (line,) = [block for block in re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL) if "db backup" in block]
    host, home, programs, scratch = (tmp_path / name for name in ("host", "home", "bin", "tmp"))
    for folder in (host, home, programs, scratch):
        folder.mkdir()
    for name, script in STAND_INS.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    env = {"PATH": f"{programs}:{os.environ['PATH']}", "BALCAO_HOME": str(home), "TMPDIR": str(scratch)}
    saved = host / "balcao-backup.db"
    saved.write_text("o de ontem")

    def back_up():
        done = subprocess.run(["sh", "-c", line], cwd=host, env=os.environ | env, umask=0o022)
        assert [*host.iterdir(), *scratch.iterdir()] == [saved]
        return done.returncode

    assert (back_up(), saved.read_text()) == (2, "o de ontem")  # There is no database yet.
    url = first_release.load(home / "balcao.db")
    assert (back_up(), stat.S_IMODE(saved.stat().st_mode)) == (0, 0o600)
    assert contents(f"sqlite:///{saved}") == contents(url)
