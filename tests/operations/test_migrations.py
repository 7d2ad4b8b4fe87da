"""The migrations build the schema that the code expects, and open the first release's data whole."""

import json
import random
import shutil

import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory

from core.adapters.settings import Settings
from core.application.access import sign_in
from core.domain.errors import InvalidInput
from core.domain.memory import Memory
from core.domain.trace import Trace
from core.evals.fixture import load_fixture
from core.evals.formats import failure_lines
from core.evals.runner import EvalRunner
from core.store import files, migrate, tables
from core.store.copy import transfer
from core.store.database import utc_now
from tests.operations import first_release as first
from tests.operations.stored import contents, engine_of
from tests.support.files import File
from tests.support.front_desk import KNOWLEDGE, OFICINA, front_desk
from tests.support.live import write_instance


def described(engine):
    """More than Alembic compares, which leaves out an index's condition and AUTOINCREMENT."""
    found = {}
    with engine.connect() as connection:
        look = sa.inspect(connection)
        for name in look.get_table_names():
            if not name.startswith(("procrastinate", "alembic")):
                found[name] = {
                    "columns": {
                        c["name"]: (str(c["type"]), c["nullable"], c["default"])
                        for c in look.get_columns(name)
                    },
                    "key": look.get_pk_constraint(name),
                    "references": sorted(map(str, look.get_foreign_keys(name))),
                    "unique": sorted(map(str, look.get_unique_constraints(name))),
                    "indexes": {
                        i["name"]: (
                            i["column_names"],
                            i["unique"],
                            *map(str, i.get("dialect_options", {}).values()),
                        )
                        for i in look.get_indexes(name)
                    },
                }
        if engine.name == "sqlite":
            counted = connection.exec_driver_sql(
                "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
            )
            found["autoincrement"] = sorted(counted.scalars())
    return found


def test_the_migrations_build_the_schema_of_tables_py(database_url):
    with engine_of(database_url) as engine:
        tables.metadata.create_all(engine)
        expected = described(engine)
        tables.metadata.drop_all(engine)
        migrate.upgrade(engine)
        assert described(engine) == expected
    assert expected.keys() >= tables.metadata.tables.keys()


def test_a_newer_releases_database_is_refused(database_url):
    with engine_of(database_url) as engine:
        migrate.upgrade(engine)
        with engine.begin() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'futura'")
        with pytest.raises(InvalidInput, match="newer Balcão"):
            migrate.upgrade(engine)


def put_in(database_url, tmp_path, dump):
    """The first release's rows under its own schema. Returns what they hold."""
    is_sqlite = database_url.startswith("sqlite")
    url = first.load(sa.make_url(database_url).database if is_sqlite else tmp_path / "first.db", dump)
    if not is_sqlite:
        with engine_of(url) as source, engine_of(database_url) as target:
            transfer(source, target)
    return contents(url)


@pytest.fixture
def released(database_url, tmp_path):
    return put_in(database_url, tmp_path, first.DUMP)


def test_the_upgrade_cuts_a_stored_file_where_the_reader_expects(database_url, released):
    video = random.Random(1).randbytes(2 * files.PART + 1000)
    with engine_of(database_url) as engine:
        with engine.begin() as connection:
            connection.execute(sa.text("UPDATE media SET content = :video"), {"video": video})
        migrate.upgrade(engine)
    parts = [row["content"] for row in contents(database_url)["media_parts"]]
    assert ([len(part) for part in parts], b"".join(parts)) == ([files.PART, files.PART, 1000], video)


