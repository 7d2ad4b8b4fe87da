"""Reads a question in the catalogue's terms. Names and codes are exact things, so these are rules."""

import re
from collections.abc import Sequence
from functools import cache

from core.domain.products import Need
from core.domain.text import fold
from core.knowledge.products import wording
from core.knowledge.products.index import ON_SALE, ProductIndex
from core.knowledge.products.quantities import Numbers
from core.knowledge.products.question import Question, Words, is_idle
from core.knowledge.products.wording import COLOURS, CONTAINERS, SIZES, UNITS, key_of
from core.language.lexicon import groups
from core.language.numbers import NUMBER, value_of
from core.language.spelling import usual
from core.language.terms import singular, terms
from core.language.weights import readers

LONGEST_CODE = 6  # Runs of letters or digits.
_MOST_WORDS = 60
_MOST_GUESSES = 8  # Spellings looked up for one question.
_SPELLED = re.compile(NUMBER)
_HALF = re.compile(r"\bmei[oa] (?=kg|[kq]u?ilo|metro|litro)")
_DOZENS = re.compile(r"\b(meia|uma|\d{1,3}) +duzias?")
_SIGNS = {
    "cheapest": r"mais (?:barat\w+|em conta|economic\w+)|menor (?:preco|valor)",
    "dearest": r"mais car[oa]s?|maior (?:preco|valor)",
    "both": r"[oa]s 2|amb[oa]s|(?:de |da |fica )?tudo(?! bem| bom| certo)|o total",
    "more": r"mais (?:opc|model|algum)\w*|(?:ver|tem|mostra|quais) mais(?= \?| $)|outr[oa]s(?: opc\w+)?",
    "other": r"outr[oa](?: opcao)?",
    "this": r"[dn]?ess[ea]s?|d?este|desta|d?isso|d?el[ea]s?",
    "ordinal": r"(?:^ |d[oa] |(?<= [oa] ))(?:primeir|segund|terceir|ultim)[oa]"
    r"|(?<= [oa] )(?:quart|quint)[oa](?= \W| $)",
}
_SIGN = re.compile(
    "|".join(f"(?P<{name}>(?:(?<= )|^)(?:{pattern})(?= ))" for name, pattern in _SIGNS.items())
)
_WHOLE_LIST = re.compile(
    r" (?:(cardapio|catalogo|menu)s?|(?:tabela|lista) (?:de|dos|com os) (?:preco|valor|produto)\w*"
    r"|(?:quais|que) (?:sao )?(?:os )?produtos|que (?:e que )?(?:voces? )?(?:vendem?|tem)(?= \?| $))(?= )"
)
_PLACES = {"primeir": 1, "segund": 2, "terceir": 3, "quart": 4, "quint": 5, "ultim": -1}
_BEFORE_AN_AMOUNT = ("de", "e", "em", "uns", "r", "quero", "levar", "fica", "ficam")
_BEFORE_A_THING = ("", "a", "da", "de", "uma", "tem", "vende", "vendem")
_CODE_WORDS = ("codigo", "cod", "ref", "referencia", "sku", "ean")


def words_of(text: str, index: ProductIndex) -> list[str]:
    def in_digits(number: re.Match[str]) -> str:
        is_word = number[0] in ("um", "uma", "meio", "meia", "cento") or not re.search("[a-z]", number[0])
        return number[0] if is_word else f" {value_of(number[0]):f} ".replace(".", ",")

    text = _SPELLED.sub(in_digits, _HALF.sub("0,5 ", fold(text).replace("\n", " ; ")))
    if "duzia" not in index:
        text = _DOZENS.sub(lambda dozens: str(int(12 * value_of(dozens[1]))), text)
    halves = (index.models.get(piece, (piece,)) for piece in wording.pieces(text)[:_MOST_WORDS])
    pieces, words = [half for piece in halves for half in piece], []
    spans = (range(at, at + size) for at in range(len(pieces)) for size in range(2, LONGEST_CODE + 1))
    coded = {at for span in spans if "".join(pieces[span.start : span.stop]) in index.codes for at in span}
    coded |= {at + half for at in range(len(pieces)) if _is_a_model(pieces, at, index) for half in (0, 1)}
    for at, piece in enumerate(pieces):
        is_ours = not piece.isalpha() or (key_of(piece) in index and (len(piece) > 2 or piece in SIZES))
        if piece == "pro":
            is_ours = _is_pro(pieces, at, index)
        words += [piece] if is_ours or piece in UNITS or at in coded else usual(piece).split()
    return words


