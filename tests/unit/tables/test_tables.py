import csv
import io
import re
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from core.domain.errors import InvalidInput
from core.tables import reading, sheets
from core.tables.reading import read_table
from core.tables.writing import safe_cell, write_table


@pytest.fixture
def read(tmp_path):
    def read(content, name="t.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, expected=["churn"], **options)

    return read


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ("nome,churn\nJoão,Sim\nAna,Não", [2, 3]),
        ("\ufeffnome;churn\r\nJoão;Sim\r\nAna;Não\r\n;\r\n", [2, 3]),
        ("nome\tchurn\rJoão\tSim\rAna\tNão\r", [2, 3]),
        ("sep=|\nnome|churn\nJoão|Sim\nAna|Não\n", [3, 4]),
        ("Churn;\nClientes, março, 2025;\n\nnome;churn\nJoão;Sim\n\nAna;Não\n", [5, 7]),
        (',nome,churn,\n,"João", Sim,\n,nome,churn,\n,Ana,Não,\n', [2, 4]),
    ],
    ids=["clean", "excel", "tabs", "declared", "titles", "empty-columns-and-repeated-header"],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content, lines):
    table = read(content)
    assert table.columns == ("nome", "churn")
    assert [row.cells for row in table.rows] == [("João", "Sim"), ("Ana", "Não")]
    assert [row.line for row in table.rows] == lines


def test_lines_are_counted_through_a_cell_with_a_line_break(read):
    assert [row.line for row in read('nome,churn\n"Ana\nLima",Sim\nRui,Não\n').rows] == [2, 4]


@pytest.mark.parametrize("end", ["", ","], ids=["plain", "every-row-ends-in-a-separator"])
def test_a_row_shifted_into_a_blank_last_cell_is_noticed(read, end):
    table = read(f"churn,mensal,total\n1,29.85,60{end}\n0,29,85,{end}\n0,10,{end}\n")
    assert [row.line for row in table.rows if row.surplus] == [3]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@given(
    st.lists(st.sampled_from(["Conceição", "É", "AÇÚCAR", "nº 1", "m²", "½", "“a”", "€", "IRMÃ"]), min_size=1)
)
def test_what_excel_and_notepad_save_is_read_without_being_named(tmp_path_factory, encoding, names):
    path = tmp_path_factory.getbasetemp() / "saved.csv"
    path.write_text("nome;churn\r\n" + "".join(f"{name};1\r\n" for name in names), encoding=encoding)
    assert read_table(path, expected=["churn"]).cells(0) == names


def test_a_rarer_encoding_is_named(read):
    assert read("nome;churn\nJoão;Não".encode("mac-roman"), encoding="mac-roman").cells(0) == ["João"]


