import re
import sys

import pytest

from benchmarks.quality.__main__ import main
from core.domain.errors import InvalidInput


def test_quality_scores_the_given_data_and_fails_on_a_miss(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["quality", str(tmp_path)])
    with pytest.raises(InvalidInput, match=r"b2w-reviews\.csv"):
        main()
    (tmp_path / "pt-br").mkdir()
    (tmp_path / "pt-br/faquad-questions.txt").write_text("Quando abre?\n")
    (tmp_path / "pt-br/b2w-reviews.csv").write_text("text,stars\n" + "gostei,5\n" * 2 + "regular,1\n" * 2)
    with pytest.raises(SystemExit, match="1"):
        main()
    output = capsys.readouterr().out
    assert re.search(r"one-star reviews \| \*\*0\.0%, missed\*\* \| 0 of 1 \| at least 25%", output)
    assert all(row in output for row in ("Invented figures", "Guard time"))