def _is_pro(words: Sequence[str], at: int, index: ProductIndex) -> bool:
    """As in "14 Pro", and not the "para o" of "capa pro 14" or "aro 14 pro Gol"."""
    before, after = (key_of(words[p]) if 0 <= p < len(words) else "" for p in (at - 1, at + 1))
    if not (before[:1].isdigit() or before in index.named):
        return False
    if not after[:1].isalnum() or after in wording.EDITIONS or after in COLOURS:
        return True
    named = set(index.words.get(before, ())) & set(index.words.get("pro", ()))
    is_of_a_model = bool(named) or (before[:1].isdigit() and "pro" in index.named)
    return is_of_a_model and after not in (*index.heads, "meu", "seu", "nosso") and before not in index.heads


def _is_a_model(words: Sequence[str], at: int, index: ProductIndex) -> bool:
    halves = tuple(words[at : at + 2])
    return index.models.get("".join(halves)) == halves


def question_of(words: Sequence[str], index: ProductIndex) -> Question:
    question, line = Question(words=list(words)), f" {' '.join(words)} "
    whole_list = _WHOLE_LIST.search(line)
    if whole_list and whole_list[1] not in index.heads:  # A print shop sells menus.
        question.names_the_list, line = whole_list[0].strip(), line.replace(whole_list[0], "", 1)
    for sign in _SIGN.finditer(line):
        question.signs.add(sign.lastgroup or "")
        question.place = question.place or next((n for stem, n in _PLACES.items() if stem in sign[0]), 0)
    rest = _SIGN.sub(lambda sign: " desse " if sign["this"] else " ", line).split()
    _Parser(_from_the_lead(rest, index), index, question).run()
    return question


def _from_the_lead(words: list[str], index: ProductIndex) -> list[str]:
    """Whatever leads up to "preciso de" is background, unless a product opens the message."""
    heads = [at for at, word in enumerate(words) if key_of(word) in index.heads]
    leads = (at for at, word in enumerate(words) if word in wording.LEADS)
    start = max((at for at in leads if any(at < head < at + 5 for head in heads)), default=0)
    return words if heads and heads[0] < min(start, 3) else words[start:]


