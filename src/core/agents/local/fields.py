"""Reads the answer to one field's question."""

import re

from core.agents.local.implied import implied
from core.agents.local.language import clipped, keys, kinds, plain, singular, spoken, terms, terms_in
from core.agents.local.numbers import Quantity, quantities
from core.agents.local.options import pick
from core.domain.forms import NOT_INFORMED, Value, accepted
from core.domain.instance import FormField
from core.domain.text import fold, words
from core.guardrails.cues import is_greeting, is_thanks

EMAIL = re.compile(r"[\w.+\-]{1,64}@[\w\-]{1,63}(?:\.[\w\-]{1,63}){1,5}")

_CANNOT_SAY = re.compile(
    r"\b(?:nao (?:sei|sabemos|lembro|me lembro|recordo|faco (?:a menor |a minima )?ideia|decidi\w*"
    r"|fechei|fechamos|escolhi|escolhemos|contei|contamos|medi|medimos|defini\w*"
    r"|tenho (?:ideia|certeza|nocao|como saber|ess[ae]|isso|agora|aqui|em maos)"
    r"|(?:quero|vou|posso|gostaria de) (?:informar|dizer|passar|falar|responder))"
    r"|sei la|sei nao|nem ideia|sem ideia|prefiro nao|tanto faz|a definir|nao informado"
    r"|(?:tenho que|preciso|vou) (?:ver|confirmar|verificar|conferir)$|depois (?:eu )?(?:vejo|passo|informo"
    r"|mando))\b"
    r"|^(?:pode )?pul(?:a|ar)\b"
)
_HAS_NONE = re.compile(r"(?:eu )?(?:nao (?:tenho|uso|possuo|temos)|sem)(?: \w+){0,2}")
_GUESS = re.compile(r"\b(?:mas|acho que|talvez|deve ser)\s+(?=\w)", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"(?:(?:ah|ent[aã]o|olha|bom|oi|opa|acho que|na verdade|eu|é|eh|s[aã]o|seria|ser[aá]|vai ser|fica|ficam"
    r"|(?:de )?prefer[eê]ncia|(?:o )?nome(?: del[ea])?|(?:el[ea] )?se chama|pode ser|prefiro|moro|estou"
    r"|t[oô]|sou|aqui|em|de|pra|para|n[oa]"
    r"|(?-i:uma?(?= [A-ZÀ-Ú]))|(?<=[éh] )uma?)[\s,]+)+",
    re.IGNORECASE,
)
_IMPATIENCE = re.compile(
    r"(?:(?:eu |como )?j[aá] (?:te )?(?:falei|disse)|como eu (?:falei|disse))\b(?: que)?,?", re.IGNORECASE
)
_WHY = re.compile(
    r"(?:mas |e )?(?:para que|porque|por que)(?: voces?)?(?: (?:quer|precisa|isso|pergunta)[\w ]*)?"
)
_UNITS = {("dias", "semana"): 7, ("diarias", "semana"): 7, ("noites", "semana"): 7, ("meses", "ano"): 12}
_HOW_MANY = frozenset({"quantidade", "unidades", "qtd", "itens", "pecas"})  # Of whatever is being ordered.
_MEASURES = re.compile(
    r"(?:ano|mese|dia|semana|hora|minuto|reai|\w*metro|litro|quilo|grama|veze|core|pessoa)s"
)
_ONLY = frozenset({"so", "mesmo", "apenas", "unidade", "vez"})
_DOCUMENT = re.compile(r"\b(?:cpf|cnpj|cep|telefone)\b")
_OPEN_ENDED = re.compile(r"\b(?:nome|ou (?:o )?(?:endereco|bairro|email))\b|\b(?:endereco|bairro) \w* ?ou\b")
_BARE_NUMBER = re.compile(r"(?:(?:s[aã]o|umas?|uns) )?\d{1,4}[ .!]*", re.IGNORECASE)
_TAKES_A_NUMBER = re.compile(
    r"\b(?:quant\w+|quando|numer\w+|codigo|pedido|protocolo|data|dia|ano|idade|hora\w*|prazo|valor|orcamento"
    r"|medidas?|tamanho|area|metr\w+|peso|altura|largura|modelo|versao|serie|aro|andar|sala|quarto|apartamento"
    r"|unidade|lote|mesa|potencia|voltagem|capacidade|consumo|volume|renda|faturamento|nota|ramal|ddd)\b"
)
_COMPANION = re.compile(r"\b(?:eu|mim|meu|minha|um amigo|uma amiga)\b")
_SEVERAL = re.compile(r"\b(?:meus|minhas|familia|turma|equipe|grupo|pessoal|galera)\b")
_CONFUSED = re.compile(r"(?:nao entendi\b.*|como assim|hein|que|o que|oi|ha|hum+|k+|rs+|(?:ha)+|ok|ue)")
_WAIT = re.compile(
    r"(?:so |espera |pera )?(?:um )?(?:momento|minuto|minutinho|instante|segundo|pera\w*|calma)(?: ai)?"
)


def read_field(field: FormField, text: str) -> Value | None:
    """None when the text does not answer the question."""
    text = clipped(text).strip()
    unsure = cannot_say(text)
    value: Value | None
    match field.type:
        case "number":
            value = _number(field, text)
        case "email":
            value = _email(text)
        case "choice":
            exact = any(words(option) == words(text) for option in field.options)
            said = _after_guess(text) if unsure and not exact else text
            value = pick(said, field.options) or implied(said, field)
        case _:
            value = _text(field, _after_guess(text) if unsure else text)
    if value is None and (unsure or _HAS_NONE.fullmatch(plain(text))):
        return NOT_INFORMED
    return accepted([field], {field.name: value}).get(field.name)