async def test_the_first_releases_data_opens_whole_and_its_conversations_go_on(database_url, released):
    assert [name for name, rows in released.items() if not rows] == []
    async with front_desk(database_url, model=False, now=first.LATER) as shop:
        # A migration that reshapes a value on purpose says so here.
        now = contents(database_url)
        assert now["instances"][0]["overrides"].pop("_origins").keys() == {"strategic_companies"}
        now["instances"][0]["revision"] -= 1
        for file, part in zip(now["media"], now["media_parts"], strict=True):
            file |= part
        for old, new in zip(released["sessions"], now["sessions"], strict=True):
            del old["lead"], old["lead is null"]
            old["memory"].pop("local_notes", None)
            for added in ("form", "awaiting", "requests"):
                new["memory"].pop(added, None)
        assert await shop.leads() == [("FROTA", "partial", {"veiculos": 12})]
        for name, rows in released.items():
            assert [{column: row[column] for column in rows[0]} for row in now[name]] == rows, name
        for name in tables.metadata.tables:
            await shop.all(name)  # Raises on a column that is missing, or a name that an enum has lost.

        shop.services.event_sender = None
        shop.gateway.sent = [None] * 100  # So that it gives no id that the file already holds.
        await shop.database.write(lambda tx: tx.execute(tables.events.delete()))  # No receiver is here.
        last_words, address = sorted(await shop.wait(seconds=1), key=lambda text: text != first.LAST_WORDS)
        assert (last_words, "Rua das Flores" in address) == (first.LAST_WORDS, True)

        await shop.say("pesados", phone=first.MID_FORM, external_id="novo.1")
        assert (await shop.session(first.MID_FORM)).data == {"veiculos": 12, "tipo": "pesados"}
        assert "João D'Ávila" in (await shop.handoff()).summary
        assert (await shop.session(first.QUEUED)).state == "HANDOFF_PENDING"
        photo = (await shop.transcript(first.WITH_PHOTO))[0]
        assert File.of(await shop.database.read(files.copy_out, photo.id)) == first.PHOTO
        assert shop.catalog["oficina"].instance.strategic_companies == ("Viação Ipê",)
        assert await sign_in.sign_in(shop.database, first.OPERATOR, first.PASSWORD)
        erased_id = released["contacts"][-1]["id"] + 1
        assert (await shop.know("5541970000099", name="Nova")).id > erased_id


@pytest.fixture
async def shop(database_url, tmp_path):
    put_in(database_url, tmp_path, first.OPEN_DUMP)
    async with front_desk(database_url, model=False, now=first.LATER, segments=first.OPEN_SEGMENTS) as desk:
        desk.gateway.sent = [None] * 100  # So that it gives no id that the file already holds.
        yield desk


async def reply_to(shop, phone, text):
    (reply,) = await shop.say(text, phone=phone, external_id=f"{phone}.{text}")
    return reply


async def leads_of(shop, phone):
    contact = await shop.contact(phone)
    own = [session.id for session in await shop.all("sessions") if session.contact_id == contact.id]
    return [(lead.status, lead.data) for lead in await shop.all("leads") if lead.session_id in own]


RITAS = {"nome": "Rita", "veiculos": 9, "tipo": "leves"}


async def test_its_leads_become_rows_and_its_traces_and_memories_load(shop):
    expected = {
        first.ABANDONED: [("partial", {"veiculos": 7})],
        first.RESUMED: [("qualified", {"veiculos": 7, "tipo": "leves"})],
        first.MODEL_FORM: [("partial", {"veiculos": 5})],
        first.LEAD: [("qualified", RITAS)],
        first.ARCHIVED: [("partial", {"veiculos": 3})],
        first.MID_TOPIC: [],
    }
    assert {phone: await leads_of(shop, phone) for phone in expected} == expected
    for session in await shop.all("sessions"):
        Memory.model_validate(session.memory)
    traces = [turn.trace for turn in await shop.all("turns")]
    assert {type(trace) for trace in traces} == {Trace}
    assert [tool.name for trace in traces for tool in trace.tools] == ["get_packages"]
    assert [trace.checks.ungrounded for trace in traces if trace.checks.ungrounded] == [["R$ 10"]]
    (resumed,) = (trace.start.memory for trace in traces if trace.start and trace.start.memory.resumed)
    assert (resumed.form.segment, resumed.awaiting.name) == ("FROTA", "tipo")


async def test_a_form_goes_on_in_the_same_lead_whichever_engine_began_it(shop):
    for phone, vehicles in [(first.MODEL_FORM, 5), (first.ABANDONED, 7)]:
        assert "protocolo" in await reply_to(shop, phone, "pesados")
        assert await leads_of(shop, phone) == [("qualified", {"veiculos": vehicles, "tipo": "pesados"})]


async def test_the_answer_to_its_last_question_is_understood(shop):
    await reply_to(shop, first.MID_TOPIC, "4512")
    assert (await shop.session(first.MID_TOPIC)).data == {"pedido": 4512}
    await reply_to(shop, first.OFFERED, "sim")
    assert (await shop.handoff()).reason == "incerteza"
    assert (await reply_to(shop, first.CHOOSING, "2")).endswith("Qual é o modelo?")
    assert (await reply_to(shop, first.CHANGING, "Sim, mudar")).endswith("Qual é o modelo?")
    assert (await leads_of(shop, first.CHANGING))[0] == ("partial", {"veiculos": 4})


