import unicodedata

import pytest

from core.adapters.instance_files import read_instance
from core.domain.errors import InvalidInput
from core.domain.states import HandoffReason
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


def test_decomposed_accents_and_pasted_spaces_read_as_typed_ones(read):
    text = MINIMAL + "    label: Peças e serviços\n"
    assert read(unicodedata.normalize("NFD", text).replace(" ", "\xa0")) == read(text)


def test_the_default_team_takes_the_files_spelling(read):
    instance = read(MINIMAL + "    team: Atendimento\nteams: {Atendimento: {sla_minutes: 5}}").instance
    assert instance.team_names() == [instance.team_for(HandoffReason.INCERTEZA, None)] == ["Atendimento"]


def test_values_stay_what_was_written(read):
    fields = "    fields: [{name: x, question: '${SEGREDO}', type: choice, options: [yes, no, 010, 1.50]}]\n"
    (field,) = read(MINIMAL + fields).instance.segments["FROTA"].fields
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
        (MINIMAL + "    team: Vendas\n  CARRO: {team: vendas}", "'Vendas' and 'vendas' would be two teams"),
        (MINIMAL + "    team: Pós-venda\nteams: {pos_venda: {}}", "would be two teams"),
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


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_what_notepad_saves_is_read(read, encoding):
    saved = read(MINIMAL + "agent_name: Conceição", encoding, "# Preços\nÀ vista é “mais barato”.")
    assert saved.instance.agent_name == "Conceição"
    assert saved.packages[0].content == "# Preços\nÀ vista é “mais barato”."


@pytest.mark.parametrize(
    "line",
    [
        "topics: [{name: taxa, answer: A entrega custa R$ 49,90 por pedido}]",
        "topics: [{name: oi, answer: Olá, tudo bem, team: x}]",
        "    fields: [{name: x, question: Qual, type: choice, options: [R$ 49,90, R$ 99,90]}]",
        "    fields: [{name: x, question: Qual, type: choice, options: [1,5, 2,5]}]",
        "business_hours: {sat,sun: ['08:00-12:00']}",
        "topics:\n- name: onde\n  answer: Rua XV, loja #3, das 9h",
        "topics:\n- name: onde\n  answer: Rua XV, loja # 3",
        "topics:\n- name: foto\n  answer: #promo vale hoje",
        "agent_name: Robô #1",
    ],
)
def test_text_that_yaml_would_cut_short_is_refused_with_its_line(read, line):
    with pytest.raises(InvalidInput, match=rf"line {4 + line.count(chr(10))}: .*put quotes"):
        read(MINIMAL + line)


def test_real_lists_and_comments_are_read(read):
    instance = read(
        "name: Oficina do Zé # o nome\nsegments: {FROTA, CARRO}\nsla_minutes: 30 #30 minutos\n"
        "answer: pilot #por ora\npilot_numbers: [5541988887777,5541977776666]\n"
        "business_hours: {mon: &dia [08:00-12:00,13:00-18:00], tue: *dia}\n"
        "topics:\n- name: taxa\n  answer: Custa R$ 49,90. # 2026\n  team:\n"
        "  fields: [{name: x, question: Qual, type: choice, options: [1,2,3]}]\n"
    ).instance
    assert (*instance.topics[0].answer, instance.topics[0].fields[0].options) == (
        "Custa R$ 49,90.",
        tuple("123"),
    )
    assert len(instance.pilot_numbers) == len(instance.business_hours["tue"]) == len(instance.segments) == 2


@pytest.mark.parametrize(
    "text",
    [
        "a: &a [*a]",
        "a: !!int abc",
        "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        "a: !!bool abc",
        "a: !!timestamp abc",
        "a: " + "{a: " * 5000 + "}" * 5000,
        f"a: &a {'x' * 50_000}\nb: [{'*a,' * 300}]",
    ],
    ids=["itself", "tag", "doubling", "bool", "date", "deep", "long"],
)
def test_yaml_with_no_end_or_no_meaning_is_refused(read, text):
    with pytest.raises(InvalidInput, match=r"not valid YAML|fewer aliases"):
        read(text)


def test_knowledge_files_as_editors_leave_them(read, tmp_path):
    folder = tmp_path / "oficina/knowledge"
    for name in ("PREC\u0327OS.md", "~$INFO.md"):
        (folder / name).write_text("ç" * 150_000, encoding="utf-8")
    assert [package.id for package in read(MINIMAL).packages] == ["INFO", "PREÇOS"]
    (folder / "PREÇOS.MD").write_text("x")
    with pytest.raises(InvalidInput, match="is the same package as"):
        read(MINIMAL)


def test_offline_commands_need_no_channel_secrets(read):
    assert (
        read(MINIMAL + "channels: {meta: {app_secret: '${FALTA}'}}", offline=True).instance.channels.meta
        is None
    )
