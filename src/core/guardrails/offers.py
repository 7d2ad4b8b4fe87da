"""Replies that say the business does or has something which it does not."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from core.domain.products import Product
from core.domain.text import shorten
from core.guardrails.figures import aligned
from core.guardrails.naming import Names, shared_by
from core.guardrails.statements import stated
from core.language.terms import keys, kinds, terms

_CLAUSE = re.compile(r"(?:(?!,? (?:mas|porem|so que) )[^.!?\n;]|\.(?=\S))+[.!?]?")
_DENIES = re.compile(r"\b(?:nao|nem|nunca|exceto|infelizmente)\b")
_REFUSES = re.compile(r"\bnao (?:\w+mos|faco|vendo|mexo|trabalho|atendo|tenho)\b")
_CLAIM = re.compile(
    r"\b(?:fazemos|oferecemos|realizamos|vendemos|prestamos|trabalhamos com|dispomos de|temos"
    r"|cuida(?:mos)? d[eao]|a gente (?:faz|tem|vende|trabalha com)|(?P<verb>\w{3,}[aei]mos))\b"
    r"(?P<yes>(?:,? (?:sim|tambem))*,?)(?P<what>[^,:(]*)"
)
_YES = re.compile(r"^\W*(?:\w+,? ){0,4}sim\b")
_OBJECT_WORDS = 6
_ANY_SERVICE = {"servic", "produt", "atend", "trabalh"}
_NO_OFFER = re.compile(
    r"(?:precis|ped|recomend|suger|indic|agradec|lament|sent|esper|cobr|abr|fech|funcion|fic|est|pod|confirm"
    r"|combin|avis|inform|consegu|dev|parcel|divid|calcul|consider|cont|us|orient|refaz|dess|minh|ultim|proxim"
    r"|minim|maxim|otim|pessim|emprest|acresc)[aeio]?mos"
)
_DETAIL = re.compile(r" (?:por|a partir|em ate|com|sem|que|quando|para|pra|se|n[oa]s?|em) ")
_IN_STOCK = re.compile(
    r"\b(?:temos|tem sim|estoque|disponive(?:l|is)|pronta entrega|pode (?:vir )?(?:buscar|retirar))\b"
)
_NOT_IN_STOCK = re.compile(
    r"\b(?:nao|nem|sem estoque|esgot\w+|acab\w+|em falta|indisponive\w+|quando|assim que)\b"
)


def unoffered(reply: str, asked: str, sources: Sequence[str], excluded: Sequence[str]) -> list[str]:
    """Each clause that claims a service which is `excluded`, or which no source names."""
    claims = [(clause, claim) for clause in _affirmed(reply) for claim in _claims(clause, asked)]
    agreed = [clause for clause in _affirmed(reply) if _YES.search(aligned(clause))][:1]
    if not claims and not agreed:
        return []
    offered, denied = (frozenset[str]().union(*side) for side in zip(*map(_sides, sources), strict=True))
    refused = denied.union(*map(keys, excluded)) - offered

    def is_known(key: str) -> bool:
        return key in offered or not offered.isdisjoint(kinds().get(key, ()))

    def lacks(claim: str) -> bool:
        things = _things(_DETAIL.split(f"{claim} ")[0])[:2]
        is_meant = "tambem" in claim or not keys(asked).isdisjoint(things)
        first = keys(" ".join(claim.split()[:_OBJECT_WORDS])) - _ANY_SERVICE
        return bool(first & refused) or bool(things and is_meant and not any(map(is_known, things)))

    lacking = [clause for clause, claim in claims if lacks(claim)]
    # "Sim" agrees to what is refused if the reply goes on about it, or nothing else was asked for.
    if wanted := (keys(asked) & refused) - _ANY_SERVICE:
        is_all = (
            bool(claims) and not any(map(is_known, _things(asked))) and not _DENIES.search(aligned(reply))
        )
        lacking += agreed * (is_all or any(keys(clause) & wanted for clause in _affirmed(reply)))
    return list(dict.fromkeys(shorten(clause, 120) for clause in lacking))


def _affirmed(text: str) -> Iterator[str]:
    folded = aligned(text)
    for clause in _CLAUSE.finditer(folded):
        if not clause[0].endswith("?") and not _DENIES.search(clause[0]):
            yield text[clause.start() : clause.end()].strip()


@lru_cache(maxsize=1024)
def _sides(source: str) -> tuple[frozenset[str], frozenset[str]]:
    """Its words, and apart from them those that follow "não fazemos" or are listed under it."""
    offered: set[str] = set()
    denied: set[str] = set()
    under_denial = False
    for line in aligned(source).splitlines():
        if line.startswith("#") or line.rstrip().endswith(":"):
            under_denial = bool(_REFUSES.search(line))
        for clause in _CLAUSE.findall(line):
            said, *refused = ("", clause) if under_denial else _REFUSES.split(clause, maxsplit=1)
            offered |= keys(said)
            denied.update(*map(_things, refused))
    return frozenset(offered), frozenset(denied)


def _claims(clause: str, asked: str) -> Iterator[str]:
    """What each "fazemos" is said of. A bare "fazemos, sim" is of what was asked."""
    folded = aligned(clause)
    for claim in _CLAIM.finditer(folded):
        if not _NO_OFFER.fullmatch(claim["verb"] or ""):
            is_bare = "sim" in folded and not claim["verb"] and not folded[claim.end("yes") :].strip(" .!")
            also = "tambem " * ("tambem" in folded)
            yield aligned(asked) if is_bare else f"{also}{claim['verb'] or ''} {claim['what']}"


def _things(text: str) -> list[str]:
    return [term.key for term in terms(text) if term.is_subject and not term.key[0].isdigit()]


def sold_out(reply: str, asked: str, products: Sequence[Product]) -> list[str]:
    """Each clause that calls a product available, where those that it may mean are all sold out."""
    if not any(product.sold_out for product in products):
        return []
    names = [(product, _names(product.line)) for product in products]
    found = []
    for clause in _CLAUSE.finditer(folded := aligned(reply)):
        if (
            _IN_STOCK.search(clause[0])
            and not _NOT_IN_STOCK.search(clause[0])
            and not clause[0].endswith("?")
        ):
            said, meant = reply[clause.start() : clause.end()], names
            # A clause that names none of them is about what was said before it.
            for text in (said, folded[: clause.start()], asked):
                scores = [len(shared_by(_names(text) - keys("estoque disponível"), own)) for _, own in meant]
                meant = [pair for pair, score in zip(meant, scores, strict=True) if score == max(scores)]
            found += [shorten(said, 120)] * all(product.sold_out for product, _ in meant)
    return found


def _names(text: str) -> Names:
    return stated(text).names
