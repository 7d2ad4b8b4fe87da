"""Writes first_release.sql, a day at a fictional garage with rows in every table.

    python -m tests.operations.first_release

Run it only until the first release. From then on the file is frozen, and every migration must open it.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from core import bootstrap
from core.adapters.metrics import metered
from core.application.access import accounts, privacy, sign_in
from core.application.business import editing
from core.application.desk import notices, operators
from core.application.desk.churn_analysis import analyse_churn
from core.churn.predictor import load_predictor
from core.domain.accounts import Role
from core.domain.messages import Kind, MediaFile, MediaRef, Receipt, Remedy, Status
from core.ports import SendFailed
from tests.support.front_desk import front_desk

DUMP = Path(__file__).with_suffix(".sql")
LATER = "2026-03-10T10:30:00-03:00"

MID_FORM, QUEUED, UNANSWERED, UNSENT, WITH_PHOTO, DECLINED, OUTAGE, ERASED = (
    f"554197000000{number}" for number in range(8)
)
PHOTO = MediaFile(bytes(range(256)), "image/jpeg", "peça.jpg")
OPERATOR, PASSWORD = "marta", "senha-da-primeira-versão"
LAST_WORDS = "Seu carro está pronto 🚗"

# No sender is connected, so its events only wait.
_RECEIVER = {"url": "http://127.0.0.1/events", "secret": "whsec_c2VncmVkbw==", "types": ["handoff.created"]}


def load(path):
    """The first release's SQLite file. Returns its address."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8"))
    return f"sqlite:///{path}"


async def _customers(shop):
    await shop.know(MID_FORM, name="João D'Ávila", company="Sítio Azul", profile={"tenure": 3, "vip": None})
    await shop.say("preciso de manutenção da frota", phone=MID_FORM)
    await shop.say("são 12", phone=MID_FORM)
    await shop.say("quero falar com um atendente", phone=QUEUED)
    await shop.say("vocês fazem funilaria?", phone=DECLINED)
    shop.gateway.files["foto"] = PHOTO
    await shop.say("", phone=WITH_PHOTO, kind=Kind.IMAGE, media=MediaRef("foto", PHOTO.mime, PHOTO.filename))
    await shop.act(operators.resolve, (await shop.handoff()).id, OPERATOR)
    await notices.post_notice(shop.services, "oficina", OPERATOR, "Estamos sem luz.", ["sem energia"], 60)
    shop.gateway.script.append(SendFailed(Remedy.ALERT, "O token venceu."))
    await shop.say("vocês estão sem energia?", phone=OUTAGE)
    await shop.say("atendente", phone=UNSENT)


async def _administration(shop):
    services, database = shop.services, shop.database
    await database.write(accounts.add, None, OPERATOR, sign_in.hashed(PASSWORD), Role.ADMIN, None)
    await sign_in.sign_in(database, OPERATOR, PASSWORD)
    await editing.change_settings(services, "oficina", {"strategic_companies": ["Viação Ipê"]}, OPERATOR)
    predictor = load_predictor("telco", Path(), {})
    await analyse_churn(services, predictor, "oficina", dict(predictor.model.example), None)


async def _left_unfinished(shop):
    await shop.act(operators.reply, (await shop.handoff()).id, OPERATOR, LAST_WORDS)
    await shop.receive(shop.message("qual o endereço?", UNANSWERED), Receipt("ainda-sem-dono", Status.READ))
    # The highest id is an erased contact's, so it is only in the table's counter.
    await privacy.erase_contact(shop.services, (await shop.know(ERASED, name="Apagada")).id, OPERATOR)


async def main():
    with TemporaryDirectory() as folder:
        path = Path(folder) / bootstrap.DATABASE_FILE
        async with (
            front_desk(f"sqlite:///{path}", model=False, events=[_RECEIVER]) as shop,
            metered(shop.database),
        ):
            shop.services.event_sender = None
            for part in (_customers, _administration, _left_unfinished):
                await part(shop)
        with closing(sqlite3.connect(path)) as connection:
            return "\n".join(connection.iterdump()) + "\n"


if __name__ == "__main__":
    DUMP.write_text(asyncio.run(main()), encoding="utf-8")
