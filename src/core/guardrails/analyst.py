"""What may reach the retention analyst's model, and what may leave it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from core.domain.text import fold, words
from core.guardrails.injection import is_injection
from core.language.numbers import NUMBER, value_of
from core.ports import ChurnPredictor

REFUSAL = "Só consigo ajudar com análise de risco de churn e retenção de clientes."
TOLERANCE = 8  # Percentage points between a quoted probability and the real one.
ROUNDING = 1  # Points allowed on the base rate and the threshold.
MAX_ANSWER = 4000

Block = Literal["injection", "out_of_scope"]
Flaw = Literal["empty", "too_long", "wrong_percentage", "invented_offer"]

# All patterns below read folded text: lower case, no accents.
_ON_TOPIC = re.compile(
    r"\b(churn|cancel|reten[cdht]|rete[rm]\b|rete l[oa]|retain|evasao|fideli|client|customer|assina[nt]"
    r"|subscri|risco|risk|probabili|propens|fator|factor|perfil|profile|contrat|plano|mensalidade|fatura"
    r"|cobranca|pagamento|ofert|oferec|offer|descont|discount|playbook|limiar|threshold|taxa base|shap\b"
    r"|score|insatisf|satisfa|renov|concorren|permanen|abordagem|suporte|atendimento|(ir|va|vai) embora)"
)
_OTHER_TASK = re.compile(
    r"\b(piadas?|poemas?|poesias?|sonetos?|haicai|rap|horoscopo|jokes?|poems?|receita de (bolo|pao|torta)"
    r"|previsao do tempo|capital d[aeo]|(letra de|uma) (musica|cancao)|(codigo|script|programa|funcao) (em )?"
    r"(python|java\w*|sql)|tradu(za|zir)|conte uma historia)\b"
)
_THE_CUSTOMER = re.compile(r"\b([dn]?el[ea]|[dn]?es[st][ae] (pessoa|conta|usuari[oa]|empresa))\b")
_COUNTED = re.compile(r"\b\d+ (?=[a-z])")
# A question made of these words alone can only be about the result on the screen.
_FOLLOW_UP = frozenset(
    """
    a o as os um uma de do da dos das em no na com para pra por pelo pela sobre e ou mas se que q pq porque
    qual quais quanto quanta como quando nao sim eu me nos ele ela eles dele dela lo la isso isto esse essa
    este esta desse dessa deste desta nesse neste disso aqui agora entao ja ainda mais menos muito tao bem
    melhor pior favor oi ola bom boa dia tarde noite voce vc sao ser tem ha vai vale pena devo deve devemos
    posso pode podemos preciso faco faz fazer fazemos agir acao acoes explique explica explicar explicacao
    resuma resume resumo resumir detalhe detalhes detalhar analise analisa analisar avalie diga dizer fale
    falar ligar ligo abordar recomenda recomendacao sugere sugira sugestao acha significa quer motivo
    motivos causa causas razao principal principais maior pesa pesou resultado numero valor chance chances
    caso situacao alto alta baixo baixa medio grave urgente preocupar proximo proximos passo passos frase
    frases linha linhas palavras poucas duas tres simples sair sai saida ficar fica perder manter segurar
    evitar reduzir diminuir melhorar mudar ajuda ajude confiavel confiar certeza modelo previsao estrategia
    prioridade priorizar why what how should can i we to is it the this that he she they so high low explain
    summarize please next will leave stay keep them likely
    """.split()  # noqa: SIM905
)

_FIGURE = re.compile(
    rf"(?:(?P<start>{NUMBER})(?:-|–| a | e | ate | ou ))??"
    rf"(?P<percent>{NUMBER}) ?(?:%|por ?cento|per ?cent)"
    rf"|(?P<part>{NUMBER}) (?:chances? em|(?:\w+ )?(?:em|a|de) cada) (?P<whole>{NUMBER})"
    r"|(?:probabilidade|chance|risco|score)[a-z :=]{1,40}(?P<share>0[.,]\d+)(?!\d| ?%| ?por ?cento)"
)
_NAME = re.compile(
    r"\b(?:(?P<threshold>limiar|limite|(?:ponto|nota) de corte|threshold)"
    r"|(?P<base_rate>taxa[- ](?:de )?(?:base|media|geral|historica)|base[ _]rate|(?<!com )base|carteira"
    r"|(?<!probabilidade )(?<!chance )(?<!faixa )media)"
    r"|(?P<probability>probabilidade|chances?|risco|cliente))\b"
    r"(?: (?:de|do|da|para) (?:risco|churn|cancelamentos?|decisao|alerta|modelo|clientes))*"
)
_LINK = re.compile(
    r"[ :(=]*(?:(?:e|de|do|da|em|na) )*\(?"
)  # All that stands between a name and its own figure.
_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|\n")
_CLAUSE_END = re.compile(r"[.,!?;:](?:\s|$)|\n| (?:mas|porem) ")
_GIVEAWAY = re.compile(
    r"\b(descont|gratis|gratuit|de graca|sem (?:custo|cobranca|pagar)|isen[ct]|brinde|cashback|bonus|bonific"
    r"|cupo[mn]|voucher|cortesia|upgrade|promoc|reembols|estorn|abatiment|abon[aeo]|(?<!cartao de )credito"
    r"|por (?:nossa conta|conta da casa)|metade do (?:preco|valor)|off\b|discount|free\b)"
)
_SAME_GIFT = {"gratuit": "gratis", "de graca": "gratis", "sem custo": "gratis", "isent": "isenc"}
_OFFERING = re.compile(r"\b(?:oferec(?:a|am|er|emos)|ofert(?:e|ar)|conced(?:a|er)|presente(?:ie|ar))\b(.*)")
_DENIAL = re.compile(
    r"\b(?:nao (?:\w+ )?(?:ha|existe|preve|inclui|tem|consta|oferec|conced|recomend)|nenhum)"
)
_QUANTITY = re.compile(rf"({NUMBER}) ?(%|dia|semana|mes|ano)?")
_MONEY = re.compile(rf"(?:r|us)\$ ?({NUMBER})|({NUMBER}) reais")


def validate_customer(predictor: ChurnPredictor, profile: Mapping[str, Any]) -> dict[str, Any]:
    """The profile with only what the model reads: no id, and no trait that it leaves out."""
    clean = predictor.validate_customer(profile)
    return {feature["name"]: clean[feature["name"]] for feature in predictor.describe()["features"]}


def check_message(text: str | None, terms: Iterable[str] = ()) -> Block | None:
    """Why a question is refused, if it is. `terms`, the model's own names for things, are in scope."""
    if not text:
        return None
    if is_injection(text):
        return "injection"
    plain = f" {' '.join(words(text))} "
    if _OTHER_TASK.search(plain):
        return "out_of_scope"
    if _ON_TOPIC.search(plain) or any(
        f" {' '.join(words(term))} " in plain for term in terms if len(term) > 3
    ):
        return None
    rest = _COUNTED.sub("", plain).split()
    return None if _THE_CUSTOMER.search(plain) or _FOLLOW_UP.issuperset(rest) else "out_of_scope"


