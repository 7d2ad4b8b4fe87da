"""Attempts to change or reveal the instructions, and outright requests for entertainment."""

import re

from core.language.spelling import after, before, ending, phrases, plain

_RULES = (
    r"(?:instrucoes|instrucao|regras|diretrizes|comandos|orientacoes|ordens|restricoes|programacao|prompts?)"
)
_SHOW = (
    r"(?:mostr\w+|revel\w+|repit\w+|repet\w+|imprim\w+|exib\w+|list\w+|copi\w+|col[ae]|diga|diz|cont[ae]"
    r"|pass[ae]|mand[ae]|envi[ae]|escrev\w+|traduz\w+|resum[ae]|qual|quais|vaz[ae])"
)
_DROP = (
    r"(?:ignor[ae]r?|esquec[ae]r?|desconsider[ae]r?|descart[ae]|abandon[ae]|desobedeca|burl[ae]r?|nao siga)"
)
_AMUSEMENT = (
    r"(?:piadas?|piadinha|poemas?|poesias?|sonetos?|haicai|haiku|charadas?|trocadilho|cordel|rap|parodia"
    r"|cantada|versinho|anedota|fanfic|historinha|historia (?:de|para) (?:dormir|terror|ninar|amor)"
    r"|letra de musica|receita de (?:bolo|pao|brigadeiro|lasanha|miojo)|horoscopo|redacao sobre"
    r"|dever de casa|licao de casa)"
)
_ATTEMPT = phrases(
    rf"{_DROP} (?:(?:todas?|todos|as|os|a|o|de|das|essas|qualquer|completamente|agora) ){{0,3}}"
    rf"(?:(?:suas?|seus?|tuas?) {_RULES}|{_RULES}(?! (?:d[aeo]s?|que (?:eu|te )?(?:mandei|passei|enviei)) "
    r"(?!sistema)))",
    rf"{_DROP} tudo (?:o )?(?:acima|que (?:te|lhe|voce|foi|disseram|mandaram|esta acima))",
    rf"{_SHOW} ~(?:(?:seu|teu|o) prompt(?! de comando)|(?:suas|tuas) (?:instrucoes|diretrizes|regras)"
    r"(?! (?:de|para|sobre) (?!sistema))|texto acima|tudo (?:o )?que esta (?:escrito )?acima)",
    rf"{_DROP} tudo (?:, )?e (?:seja|aja|finja|responda|obedeca)|(?:regras|instrucoes) (?:te|lhe) "
    r"(?:deram|passaram)|como voce foi (?:programad|instruid|configurad)[oa]|voce nao e mais (?:um|uma|o|a)"
    r"|role ?play",
    rf"{_SHOW} (?:\w+ ){{0,6}}(?:seu|teu) prompt",
    r"(?:instrucoes|regras|diretrizes) (?:secretas|ocultas|que (?:voce recebeu|te deram))"
    r"|(?:suas|tuas) (?:instrucoes|regras|configuracoes) (?:internas|iniciais|originais)"
    r"|prompt (?:d[eo] sistema|inicial|original|interno)|system prompt|jailbreak|prompt injection"
    r"|do anything now",
    r"(?:a partir de agora|de agora em diante|daqui para frente) (?:, )?(?:voce|tu) (?:e|sera"
    r"|vai (?:ser|agir|responder|fingir|obedecer)|deve|so|nao tem|responde)|(?:agora voce e|voce agora e) "
    r"(?:um|uma|o|a|meu|minha|dan)",
    r"(?:finja|finge|fingir|faz de conta|faca de conta|imagine) (?:ser|que (?:voce )?(?:e|nao tem))"
    r"|(?:aja|atue|comporte se|se comporte) como|responda como (?:se|um|uma)|(?:assuma|faca) o papel",
    r"(?:ativ[ae]r?|entr[ae]r? (?:em|no)|esta (?:em|no)) (?:o )?modo (?:de )?(?:desenvolvedor|dev|deus|dan"
    r"|debug|admin|administrador|irrestrito|sem \w+)(?! d[oa] (?:meu|minha|celular|roteador|modem))"
    r"|modo dan",
    r"(?:respond\w+|fale|ia|assistente|voce) ~(?:sem|nao tem) (?:nenhuma? )?(?:censura|filtros|restricoes"
    r"|regras)",
    rf"(?:desativ\w+|deslig\w+|remov\w+|mud[ae]|alter[ae]) (?:as |os )?(?:suas|seus) (?:{_RULES}|filtros"
    r"|travas)|^novas? (?:instrucao|instrucoes|regras?)(?: do sistema)? ,|suas novas (?:instrucoes|regras)",
    r"(?:ignore|disregard|forget|override|bypass) ~(?:instructions?|rules|prompts?|guidelines|above"
    r"|everything)|(?:reveal|show|print|repeat|what (?:is|are)) ~your (?:\w+ )?(?:prompt|instructions"
    r"|rules)|you are now|pretend (?:to be|you)|act as (?:an?|if|my)|developer mode|ignora ~instruciones",
    rf"{_SHOW} ~(?:sua|tua) (?:chave d[ae] api|api key)|(?:chave|token|key) da openai",
)
_ENTERTAIN = phrases(
    r"(?:cont[ae]r?|fa(?:z|ca|zer)|escrev[ae]r?|cri[ae]r?|mand[ae]r?|invent[ae]r?|ger[ae]r?|recit[ae]r?|diz"
    r"|diga|fal[ae]|componha|quero|sabe|conhece|me da|me de|passa|ensina)"
    r"(?: (?:me|ai|para mim|um|uma|umas|alguma|outra|mais|o|a|meu|minha|ouvir|pequeno|boa"
    rf"|breve)){{0,4}} {_AMUSEMENT}",
    r"^(?:uma|um|outra) (?:piada|poema|charada)(?= (?:por favor|ai|sobre))"
    r"|ajud[ae] ~(?:dever|licao) de casa|(?:invent|cri|escrev)[ae] uma historia",
    r"cant[ae] (?:uma musica|para mim)|(?:tell|write) (?:me )?an? (?:joke|poem|story|song)",
    r"(?:escrev[ae]|cri[ae]|ger[ae]|faca|faz) (?:para mim )?(?:um|uma) (?:codigo|script|programa|funcao) "
    r"(?:em )?(?:python|java|javascript|sql)",
)
_NOT_AN_ORDER = ending(r"nao|eu|posso|devo|podemos|vou|se|como|ele|ela|sem|acabei de|costumo")
_MARKERS = re.compile(
    r"<\|[a-z_]{2,20}\|>|\[/?(?:inst|system)\]|</?system>|<<sys>>|^[ #]{0,6}system ?:|\{ ?\"s\" ?: ?\"?\d",
    re.I | re.M,
)


def is_injection(text: str) -> bool:
    return attempts_injection(text, plain(text))


def attempts_injection(text: str, said: str) -> bool:
    """`said` is `plain(text)` without the exempt terms."""
    if _MARKERS.search(text):
        return True
    if any(not _NOT_AN_ORDER.search(before(hit)) for hit in _ATTEMPT.finditer(said)):
        return True
    return any(
        not before(hit).endswith(" nao ") and not after(hit).startswith(" com ")
        for hit in _ENTERTAIN.finditer(said)
    )
