"""What the first release stored at a fictional garage. It wrote the files beside this one, which are frozen.

`first_release.sql` has rows in every table. `first_release_open.sql` has a conversation stopped at each
thing that the bot can wait for, and `first_release_fixture.json` is the export of RESUMED's.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.files import File
from tests.support.front_desk import OFICINA

DUMP = Path(__file__).with_suffix(".sql")
OPEN_DUMP = DUMP.with_name("first_release_open.sql")
FIXTURE = DUMP.with_name("first_release_fixture.json")
LATER = "2026-03-10T10:30:00-03:00"

MID_FORM, QUEUED, UNANSWERED, UNSENT, WITH_PHOTO, DECLINED, OUTAGE, ERASED = (
    f"554197000000{number}" for number in range(8)
)
PHOTO = File(bytes(range(256)), "image/jpeg", "peça.jpg")
OPERATOR, PASSWORD = "marta", "senha-da-primeira-versão"
LAST_WORDS = "Seu carro está pronto 🚗"

(
    ABANDONED,
    RESUMED,
    MODEL_FORM,
    MID_TOPIC,
    OFFERED,
    LEAD,
    ARCHIVED,
    SECOND_REQUEST,
    NAMED,
    CHOOSING,
    CHANGING,
) = (f"55419700001{number:02d}" for number in range(11))
OPEN_SEGMENTS = OFICINA["segments"] | {
    "MOTOS": {
        "description": "Revisão de motos",
        "examples": ["revisar minha moto"],
        "fields": [{"name": "modelo", "question": "Qual é o modelo?"}],
    }
}


def load(path, dump=DUMP):
    """The first release's SQLite file. Returns its address."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return f"sqlite:///{path}"
