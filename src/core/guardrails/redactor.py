"""Swaps the people in a conversation for invented ones, so that it can be shared and still replays."""

import itertools
import re
from collections.abc import Container, Sequence

from core.domain.text import fold, words
from core.guardrails.addresses import EMAIL, PIX_KEY
from core.guardrails.aliases import Aliases, cased_like
from core.guardrails.documents import canonical, find_documents, with_check_digits
from core.guardrails.particulars import Particulars, respelled, streets

# Each is in the lexicon, so that a replay reads it as a name.
_FIRST_NAMES = (
    "Alex", "Dani", "Cris", "Duda", "Rafa", "Gabi", "Leo", "Jean", "Michel", "Kelly",
    "Bruno", "Camila", "Diego", "Elisa", "Felipe", "Helena", "Igor", "Laura",
)  # fmt: skip
_SURNAMES = (
    "Albuquerque", "Bittencourt", "Camargo", "Dornelles", "Gouveia", "Lacerda", "Meireles", "Noronha",
    "Costa", "Rocha", "Cunha", "Cruz", "Mata", "Santos", "Silva",
)  # fmt: skip
_PARTICLES = frozenset({"de", "da", "do", "das", "dos", "e"})
# Words that follow "sou" or share a profile name with a person's own, and name nobody.
_NOT_NAMES = frozenset(
    words(
        "a o as os um uma eu me meu minha seu sua nao sim que com sem para pra por em no na aqui mas ja so "
        "muito mesmo mesma sou tenho quero queria preciso gostaria estou to trabalho moro falo vim pode "
        "tudo bom boa oi ola obrigado obrigada cliente dono dona responsavel titular gerente mae pai filho "
        "filha esposa marido pessoa empresa medico medica pesquisador pesquisadora produtor produtora "
        "professor professora aluno aluna estudante veterinario veterinaria assistente atendente virtual "
        "novo nova dr dra sr sra prof senhor senhora doutor doutora cpf cnpj telefone email esta errado "
        "sujo particular ltda unico unica proprio propria paciente socio socia favor se chama "
    )
)
_NAME = r"[^\W\d_]{2,24}(?: [^\W\d_]{1,24}){0,5}"
_INTRODUCTION = re.compile(
    r"\b(?:(?P<sure>meu nome(?: completo)?(?: [eé]h?|:)|me chamo|pode me chamar de|nome:|\"nome\": ?\")"
    rf"|sou [oa]|aqui (?:quem fala )?[eé] [oa]|(?P<loose>sou|aqui [eé])) ?(?<![^\W_])(?=(?P<name>{_NAME}))",
    re.I,
)
_SOMEONE_ELSE = re.compile(
    r"\b(?:m[aã]e|pai|filh[oa]|espos[oa]|marido|mulher|irm[aã]o?|av[oóô]|net[oa]|ti[oa]|prim[oa]|sogr[oa]"
    r"|sobrinh[oa]|cunhad[oa]|genro|nora|namorad[oa]|noiv[oa]|vizinh[oa]|amig[oa]|s[oó]ci[oa]|chefe|titular"
    r"|paciente|dona|sra?|dra?|nome d[eoa]|(?P<sure>se chama|chamad[oa] de))"
    rf"[,.:]? (?:[eé] )?(?:[oa] )?(?=(?P<name>{_NAME}))",
    re.I,
)
_CAPITALISED = re.compile(
    rf"(?<=[\w,] )(?<!São )(?<!Sao )(?<!Sant[ao] )(?=[A-ZÀ-Ý][a-zà-ÿ])(?=(?P<name>{_NAME}))"
)
_ADDRESSING = re.compile(
    r"\b(?:ola|oi|bom dia|boa tarde|boa noite|obrigad[oa]|prazer|chamo|nome eh?|sou [oa]|aqui e [oa]),? $"
)
_ESCAPE = re.compile(r"\\u(00[c-fC-F][0-9a-fA-F])")
_PHONE = (
    r"(?<![\w$])(?<!\d[.,])(?:\+?55[ -]?)?(?:\(0?[1-9]{2}\) ?|0?[1-9]{2}[ .-]?)?"
    r"(?:9[ .]?)?[2-9]\d{3}[ .-]?\d{4}(?!\w|[.,]\d)|\+\d{10,15}\b"
)
_PIECE = re.compile(rf"(?P<email>{EMAIL})|(?P<pix>{PIX_KEY})|(?P<phone>{_PHONE})")
_WORD = re.compile(r"[^\W\d_]+")
_YEARS = re.compile(r"(?:19|20)\d\d[ -](?:19|20)\d\d")
# The values of a reply's header that the dispatcher reads, and every key.
_STRUCTURE = re.compile(
    r'("(?:segment|intent|handoff_reason|packages)" ?: ?(?:"\w{0,60}"|\[[^\[\]]{0,600}\])'
    r'|"\w{1,60}" ?:|\\[nrt])'
)