async def test_a_name_that_it_had_only_noted_is_kept(shop):
    await reply_to(shop, first.NAMED, "quero falar com um atendente")
    contact = await shop.contact(first.NAMED)
    assert (contact.name, contact.company) == ("Ana", "Padaria Sol")


async def test_its_qualified_lead_stays_queued_and_outlives_a_second_request(shop):
    assert "R$ 90,00" in await reply_to(shop, first.LEAD, "quanto custa o alinhamento?")
    assert (await shop.session(first.LEAD)).state == "HANDOFF_PENDING"
    assert await leads_of(shop, first.LEAD) == [("qualified", RITAS)]
    await reply_to(shop, first.SECOND_REQUEST, "Honda CG")
    earlier, (status, data) = await leads_of(shop, first.SECOND_REQUEST)
    assert (earlier, status, data["modelo"]) == (("qualified", RITAS), "qualified", "Honda CG")


async def test_a_subject_that_it_set_aside_is_left_alone_by_the_next_form(shop):
    await reply_to(shop, first.ARCHIVED, "revisar minha moto")
    assert await leads_of(shop, first.ARCHIVED) == [("partial", {"veiculos": 3}), ("partial", {})]


async def test_a_fixture_that_it_exported_in_mid_form_replays(tmp_path):
    write_instance(tmp_path, "oficina", OFICINA | {"segments": first.OPEN_SEGMENTS}, KNOWLEDGE)
    fixture = json.loads(first.FIXTURE.read_bytes())
    del fixture["turns"][-1]["expect"]["recorded"]  # The closing message now reads the values back.
    (tmp_path / "exported.json").write_text(json.dumps(fixture))
    report = await EvalRunner(Settings(home=tmp_path)).run(load_fixture(tmp_path / "exported.json"))
    assert report.passed, "\n".join(failure_lines(report))


def test_a_fixture_with_broken_notes_is_refused_by_name(tmp_path):
    fixture = json.loads(first.FIXTURE.read_bytes())
    fixture["world"]["session"]["memory"]["local_notes"]["wish"] = 5
    (tmp_path / "broken.json").write_text(json.dumps(fixture))
    with pytest.raises(InvalidInput, match="wish"):
        load_fixture(tmp_path / "broken.json")


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    """Adds a revision with these lines after the last real one."""

    def write(*lines):
        head = ScriptDirectory.from_config(migrate.alembic_config()).get_current_head()
        folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
        top = f"from alembic import op\nrevision, down_revision = 'next', {head!r}\ndef upgrade():"
        (folder / "versions" / "next.py").write_text("\n    ".join([top, *lines]))
        monkeypatch.setattr(migrate, "MIGRATIONS", folder)

    return write


@pytest.mark.parametrize("table", ["contacts", "sessions", "messages"])
def test_rebuilding_a_table_keeps_every_row_index_and_counter(database_url, released, next_migration, table):
    with engine_of(database_url) as engine:
        migrate.upgrade(engine)
        before = contents(database_url), described(engine)
        next_migration(
            "for nullable in (True, False):",
            f"    with op.batch_alter_table({table!r}) as batch:",
            "        batch.alter_column('instance', nullable=nullable)",
        )
        migrate.upgrade(engine)
        assert (contents(database_url), described(engine)) == before
        with engine.begin() as connection:
            added = connection.execute(tables.contacts.insert().values(instance="a", created_at=utc_now()))
            assert added.inserted_primary_key.id == released["contacts"][-1]["id"] + 2  # One was erased.
            connection.execute(tables.contacts.delete())
    assert contents(database_url)["messages"] == []  # Erasure still cascades.


def test_a_migration_that_leaves_rows_without_their_owner_is_undone(tmp_path, next_migration):
    url = first.load(tmp_path / "first.db")
    before = contents(url)
    next_migration("op.execute('DELETE FROM contacts WHERE id = 1')")
    with engine_of(url) as engine, pytest.raises(InvalidInput, match=r"undone.*sessions"):
        migrate.upgrade(engine)
    assert contents(url) == before
