"""Whether, and where, a message asks something."""

import re

from core.agents.local.language import plain, sentences

_DO_YOU = re.compile(
    r"\b(?:da para|faz|fazem|trabalham?|mexem?|vendem?|tem|oferecem?|realizam?|atendem?|\w{3,}(?<!r)am)\b"
)
_ASKS = re.compile(
    r"^(?:(?:e|mas|ah|oi|ola|antes|so|uma|duvida|entao|ok|me diz|outra coisa) )*(?:quanto|quantos|quantas"
    r"|qual|quais|onde"
    r"|como(?! assim)|que horas|o que|porque|por que|sera que|voces|tem como|da para|aceita\w*"
    r"|posso)\b"
    r"|\b(?:quero|queria|gostaria de|preciso) saber\b|\bquanto (?:custa|fica|sai|tempo|e)\b"
    r"|\bqual (?:e )?o (?:valor|preco|prazo)\b"
)
_ANOTHER_QUESTION = re.compile(
    r"(?:,| e|, e) (?=(?:(?:queria|gostaria de|quero) saber|qual|quais|quanto|qto|onde|como|que horas"
    r"|voc[eê]s|vcs|aceita\w*|se (?:tem|aceita"
    r"|voc|vcs))\b)",
    re.IGNORECASE,
)
_LAST_CLAUSE = re.compile(
    r", (?=(?:tem|é|eh|pode|posso|d[aá]|faz|fazem|precisa|serve|funciona) [^,]{1,80}\?$)", re.IGNORECASE
)
_OWN_CASE = re.compile(
    r"\bcade\b|\bja (?:saiu|chegou|chegaram|foi|esta pront|ficou)|\b(?:meu|minha)s? \w+ (?:ja|ainda|nao"
    r"|veio)\b"
)


def is_question(text: str) -> bool:
    return "?" in text or has_question_words(text)


def has_question_words(text: str) -> bool:
    return bool(_ASKS.search(plain(text)))


def asks_if_offered(text: str) -> bool:
    return bool(_DO_YOU.search(plain(text)))


def pieces(text: str) -> list[str]:
    """Sentences, cut again where a new question starts."""
    parts = (piece for sentence in sentences(text) for piece in _ANOTHER_QUESTION.split(sentence))
    return [piece for part in parts for piece in _LAST_CLAUSE.split(part) if plain(piece)]


def is_about_own_case(text: str) -> bool:
    """No passage knows whether this customer's order is ready."""
    return bool(_OWN_CASE.search(plain(text)))
