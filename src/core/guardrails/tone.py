"""The house tone: plain words, short sentences, at most one emoji."""

import re

from core.domain.text import fold, shorten
from core.guardrails.addresses import ADDRESS

MAX_SENTENCE_WORDS = 15
MAX_EMOJI = 1

_LEGALESE = re.compile(
    r"\b(?:outrossim|destarte|doravante|porquanto|conquanto|consoante [oa]|supracitad[oa]s?"
    r"|supramencionad[oa]s?|retromencionad[oa]s?|prezad[oa]s?|vossa senhoria|data venia|nos termos d[oa]s?"
    r"|em conformidade com|conforme (?:o )?(?:disposto|preconiza\w*|clausula|artigo)|vimos por meio"
    r"|venho por meio|por meio dest[ae]|para os devidos fins|cumpre(?:-nos)? (?:informar|esclarecer"
    r"|ressaltar)|nao obstante|sem prejuizo d[eoa]|isto posto|ante o exposto|mediante|em epigrafe"
    r"|sob pena de|faz-se necessari[oa]|salvo disposicao|adimplemento|inadimplemento|hodiern\w+|ad hoc"
    r"|caput|no que tange|no tocante)\b"
)
_ABBREVIATION = re.compile(
    r"\b(?:sr|sra|srta|dr|dra|prof|profa|av|r|rod|n|nº|tel|cel|ex|obs|aprox|ltda|cia|art|pág|apto|ref|spp?"
    r"|vs|s\.a|(?-i:[A-Z](?=\. [a-z])))\.",
    re.I,
)
_SENTENCE_END = re.compile(r"[.!?…][\"”')*_]{0,3}\s|[\r\n]")
_LIST_NUMBER = re.compile(r"^ {0,8}\d{1,2}[.)] ", re.M)
_PICTURE = (
    "[\u231a\u231b\u23e9-\u23fa\u2600-\u27bf\u2b05-\u2b07\u2b1b\u2b1c\u2b50\u2b55\U0001f000-\U0001faff]"
)
_MODIFIERS = "[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = re.compile(
    f"[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|(?:{_PICTURE}|.\ufe0f){_MODIFIERS}(?:\u200d.{_MODIFIERS})*"
)


class MelToneGuard:
    def check(self, text: str) -> list[str]:
        """What the text does wrong. An empty list is a pass."""
        prose = ADDRESS.sub("link", text)
        violations = [f'legalese: "{term}"' for term in dict.fromkeys(_LEGALESE.findall(fold(prose)))]
        unbroken = _ABBREVIATION.sub(lambda short: short[0].replace(".", ""), _LIST_NUMBER.sub("", prose))
        for sentence in _SENTENCE_END.split(unbroken):
            length = sum(1 for word in sentence.split() if word != "R$" and any(map(str.isalnum, word)))
            if length > MAX_SENTENCE_WORDS:
                violations.append(
                    f'a sentence of {length} words (at most {MAX_SENTENCE_WORDS}): "{shorten(sentence, 60)}"'
                )
        if (emoji := len(_EMOJI.findall(text))) > MAX_EMOJI:
            violations.append(f"{emoji} emoji (at most {MAX_EMOJI})")
        return violations
