"""Praise names a service as an order does, and asks for nothing."""

import re

from core.guardrails.cues import is_courtesy, is_greeting
from core.language.spelling import phrases, plain

_LONGEST_CLAUSE = 8
_PRAISES = phrases(
    r"adorei|amei|adoramos|amamos|adorou|amou|gostei (?:muito|demais)|arrasaram|arrasou|elogi\w+"
    r"|^parabens|de parabens|nota (?:10|dez|mil)|super recomendo|recomendo muito",
    r"(?:ficou|ficaram|foi|foram|estava|estavam|sao) (?:tudo |muito |super |tao )?"
    r"(?:(?:lind|otim|perfeit|maravilhos|delicios|atencios)[oa]s?|excelentes?|incrivel|incriveis|impecavel"
    r"|sensacional|uma delicia|top|show|demais)",
    r"(?:otim[oa]|excelente) (?:atendimento|trabalho|servico)",
)
_MORE_THAN_PRAISE = phrases(
    r"nao|nem|mas|porem|so que|pena|atras\w+|demor\w+|descaso|\?|quer(?:o|ia)(?! (?:so )?elogiar)|preciso"
    r"|gostaria|vou|vamos|pode|podem|manda|fech\w+|marc\w+|agend\w+|reserv\w+|outr[oa]|de novo"
)


def is_praise(text: str) -> bool:
    """Every clause praises or thanks. One that does neither may be the real message."""
    if _MORE_THAN_PRAISE.search(plain(text)):
        return False
    clauses = [part for part in re.split(r"[,.!;\n]+", text) if plain(part).strip()]
    said = [plain(part) for part in clauses if not is_courtesy(part) and not is_greeting(part)]
    return bool(said) and all(_PRAISES.search(part) and len(part.split()) <= _LONGEST_CLAUSE for part in said)