class _Parser(Words):
    _guesses = 0

    def run(self) -> None:
        at, self._numbers = 0, Numbers(self._words, self._index, self._question)
        while at < len(self._keys):
            at += self._code(at) or self._numbers.take(at) or self._joined(at) or self._word(at)

    def _code(self, at: int) -> int:
        announced = self._key(at - 1) in _CODE_WORDS
        for size in range(min(LONGEST_CODE, len(self._words) - at), 0, -1):
            parts = self._words[at : at + size]
            code = wording.compact("".join(parts))
            is_whole = all(part[0].isalnum() and "," not in part for part in parts)
            if is_whole and code in self._index.codes and (announced or self._is_plainly(code, at, size)):
                self._question.coded += self._index.codes[code]
                return size
        if announced and any(key[:1].isdigit() for key in self._keys[at : at + 2]):
            self._question.unknown.append(self._words[at])
            self._question.signs.add("code")
            return len(self._words) - at
        return 0

    def _is_plainly(self, code: str, at: int, size: int) -> bool:
        """A year, a price or a size may be some product's code too."""
        if len(code) < 3 or self._numbers.bounds(at, 0):
            return False
        is_alone = size >= sum(key[0].isalnum() and not is_idle(key) for key in self._keys)
        if code.isdigit():
            is_an_amount = self._key(at - 1) in _BEFORE_AN_AMOUNT or self._key(at + 1) in ("desse", "real")
            return len(code) > 7 or (size == 1 and not is_an_amount and (is_alone or len(code) > 4))
        return not code.isalpha() or (is_alone and size > 1)

    def _joined(self, at: int) -> int:
        """Words that the list writes as one: "micro ondas", and "S10", whose 10 counts nothing."""
        if _is_a_model(self._words, at, self._index):
            self._question.needs += [Need((key,)) for key in self._keys[at : at + 2] if key in self._index]
            return 2
        whole = key_of("".join(self._words[at : at + 2]))
        are_words = len(self._key(at + 1)) > 2 and whole.isalpha() and not is_idle(self._keys[at])
        if are_words and len(whole) > 5 and whole in self._index:
            self._question.needs.append(Need((whole,)))
            return 2
        return 0

    def _word(self, at: int) -> int:
        index, question, word, key = self._index, self._question, self._words[at], self._keys[at]
        is_denied = self._key(at - 1) == "sem" or (self._key(at - 1), self._key(at - 2)) == ("aceite", "nao")
        is_a_variant = key in COLOURS or self._is_size(at)
        is_owned = self._key(at - 1) in ("meu", "minha") or (
            self._key(at - 1) in ("um", "uma") and self._key(at - 2) in ("tenho", "comprei")
        )
        if is_owned and key in index.heads and not question.needs:
            question.is_theirs = True
        if not word.isalnum() or key in _CODE_WORDS:
            pass
        elif key in wording.PAYMENTS and self._key(at - 1) in ("no", "em", "pelo", "via"):
            question.labelled |= key in index.labels  # "No cartão" is no memory card.
            question.aside |= key not in index.labels
        elif key in wording.EDITIONS and question.needs and (key == "pro" or self._key(at - 1)[:1].isdigit()):
            self._require(key, word)
        elif key == "pet" and not is_denied and (pets := sorted(p for p in wording.PETS if p in index)):
            question.needs.append(Need((key, *pets)))
        elif key in ("promocao", "oferta") and index.has_promotions:
            question.needs.append(Need(unit=ON_SALE))
        elif key not in index and index.is_label(key) and not is_denied:
            question.labelled = True
        elif is_idle(word) and not is_a_variant and not self._is_thing(at):
            question.wishes += [Need((key,))] * (key in index and not wording.ASKING.isdisjoint((key, word)))
        elif is_denied:
            self._require(f"-{key}", f"sem {word}")
        elif not is_a_variant and key not in index.heads and _is_everyday(word, key):
            question.wishes += [Need((key,))] * (key in index)
            is_of_buying = key in CONTAINERS or key in UNITS or word in wording.ORDERS
            question.aside |= key not in index and not is_of_buying
        elif key in index or is_a_variant:
            self._require(key, word)
        else:
            self._guess(word, key)
        return 1

    def _is_size(self, at: int) -> bool:
        """The "p" of "tinta p parede" is none."""
        key, after = self._keys[at], self._key(at + 1)
        return key in SIZES and not (
            key == "p" and after.isalpha() and len(after) > 3 and after not in COLOURS
        )

    def _is_thing(self, at: int) -> bool:
        key = self._keys[at]
        is_a_noun = len(key) > 3 or (key in wording.LIKE_GRAMMAR and self._key(at - 1) in _BEFORE_A_THING)
        return is_a_noun and key in self._index.heads and key not in wording.ASKING

    def _require(self, key: str, word: str) -> None:
        """A colour or a size that nothing has is still about a product."""
        if key in self._index or key in COLOURS or key in SIZES:
            self._question.needs.append(Need((key, *self._index.abbreviations(key))))
        else:
            self._question.unknown.append(word)

    def _guess(self, word: str, key: str) -> None:
        index, question = self._index, self._question
        self._guesses += 1
        halves = ((key[:cut], key[cut:]) for cut in range(1, len(key) - 2))
        pairs = (pair for pair in halves if all(h in index.named and (len(h) > 2 or h == "x") for h in pair))
        split = next(pairs, None)
        if short := index.abbreviations(key):
            question.needs.append(Need(short))
        elif _is_a_real_word(word) or self._guesses > _MOST_GUESSES:
            question.unknown.append(word)
        elif split:
            question.needs += [Need((half,)) for half in split]
        elif (found := index.spellings(key))[0]:
            question.needs.append(Need(found[0]))
            question.guessed |= not found[1]
        else:
            question.unknown.append(word)


def _is_everyday(word: str, key: str) -> bool:
    is_slight = len(word) == 1 or key in CONTAINERS or key in UNITS or word in wording.ORDERS
    return is_slight or all(term.everyday or term.key == "?preco" for term in terms(word))


def _is_a_real_word(word: str) -> bool:
    """It is then no slip of the thumb: whoever asks for "cerveja" does not want "cereja"."""
    return word in readers().common or singular(word) in _lexicon()


@cache
def _lexicon() -> frozenset[str]:
    lists = (groups(name) for name in ("kinds.txt", "families.txt", "synonyms.txt"))
    return frozenset(word for lines in lists for head, members in lines for word in (head, *members))
