"""Finds the customer's name and company in what they write."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from core.agents.local.language import known_words, plain, term_of, word_set
from core.domain.text import fold

_WORD = r"[^\W\d_][\w'’\-]{0,30}"
_SAYS_NAME = re.compile(
    r"\b(?:(?P<sure>meu nome (?:é|eh|e)|me chamo|pode me chamar de|nome:)"
    r"|(?:eu )?sou|aqui (?:é|eh|e)|quem fala (?:é|eh|e)|^(?P<reply>é|eh))\s+(?:[oa]\s+)?(?:(?:dra?|sra?|dona"
    r"|seu)\.?\s+)?",
    re.IGNORECASE,
)
_NAME = re.compile(rf"{_WORD}(?: (?:d[aeo]s? )?{_WORD}){{0,4}}")
_SAYS_COMPANY = re.compile(
    r"\b(?:(?P<sure>(?:minha |a )?empresa(?: (?:é|eh|e|se chama)(?: [oa])?\b|:)|da empresa|represento [oa])"
    r"|(?:sou|somos|falo|aqui (?:é|e)) d[ao]|trabalho n[ao]|empresa)\s+",
    re.IGNORECASE,
)
_AFTER_NAME = re.compile(
    r"(?: aqui)?[\s,.\-–/]*(?:e )?(?P<link>(?:sou |falo )?d[ao] (?:empresa )?|trabalho n[ao] |empresa:? )?",
    re.IGNORECASE,
)
_COMPANY = re.compile(r"[\w&'’\-]{1,30}(?: [\w&'’\-]{1,30}){0,5}")
_OPENING = re.compile(
    r"(?:(?:oi+e?|ol[aá]|opa|bom dia|boa tarde|boa noite|tudo bem|claro|sim|ok)\b[\s,.!?]*)*", re.IGNORECASE
)
_PRIVATE = re.compile(
    r"\b(?:(?:sou |[eé] )?pessoa f[ií]sica|n[aã]o tenho empresa|sem empresa|n[aã]o sou (?:de )?empresa)\b",
    re.IGNORECASE,
)
_PRIVATE_REPLY = re.compile(
    r"\b(?:sou |[eé] )?(?:particular|pf|aut[oô]nom[oa]|pra mim mesm[oa])\b", re.IGNORECASE
)
_OCCUPATION = re.compile(r"(?:ista|eir[oa]|[dts]ora?|[ae]nte|tet[oa]|ic[oa]|olog[oa]|ari[oa]|ad[oa])$")
_LINKS = frozenset({"de", "da", "do", "das", "dos"})
_SURNAMES = frozenset({"silva", "costa", "rocha", "cruz", "luz", "cunha", "mata", "conceicao", "santos"})


@dataclass(frozen=True, slots=True)
class Person:
    name: str | None
    company: str | None
    private: bool
    rest: str  # The message without the introduction.


def read_person(
    text: str, *, asked: str = "", strict: bool = False, is_business_word: Callable[[str], bool]
) -> Person:
    """`asked` is "nome" or "empresa" when the last reply asked for it, so that a bare answer counts.

    `strict` is for the answer to another question, where "sou da Vila Nova" names no company.
    """

    def is_new(word: str) -> bool:
        term = term_of(fold(word))
        return bool(term and fold(word) not in known_words() and not is_business_word(term.key))

    rest, private = (text, 0) if strict else _PRIVATE.subn("", text)
    if asked:
        rest, replied = _PRIVATE_REPLY.subn("", rest)
        private += replied
    name, company = None, None
    if found := _find_name(rest, is_new, bare=asked == "nome", strict=strict):
        name, start, end = found
        link = _AFTER_NAME.match(rest, end)
        if link and (link["link"] or (asked and "?" not in rest)):
            company = _company_at(rest, link.end(), sure=bool(link["link"]))
            if company and not link["link"] and not _looks_like_company(company, rest[link.end() :], is_new):
                company = None
            end = link.end() + len(company) if company else end
        rest = f"{rest[:start]} {rest[end:]}"
    if not company and (cue := _SAYS_COMPANY.search(rest)) and (cue["sure"] or not strict):
        company = _company_at(rest, cue.end(), sure=bool(asked))
        if company and (asked or _is_proper(company, rest) or (cue["sure"] and is_new(company.split()[0]))):
            rest = f"{rest[: cue.start()]} {rest[cue.end() + len(company) :]}"
        else:
            company = None
    if asked == "empresa" and not company and not name and "?" not in rest:
        bare = re.sub(r"^(?:(?:é|e|d?[ao]) )+", "", rest.strip(), flags=re.IGNORECASE)
        if (whole := _company_at(bare, 0, sure=True)) and _looks_like_company(whole, bare, is_new):
            company, rest = whole, ""
    return Person(name and _titled(name), company and _titled(company), bool(private), rest.strip(" ,.-\n"))


def familiar_names() -> frozenset[str]:
    """The ones that are read as names however they are typed."""
    return _SURNAMES | word_set("first_names.txt")


def _find_name(
    text: str, is_new: Callable[[str], bool], *, bare: bool, strict: bool
) -> tuple[str, int, int] | None:
    opening = _OPENING.match(text)
    start = opening.end() if opening else 0
    cues = (
        cue for cue in _SAYS_NAME.finditer(text) if cue["sure"] or (not strict and (bare or not cue["reply"]))
    )
    places = [(cue.start(), cue.end(), "sure" if cue["sure"] else "cued") for cue in cues]
    for begin, at, how in places if strict else [*places, (start, start, "bare")]:
        match = _NAME.match(text, at)
        if not match or not (name := _name_in(match[0].split(), is_new)):
            continue
        first, after = name.split()[0], text[at + len(name) :]
        listed = fold(first) in word_set("first_names.txt")
        proper = is_new(first) and _is_proper(first, text)
        if how == "sure":
            accepted = True
        elif how == "cued":
            accepted = listed or (proper and not _OCCUPATION.search(fold(first)))
        elif bare:
            alone = not after.strip(" .!") and len(name.split()) <= 3 and "?" not in text
            accepted = listed or (
                is_new(first) and (alone or (proper and bool(re.match(r",| d[ao] ", after))))
            )
        else:
            accepted = listed and bool(re.match(r" aqui\b|,? d[ao] [A-ZÀ-Ú]", after))
        if accepted:
            return name, begin, at + len(name)
    return None


def _name_in(parts: list[str], is_new: Callable[[str], bool]) -> str:
    kept: list[str] = []
    for position, word in enumerate(parts):
        folded = fold(word)
        following = fold(parts[position + 1]) if position + 1 < len(parts) else ""
        if folded in _LINKS:
            # "Ana da Silva" is one name, and "Ana da Agrosul" is a name and a company.
            if not kept or (folded in ("da", "do") and following not in _SURNAMES):
                break
        elif not (folded in word_set("first_names.txt") or folded in _SURNAMES or is_new(word)):
            break
        if kept and folded not in _LINKS and kept[0].istitle() and word.islower():
            break
        kept.append(word)
    return " ".join(kept[:-1] if kept and fold(kept[-1]) in _LINKS else kept)


def _company_at(text: str, start: int, *, sure: bool) -> str | None:
    match = _COMPANY.match(text, start)
    kept: list[str] = []
    parts = match[0].split() if match else []
    for position, word in enumerate(parts):
        joins = fold(word) in (*_LINKS, "e") and position + 1 < len(parts)
        if joins and kept and (parts[position + 1][0].isupper() or (kept[0].islower() and word != "e")):
            kept.append(word)
            continue
        is_grammar = not word.istitle() and plain(word) in word_set("grammar_words.txt")
        if is_grammar or (kept and kept[-1][0].isupper() and word.islower() and not sure):
            break
        kept.append(word)
    return " ".join(kept) or None


def _looks_like_company(company: str, text: str, is_new: Callable[[str], bool]) -> bool:
    whole = not text[len(company) :].strip(" .!")
    first = plain(company).split()[:1]
    is_request = not first or first[0] in word_set("grammar_words.txt") or first[0].startswith("orcament")
    return whole and not is_request and any(word.istitle() or is_new(word) for word in company.split())


def _is_proper(word: str, text: str) -> bool:
    return word[0].isupper() and not text.isupper()


def _titled(name: str) -> str:
    if not name.islower() and not (name.isupper() and len(name) > 4):
        return name
    return " ".join(word.lower() if fold(word) in _LINKS else word.capitalize() for word in name.split())
