"""What the three learned readers look at. After a change here, refit: python -m scripts.weights."""

from collections.abc import Container, Sequence
from math import sqrt

from core.language.acts import Setting
from core.language.lexicon import first_names
from core.language.terms import terms
from core.language.tokens import Token, tokens

Features = dict[str, float]


def _window(said: Sequence[Token], at: int, reach: int) -> dict[int, str]:
    inside = range(len(said))
    return {n: said[at + n].word if at + n in inside else "|" for n in range(-reach, reach + 1)}


def _shape(token: Token, common: Container[str]) -> str:
    if not token.word[0].isalpha():
        return token.word
    kind = "name" if token.word in first_names() else "common" if token.word in common else "rare"
    return kind + "^" * token.text.istitle()


def _asked(question: str) -> list[str]:
    opening = [token.word for token in tokens(question)[:2]]
    return [" ".join(opening), *(term.key for term in terms(question)[:5])] if question else []


def of_gap(said: Sequence[Token], at: int, setting: Setting, common: Container[str]) -> Features:
    """For whether a clause starts at this token."""
    w = _window(said, at, 3)
    before, after = _shape(said[at - 1], common), _shape(said[at], common)
    names = [f"{n}={word}" for n, word in w.items()]
    names += [f"{n}:{w[n]} {w[n + 1]}" for n in range(-3, 3)]
    names += [f"{n}::{w[n]} {w[n + 1]} {w[n + 2]}" for n in range(-3, 2)]
    names += [f"{n}~{w[n][-3:]}" for n in (-1, 0, 1)]
    names += [f"{before}>{w[0]}", f"{w[-1]}>{after}", f"{before}>>{after}", f"{w[0]}+{w[1][-2:]}"]
    names += [f"{setting} {name}" for name in (w[0], f"<{w[-1]}", before, f"at{min(at, 4)}")]
    spoken = [token.word for token in said[max(0, at - 7) : at] if not token.is_mark]
    mark = w[-1] if said[at - 1].is_mark else ""
    names += [f"{mark} before {' '.join(spoken[-size:])}" for size in (1, 2)]
    names += [f"{mark} then {name}" for name in (w[0], f"{w[0]} {w[1]}", f"{w[0]} {w[2]}", after)]
    names += [f"behind {word}" for word in spoken] + [
        f"ahead {token.word}" for token in said[at + 1 : at + 5]
    ]
    names += [f"left{min(len(said) - at, 5)}", f"first {said[0].word} {min(at, 5)}"]
    return dict.fromkeys(names, 1 / sqrt(len(names)))


def of_clause(
    said: Sequence[Token], span: range, setting: Setting, question: str, common: Container[str]
) -> Features:
    own = said[span.start : span.stop]
    spoken = [token for token in own if not token.is_mark] or own
    parts = [token.word for token in spoken]
    shapes = [_shape(token, common).rstrip("^") for token in spoken]
    # Rare words give way to their shape, so that a pattern learned in one trade holds in another.
    frame = [
        "^",
        *(word if shape == "common" else shape for word, shape in zip(parts, shapes, strict=True)),
        "$",
    ]
    size, marks = f"size{min(len(parts), 7)}", [token.word for token in own if token.word in "?!*"]
    wording = [*parts, *(" ".join(frame[n : n + k]) for k in (2, 3) for n in range(len(frame) - k + 1))]
    wording += [f"{frame[n]} _ {frame[n + 2]}" for n in range(len(frame) - 2)]
    wording += [f"={term.key}" for term in terms(" ".join(token.text for token in spoken))]
    letters = [
        f"'{padded[n : n + 4]}" for word in parts for padded in [f"<{word}>"] for n in range(len(word) - 1)
    ]
    before = [token.word for token in said[: span.start] if not token.is_mark][-2:]
    around = [size, *marks, f"<{' '.join(before[-1:])}", f"<<{' '.join(before)}"]
    around += ["last" if span.stop == len(said) else f">{said[span.stop].word}"]
    waiting = [f"{setting} {name}" for name in ("", size, *marks, *set(shapes), f"^{frame[1]}", *parts[:6])]
    waiting += [f"{asked}? {name}" for asked in _asked(question) for name in ("", shapes[0])]
    features: Features = {}
    for names, share in ((wording, 1.0), (letters, 0.7), (around, 0.4), (waiting, 0.7)):
        features |= dict.fromkeys(names, share / sqrt(len(set(names)) or 1))
    return features


def of_word(
    said: Sequence[Token], at: int, span: range, act: str, question: str, common: Container[str]
) -> Features:
    """For whether this token is part of a value, a name or a company. `act` is its clause's."""
    own = said[span.start : span.stop]
    at -= span.start
    w, shape = _window(own, at, 2), _shape(own[at], common)
    near = [_shape(own[n], common) if 0 <= n < len(own) else "|" for n in (at - 1, at + 1)]
    local = [f"{n}={word}" for n, word in w.items()]
    local += [shape, f"{w[-1]}>{shape}", f"{near[0]}>>{shape}", f"{shape}<{w[1]}", f"{shape}<<{near[1]}"]
    names = [*local, *(f"{n}:{w[n]} {w[n + 1]}" for n in range(-2, 2)), f"{w[-2]} {w[-1]}>{shape}"]
    names += [f"{near[0]} {w[0]} {near[1]}", f"~{w[0][-3:]}", f"from {own[0].word} {min(at, 4)}"]
    names += [f"{near[0]} {shape} {near[1]} {len(own) <= 3}"]
    names += [f"{act} {name}" for name in ("", f"size{min(len(own), 6)} {min(at, 3)}", *local)]
    asked = _asked(question)
    names += [f"{key}? {name}" for key in asked for name in (act, shape, w[0], f"<{w[-1]}", f"<<{w[-2]}")]
    for offset in (-2, -1, 0, 1):
        if any(term.key in asked for term in terms(w[offset])):
            names.append(f"{act} asked{offset}")
    return dict.fromkeys(names, 1 / sqrt(len(names)))