def workbook(*rows, **edits):
    """Each edit names a part, and gives what to replace in it."""
    book, saved, edited = Workbook(), io.BytesIO(), io.BytesIO()
    for row in (("nome", "churn"), *rows):
        book.active.append(row)
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(edited, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode()
            if edit := edits.get(Path(name).stem):
                text, times = re.subn(*edit, text)
                assert times
            new.writestr(name, text)
    return edited.getvalue()


def test_a_formula_gives_its_saved_result_even_a_blank_one(read):
    saved = (r'"><f>A2</f><v ?/?>(</v>)?', '" t="str"><f>A2</f><v></v>')
    assert read(workbook(["Ana", "=A2"], sheet1=saved), "t.xlsx").rows[0].cells == ("Ana", "")
    saved = (saved[0], '"><f>A2</f><v>1</v>')
    assert read(workbook(["Ana", "=A2"], sheet1=saved), "t.xlsx").rows[0].cells == ("Ana", 1)


@pytest.mark.parametrize(
    ("row", "edits", "cause"),
    [
        (["Ana", "=1+1"], {}, "B2 holds a formula that was never calculated"),
        (["Ana", 1], {"sheet1": ('<row r="2"', '<row r="2000000000"')}, "limit of 500,000 rows"),
        (["Ana", 1], {"sheet1": ('t="n"><v>1<', 't="s"><v>99<')}, "not a readable workbook"),
        (["Ana", 1], {"styles": ("</cellXfs>", "<xf/>" * 300_000 + "</cellXfs>")}, "300,000 styles"),
    ],
    ids=["uncomputed", "far-row", "missing-string", "styles"],
)
def test_an_unusable_workbook_is_refused_with_its_cause(read, row, edits, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(workbook(row, **edits), "t.xlsx")


def test_trailing_separators_in_a_header_widen_no_row(read):
    table = read("nome,churn" + "," * 600 + "\nAna,1\nRui,0,,nota\n")
    assert [row.cells for row in table.rows] == [("Ana", "1", ""), ("Rui", "0", "nota")]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", {}, "empty"),
        ("nome,churn\n", {}, "no rows"),
        ("Churn,churn\n1,0\n", {}, "same name"),
        ('nome,churn\nAna,1\n"Rui,0\nEva,1\n', {}, "line 3: a quote"),
        ("nome,churn\nA,1\n", {"encoding": "klingon"}, "not a text encoding"),
        ("nome,churn\nA,1\n", {"name": "t.xlsx"}, "not a readable workbook"),
        ("nome,churn\nA,1\n", {"name": "t.xls"}, "save it as .xlsx"),
        ('[\n {"nome": "Ana", "churn": 1}\n]', {}, "this is JSON"),
        ("nome,churn\nAna\0,1\n", {}, "line 2: holds a NUL"),
        ("<html><table><tr><td>churn", {}, "this is HTML"),
        (b"PK\x03\x04\x14\x00", {}, "must end in .xlsx"),
        ("nome,churn\nConceição,1\n".encode("mac-roman"), {}, "not UTF-8, UTF-16 or Windows-1252"),
        ("nome,churn\nJoão,1\n".encode("cp1252"), {"encoding": "utf-8"}, "leave out --encoding"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(read, content, options, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content, **options)


@pytest.mark.parametrize(
    ("module", "limit"),
    [(reading, name) for name in ("MAX_ROWS", "MAX_COLUMNS", "MAX_CELLS")]
    + [(sheets, "MAX_BYTES"), (sheets, "MAX_LINE")],
)
def test_a_file_past_a_limit_is_refused(read, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(InvalidInput, match="limit"):
        read("nome,churn\nAna,1\nRui,0\n")


def test_a_workbook_is_read_from_the_one_sheet_that_holds_the_table(tmp_path):
    workbook, path = Workbook(), tmp_path / "t.xlsx"
    workbook.active.append(["Leia antes de usar"])

    def add(title):
        page = workbook.create_sheet(title)
        page.append(["nome", "churn"])
        page.append([title, 1])
        workbook.save(path)

    add("março")
    assert read_table(path, expected=["churn"]).rows[0].cells == ("março", 1)
    add("abril")
    with pytest.raises(InvalidInput, match=r"março, abril .* --sheet"):
        read_table(path, expected=["churn"])
    assert read_table(path, expected=["churn"], sheet="Abril").rows[0].cells == ("abril", 1)


@pytest.mark.parametrize("text", ["=1+1", "+55 41 99999-0001", "-2+3", "@SUM(A1)", "\t=1", "  =1", "＝1"])
def test_a_formula_is_written_as_text(tmp_path, text):
    write_table(tmp_path / "t.csv", [text], [[text]])
    with (tmp_path / "t.csv").open(encoding="utf-8", newline="") as file:
        assert list(csv.reader(file)) == [[f"'{text}"]] * 2
    write_table(tmp_path / "t.xlsx", [text], [[text]])
    assert [(cell.value, cell.data_type) for cell in load_workbook(tmp_path / "t.xlsx").active["A"]] == [
        (text, "s")
    ] * 2


def test_harmless_cells_are_left_alone():
    assert [safe_cell(cell) for cell in ("Ana", "-12,50", -3, None, "a=b")] == [
        "Ana",
        "-12,50",
        "-3",
        "",
        "a=b",
    ]


def test_a_failed_write_keeps_the_old_file(tmp_path):
    def rows():
        yield ["new"]
        raise OSError(28, "No space left on device")

    path = tmp_path / "t.csv"
    path.write_text("old")
    with pytest.raises(InvalidInput, match="No space"):
        write_table(path, ["a"], rows())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@given(st.text(alphabet='ab1,;"\n\t =\0é', max_size=60))
def test_any_text_is_a_table_or_a_clear_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text(content, encoding="utf-8")
    try:
        table = read_table(path, expected=["a"])
    except InvalidInput as error:
        assert str(path) in str(error)
    else:
        assert {len(row.cells) for row in table.rows} == {len(table.columns)}