class Redactor:
    """The same person, place, company or number gets the same stand-in in every text."""

    def __init__(
        self,
        names: Sequence[str],
        keep: Sequence[str] = (),
        familiar: Container[str] = (),
        *,
        companies: Sequence[str] = (),
        year: int = 9999,
    ) -> None:
        """A stand-in is among the `familiar` names only if the real one is, so that both are read alike."""
        self._familiar = familiar
        kept = "\n".join(keep)
        self._kept_words = frozenset(words(kept))
        self._kept = {fold(address) for address in re.findall(f"{EMAIL}|{PIX_KEY}", kept)}
        self._kept |= {canonical(phone)[-8:] for phone in re.findall(_PHONE, kept)}
        self._kept |= {canonical(match[0]) for _, match in find_documents(kept)}
        self._names: dict[str, str] = {}
        self._first_names: set[str] = set()
        self._full_names: set[tuple[str, str]] = set()
        self._emails: dict[str, str] = {}
        self._pix_keys: dict[str, str] = {}
        self._phones: dict[str, str] = {}
        self._documents: dict[str, str] = {}
        for name in names:
            self._add(words(name))
        self._particulars = Particulars(kept, year)
        self.aliases = Aliases(kept)
        for company in companies:
            self.aliases.add_company(company, familiar)

    def learn(self, text: str) -> None:
        """Remembers who and what the text identifies. Call it on every text before redacting any."""
        text = _unescaped(text)
        self._particulars.learn(text, unless=_PIECE)
        for street, _ in streets(text):
            self.aliases.add(street)
        for found in _INTRODUCTION.finditer(text):
            if not found["loose"] or found["name"].split()[0].istitle():
                self._add(self._name_in(found["name"], sure=bool(found["sure"])))
        for found in _SOMEONE_ELSE.finditer(text):
            first, *rest = found["name"].split()
            new = fold(first) not in self._kept_words
            if fold(first) in self._familiar or (new and (found["sure"] or first.istitle())):
                # In lower case, only a known surname tells the name from the rest of the sentence.
                known = itertools.takewhile(lambda w: w in _PARTICLES or fold(w) in self._familiar, rest)
                name = [first, *(rest if first[0].isupper() else known)]
                self._add(self._name_in(" ".join(name), sure=bool(found["sure"])))
        for found in _CAPITALISED.finditer(text):
            if (first := fold(found["name"].split()[0])) in self._familiar and first not in self._kept_words:
                self._add(self._name_in(found["name"], sure=False))

    def redact(self, text: str) -> str:
        parts = _STRUCTURE.split(_unescaped(text))
        parts[::2] = [self._redact_prose(part) for part in parts[::2]]
        return "".join(parts)

    def _name_in(self, text: str, *, sure: bool) -> list[str]:
        parts = text.split()
        capitalised = parts[0][0].isupper()
        name: list[str] = []
        for part, following in zip(parts, [*parts[1:], ""], strict=True):
            if fold(part) in _PARTICLES:
                # "Sou a Ana da Agrovale" goes on to a company, and "Ana e quero" to a request.
                if not (sure or fold(following) in self._familiar) or fold(part) == "e":
                    break
            elif fold(part) in _NOT_NAMES or (capitalised and not part[0].isupper()):
                break
            name.append(fold(part))
        return name

    def _add(self, name: Sequence[str]) -> None:
        parts = [
            part for part in name if part.isalpha() and len(part) > 1 and part not in _PARTICLES | _NOT_NAMES
        ]
        self._first_names.update(parts[:1])
        self._full_names.update(itertools.pairwise(parts))
        for place, part in enumerate(parts):
            if part not in self._names:
                taken = {*self._names, *parts, *map(fold, self._names.values())}
                pool = _SURNAMES if place else _FIRST_NAMES
                free = (
                    other
                    for other in pool
                    if fold(other) not in taken
                    and fold(other) not in self._kept_words
                    and (fold(other) in self._familiar) == (part in self._familiar)
                )
                self._names[part] = next(free, pool[len(self._names) % len(pool)])

    def _redact_prose(self, text: str) -> str:
        pieces: list[str] = []
        position = 0
        for kind, match in find_documents(text, self._documents):
            pieces += [self._redact_contacts(text[position : match.start()]), self._document(kind, match[0])]
            position = match.end()
        return "".join([*pieces, self._redact_contacts(text[position:])])

    def _redact_contacts(self, text: str) -> str:
        pieces: list[str] = []
        position = 0
        for piece in _PIECE.finditer(text):
            pieces += [self._redact_words(text[position : piece.start()]), self._stand_in(piece)]
            position = piece.end()
        return "".join([*pieces, self._redact_words(text[position:])])

    def _redact_words(self, text: str) -> str:
        return _WORD.sub(self._name, self.aliases.replace(self._particulars.replace(text)))

    def _stand_in(self, piece: re.Match[str]) -> str:
        written, folded = piece[0], fold(piece[0])
        if piece["email"] and folded not in self._kept:
            return self._emails.setdefault(folded, f"fulano{len(self._emails) + 1}@example.com")
        if piece["phone"] and self._particulars.knows(written):
            return self._particulars.replace(written)  # A CEP or an RG, typed with no punctuation.
        if piece["pix"] and folded not in self._kept:
            return respelled(written, self._pix_keys.setdefault(folded, f"{len(self._pix_keys) + 1:032d}"))
        if (
            piece["phone"]
            and (line := canonical(written)[-8:]) not in self._kept
            and not _YEARS.fullmatch(written)
        ):
            # The area code stays, and the first digit, which tells a mobile from a landline.
            return respelled(
                written, self._phones.setdefault(line, f"{line[0]}000{len(self._phones) + 1:04d}")
            )
        return written

    def _name(self, word: re.Match[str]) -> str:
        folded = fold(word[0])
        if folded in self._names and (folded not in self._kept_words or self._names_someone(word)):
            return cased_like(word[0], self._names[folded])
        return word[0]

    def _names_someone(self, piece: re.Match[str]) -> bool:
        """The business may use the word too ("Rua das Flores"), but not alone, to greet or in a full name."""
        word, before = fold(piece[0]), fold(piece.string[max(0, piece.start() - 30) : piece.start()])
        earlier = [w for w in words(before) if w not in _PARTICLES]
        later = [w for w in words(piece.string[piece.end() : piece.end() + 30]) if w not in _PARTICLES]
        if word in self._first_names and (_ADDRESSING.search(before) or not (earlier or later)):
            return True
        pairs = [*((other, word) for other in earlier[-1:]), *((word, other) for other in later[:1])]
        return not self._full_names.isdisjoint(pairs)

    def _document(self, kind: str, written: str) -> str:
        number = canonical(written)
        if number in self._kept:
            return written
        serial = len(self._documents) + 1
        invented = {
            "CPF": with_check_digits(f"000{serial:06d}"),
            "CNPJ": with_check_digits(f"99{serial:06d}0001"),
            "CARTAO": "4".ljust(len(number), "1"),
        }
        return respelled(written, self._documents.setdefault(number, invented[kind]))


def _unescaped(text: str) -> str:
    """A model may write "João" in its header as "Jo\\u00e3o"."""
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