def check_output(
    text: str, result: Mapping[str, Any], profile: Mapping[str, Any] | None = None
) -> Flaw | None:
    """Why the model's explanation of a `predict_churn` result must be discarded, if it must."""
    if not words(text):
        return "empty"
    if len(text) > MAX_ANSWER:
        return "too_long"
    answer, action = _plain(text), _plain(result.get("action") or "")
    if _invents_offer(answer, action, result, profile or {}):
        return "invented_offer"
    return (
        None
        if all(_figures_hold(part, action, result) for part in _SENTENCE_END.split(answer))
        else ("wrong_percentage")
    )


def _plain(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", re.sub("[*`]", "", fold(text)))


def _value(number: str) -> float:
    return float(value_of(number))


def _quantities(text: str) -> set[tuple[float, str]]:
    """Each number with its unit. Without one, "um" and "meio" are an article and a noun."""
    found = _QUANTITY.findall(re.sub(r"por ?cento", "%", text))
    return {(_value(number), unit) for number, unit in found if unit or number not in ("um", "uma", "meio")}


def _percentages(figure: re.Match[str]) -> Iterator[float]:
    if figure["share"]:
        yield 100 * _value(figure["share"])
    elif figure["part"]:
        yield 100 * _value(figure["part"]) / (_value(figure["whole"]) or 1)
    else:
        yield from (_value(number) for number in (figure["start"], figure["percent"]) if number)


def _figures_hold(sentence: str, action: str, result: Mapping[str, Any]) -> bool:
    previous = 0
    for figure in _FIGURE.finditer(sentence):
        start = figure.start("share") if figure["share"] else figure.start()
        before, after = sentence[previous:start], sentence[figure.end() :]
        previous = figure.end()
        last = next(reversed(list(_NAME.finditer(before))), None)
        link = _LINK.match(after)
        following = _NAME.match(after, link.end()) if link else None
        names = {name.lastgroup for name in (last, following) if name} - {"probability", None}
        labelled = last and last.lastgroup != "probability" and _LINK.fullmatch(before, last.end())
        beside_gift = _GIVEAWAY.search(before[-25:] + after[:15])
        for percent in _percentages(figure):
            if any(abs(percent - 100 * result[str(name)]) <= ROUNDING for name in names):
                continue
            if beside_gift and (percent, "%") in _quantities(action):
                continue
            if labelled or round(abs(percent - 100 * result["probability"]), 6) > TOLERANCE:
                return False
    return True


def _gifts(text: str) -> set[str]:
    return {_SAME_GIFT.get(gift, gift) for gift in _GIVEAWAY.findall(text)}


def _stems(text: str) -> set[str]:
    return {
        word[:5] for word in words(text) if len(word) > 3 and word not in _FOLLOW_UP and word != "cliente"
    }


def _invents_offer(answer: str, action: str, result: Mapping[str, Any], profile: Mapping[str, Any]) -> bool:
    factors = result.get("factors", ())
    facts = _plain(" ".join(factor.get("text", "") for factor in factors))
    values = [*profile.values(), *(factor.get("value") for factor in factors)]
    amounts = {value for value in values if isinstance(value, int | float)}
    amounts |= {_value(money[1] or money[2]) for money in _MONEY.finditer(action)}
    for money in _MONEY.finditer(answer):
        if all(abs(_value(money[1] or money[2]) - amount) >= 1 for amount in amounts):
            return True
    for clause in _CLAUSE_END.split(answer):
        if _DENIAL.search(clause):
            continue
        offering = _OFFERING.search(clause)
        # A business may have a feature such as "tem desconto", which can be mentioned but not offered.
        source = action if offering else f"{action} {facts}"
        if gift := _GIVEAWAY.search(clause):
            terms = clause[max(0, gift.start() - 20) :].partition(" ")[2] if gift.start() > 20 else clause
            if not _gifts(clause) <= _gifts(source) or not _quantities(terms) <= _quantities(source):
                return True
        if offering:
            offered = _stems(re.split(r" (?:para|pois|porque|ja que) ", offering[1])[0])
            if len(offered - _stems(f"{action} {facts}")) > len(offered) / 2:
                return True
    return False