def cannot_say(text: str) -> bool:
    return bool(_CANNOT_SAY.search(plain(text)))


def asks_why(text: str) -> bool:
    return bool(_WHY.fullmatch(plain(text)))


def asks_to_wait(text: str) -> bool:
    return bool(_WAIT.fullmatch(plain(text)))


def counts(field: FormField, quantity: Quantity) -> bool:
    """Whether the words beside a number name what this field counts."""
    unit = {term.key for term in terms(f"{spoken(field.name)} {field.question}") if not term.is_facet}
    beside = (*terms_in(quantity.after)[:1], *terms_in(quantity.before)[-1:] * (not quantity.after))
    if "idade" in unit and quantity.after[:1] == ("anos",):
        return True
    if spoken(field.name) in _HOW_MANY and quantity.after and not _MEASURES.fullmatch(quantity.after[0]):
        return quantity.after[0].endswith("s") and quantity.before[-1:] not in (("dia",), ("as",))
    if any(kind in keys("pessoa") for key in unit for kind in kinds().get(key, ())):
        unit |= keys("pessoa")  # Pupils, guests and staff are counted alike.
    return any(not unit.isdisjoint((term.key, *kinds().get(term.key, ()))) for term in beside)


def _after_guess(text: str) -> str:
    """What follows the doubt in "não sei, acho que soja"."""
    parts = _GUESS.split(text)
    return parts[-1] if len(parts) > 1 and not cannot_say(parts[-1]) else ""


def _number(field: FormField, text: str) -> int | float | None:
    if party := _party(field, text):
        return party
    found = [
        quantity for quantity in quantities(text) if "nao" not in quantity.before[-2:-1] or cannot_say(text)
    ]
    if not found:
        ones = quantities(text, articles=True)
        short = len(plain(text).split()) <= 3 and not asks_to_wait(text)
        found = [
            one
            for one in ones
            if counts(field, one) or (short and (_ONLY.issuperset(one.after) or _multiple(field, one) > 1))
        ]
    if len(found) > 1:
        found = [quantity for quantity in found if counts(field, quantity)]
    if len(found) == 1:
        return found[0].value * _multiple(field, found[0])
    if re.fullmatch(r"(?:e )?(?:so|somente|apenas) (?:para )?(?:eu|mim)(?: mesm[oa])?", plain(text)):
        return 1
    lacks = _HAS_NONE.fullmatch(plain(text)) and plain(field.question).startswith(("quantos", "quantas"))
    return 0 if (lacks and not cannot_say(text)) or re.fullmatch(r"nenhuma?(?: \w+)?", plain(text)) else None


def _party(field: FormField, text: str) -> int | float | None:
    """People who are listed and not counted: "eu, minha mãe e mais 2"."""
    asked = keys(f"{spoken(field.name)} {field.question}")
    if keys("pessoa").isdisjoint(kind for key in asked for kind in (key, *kinds().get(key, ()))):
        return None
    parts = re.split(r",| e |\+| com ", fold(text))
    sizes = [
        found[0].value if (found := quantities(part, articles=True)) else bool(_COMPANION.search(part))
        for part in parts
    ]
    is_a_total = len(quantities(text)) == 1 and not re.search(r"\b(?:eu|mim)\b|\buma?\b", plain(text))
    first_counts_all = bool(quantities(parts[0])) and any(map(_COMPANION.search, parts[1:]))
    unclear = is_a_total or first_counts_all or _SEVERAL.search(plain(text)) or "nao" in words(text)
    return sum(sizes) if len(sizes) > 1 and all(sizes) and not unclear else None


def _multiple(field: FormField, quantity: Quantity) -> int:
    """How many of the question's unit are in the answer's: a week is seven days."""
    asked = re.search(r"\bquant[oa]s (\w+)", plain(field.question))
    return _UNITS.get((asked[1], singular(quantity.after[0])), 1) if asked and quantity.after else 1


def _email(text: str) -> str | None:
    joined = re.sub(r" ?(?:@|\barroba\b) ?", "@", text).replace(" ponto ", ".").replace(",com", ".com")
    found = EMAIL.findall(joined)
    return found[-1].lower() if found else None


def _text(field: FormField, text: str) -> str | None:
    if not words(text) or is_greeting(text) or is_thanks(text):
        return None
    if _CONFUSED.fullmatch(plain(text)) or asks_to_wait(text) or asks_why(text):
        return None
    question = plain(field.question)
    if _DOCUMENT.search(question) and not _OPEN_ENDED.search(question) and not re.search(r"\d{3}", text):
        return None
    if _BARE_NUMBER.fullmatch(text) and not _TAKES_A_NUMBER.search(f"{spoken(field.name)} {question}"):
        return None
    text = _IMPATIENCE.sub("", text).strip() or text
    lead_in = _LEAD_IN.match(text)
    # "São Paulo" starts like "são 30", and keeps its first word.
    rest = text[lead_in.end() :] if lead_in else text
    if lead_in and (saint := re.search(r"s[aã]o\s+$", lead_in[0], re.IGNORECASE)) and asks_place(field):
        rest = text[saint.start() :]
    return rest.strip(" .,!?") or text


def asks_place(field: FormField) -> bool:
    return bool(re.search(r"\b(?:cidade|bairro|municipio|regiao|onde|endereco)\b", plain(field.question)))
