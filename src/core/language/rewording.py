"""Whether an edit says something else, or only mends a slip."""

import re

from rapidfuzz.fuzz import ratio

from core.domain.text import words

_A_SLIP_MENDED = 75  # Of 100: how alike two spellings of one word are.
_MOST_COMPARED = 200  # Words.


def is_reworded(before: str, text: str) -> bool:
    old, new = (words(said)[:_MOST_COMPARED] for said in (before, text))
    if re.findall(r"\d+", before) != re.findall(r"\d+", text) or ("nao" in old) != ("nao" in new):
        return True
    added = (word for word in new if len(word) > 3)
    return any(all(ratio(word, other) < _A_SLIP_MENDED for other in old) for word in added)
