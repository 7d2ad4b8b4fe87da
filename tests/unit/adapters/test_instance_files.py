import pytest

from core.adapters.instance_files import read_instance
from core.domain.errors import InvalidInput
from core.knowledge.passages import passages_of, title_of

MINIMAL = "name: Oficina\nsegments:\n  FROTA:\n"


@pytest.fixture
def read(tmp_path):
    folder = tmp_path / "oficina"
    (folder / "knowledge").mkdir(parents=True)

    def read(text, encoding="utf-8", knowledge="", **options):
        (folder / "instance.yaml").write_bytes(text.encode(encoding))
        (folder / "knowledge" / "INFO.md").write_bytes(knowledge.encode(encoding))
        return read_instance(folder, {"SEGREDO": "a: #b"}, **options)

    return read


def test_a_file_saved_on_windows_reads_as_a_clean_one(read):
    text, knowledge = MINIMAL + "agent_name: Zé\n", "# Título\n\n## Onde\nNa praça.\n"
    saved = read(text.replace("\n", "\r\n"), "utf-8-sig", knowledge.replace("\n", "\r\n"))
    assert saved == read(text, knowledge=knowledge)
    assert (title_of(saved.packages[0]), passages_of(saved.packages[0])[0].heading) == ("Título", "Onde")


def test_values_stay_what_was_written(read):
    fields = "    fields: [{name: x, question: '${SEGREDO}', type: choice, options: [yes, no, 010, 1.50]}]\n"
    (field,) = read(MINIMAL + fields).instance.fields_of("FROTA")
    assert (field.question, field.options) == ("a: #b", ("yes", "no", "010", "1.50"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MINIMAL + "bussines_hours: {}", "'bussines_hours': did you mean 'business_hours'"),
        (MINIMAL + "    exemples: [a]", "segments.FROTA: unknown key 'exemples': did you mean 'examples'"),
        ("name: x", "segments: this key is required"),
        (MINIMAL + "name: Outra", "line 4: the key 'name' appears twice"),
        (MINIMAL + "\tteam: x", "line 4"),
        (MINIMAL + "timezone: Brasil", "timezone: 'Brasil' is not a time zone"),
        (MINIMAL + "holidays: BR-XX", "holidays: 'BR-XX' is not a known region"),
        (MINIMAL + "business_hours: {mon: [8h-18h]}", "business_hours: '8h-18h' is not a time range"),
        (MINIMAL + "routing: {cancelar: x}", "routing.cancelar"),
        (MINIMAL + "answer: pilot", "pilot_numbers"),
        (MINIMAL + "agent_name: ${FALTA}", r"agent_name: \$\{FALTA\} is not set"),
        (
            MINIMAL + "channels: {meta: {phone_number_id: 1}}",
            "channels.meta.app_secret: this key is required",
        ),
        ("", "at least 'name' and 'segments'"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(read, text, message):
    with pytest.raises(InvalidInput, match=rf"instance\.yaml: .*{message}"):
        read(text)


def test_another_encoding_is_named(read):
    with pytest.raises(InvalidInput, match="save it again as UTF-8"):
        read(MINIMAL + "agent_name: Zé", "cp1252")


def test_offline_commands_need_no_channel_secrets(read):
    assert (
        read(MINIMAL + "channels: {meta: {app_secret: '${FALTA}'}}", offline=True).instance.channels.meta
        is None
    )
