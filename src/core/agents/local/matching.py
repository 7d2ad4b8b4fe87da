"""Recognises a topic or an outage before either engine runs. A hit skips the model, so doubt means no."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.agents.local.asking import is_question
from core.agents.local.index import TermIndex
from core.agents.local.language import keys, kinds, plain, spelled_out, spoken, terms
from core.agents.local.outages import NoticeMatcher
from core.domain.instance import Instance, Topic
from core.domain.knowledge import Package
from core.knowledge.passages import passages_of

__all__ = ["NoticeMatcher", "TopicMatcher"]

_GAP = r"(?: \w+){0,4}? "
_OF = (
    r"(?: (?:[ao]s?|d[aeo]s?|uma?|me|meus?|minhas?|ess[ea]|nov[oa]|outro|ultim[oa]|para|mim|ai|aqui|pagar"
    r"|ver)){0,4} "
)
_BILL = r"(?:boleto|fatura|carne|boletos|faturas)"
_RESULT = r"(?:deu|resultado|laudo|exame|teste|painel|relatorio)s?"
_FINDING = (
    r"(?:positivo|negativo|alterad[oa]|alteracao|reagente|detectad[oa]|inconclusivo|variante|mutacao"
    r"|patogenic[oa]|heterozigot\w+|homozigot\w+|risco (?:alto|aumentado|elevado)|alto risco|predisposicao)"
)


@dataclass(frozen=True)
class _Family:
    """A subject that most businesses have. A topic with one example of it gets all its wordings."""

    says: re.Pattern[str]
    unless: re.Pattern[str]

    def holds(self, said: str) -> bool:
        return bool(self.says.search(said)) and not self.unless.search(said)


_FAMILIES = (
    _Family(
        re.compile(
            rf"\bsegunda via\b|\bcodigo de barras\b|\blinha digitavel\b|^(?:\w+ )?{_BILL}(?: d\w+ \w+)?$"
            r"|\b(?:mand\w+|envi\w+|reenvi\w+|pass[ae]r?|ger[ae]r?|emitir|precis\w+|quero|queria|gostaria"
            r"|cade|perdi"
            r"|baix\w+|peg\w+|tir[ao]r?|atualiz\w+|nao (?:recebi|chegou|veio|achei|acho"
            rf"|encontr\w+)){_OF}{_BILL}\b"
            rf"|\b{_BILL}{_GAP}(?:venceu|vencid[oa]|atrasad[oa]|atualizad[oa]|nao (?:chegou|veio)|d\w+ mes"
            r"|em aberto)\b"
            r"|\bpagar (?:a |minha |a minha )(?:conta|mensalidade)\b|\b(?:codigo|pix) d[ao] (?:fatura|conta"
            r"|mensalidade)\b"
        ),
        re.compile(
            rf"\b(?:no|por|via|com|em|aceita\w*) {_BILL}\b|\bparcel(?:ar|ad[oa]|amento)\b|\bvencimento\b"
            r"|\bcomprovante\b|\bpaguei\b"
            r"|\bsegunda via d[aeo] (?:meu |minha )?(?!boleto|fatura|conta\b|carne|mensalidade|cobranca"
            r"|pagamento|mes|meu|minha)"
            r"|\b(?:car[oa]|alt[oa]|juros|multa|entender|contestar|desconto)\b"
        ),
    ),
    _Family(
        re.compile(
            rf"\bcurriculo\b|\bvagas?{_GAP}(?:emprego|trabalho|estagio|estagiari[oa])\b|\btrabalhe conosco\b"
            r"|\b(?:quero|queria|gostaria de|interesse em|faco para) (?:trabalhar|estagiar) (?:ai|com voces"
            r"|na empresa|n[ao] \w+$)"
            r"|\b(?:estao|esta) (?:contratando|precisando de funcionari\w+)$|\bvoces estao contratando\b"
            r"|\bprocesso seletivo\b"
            r"|\b(?:procur\w+|busca de|atras de|oportunidades? de) (?:um )?(?:emprego|estagio|trabalho)\b"
            r"|\b(?:tem|oferecem) estagio\b|\bjovem aprendiz\b|\bme candidatar\b|\bvagas? abertas?$"
            r"|\bvagas? (?:para|de) (?:\w+(?:ista|eir[oa]|dora?)|auxiliar|assistente|tecnic[oa]"
            r"|ajudante|atendente|mecanic[oa]|professora?|gerente|caixa|garcom|motoboy|secretari[oa])\b"
        ),
        re.compile(r"\b(?:curso|aula|turma|certificado|imprimir|traduzir|(?:jan|fever|prim|terc)eir[oa])\b"),
    ),
    _Family(
        re.compile(
            r"\b(?:sou|somos) (?:um |uma |o |a )?(?:fornecedor|representante|distribuidor)\w*"
            r"|\b(?:ser|virar|tornar|como|cadastro de) fornecedor\w*|\bsegue (?:a |em anexo a )?nota fiscal"
            rf"|\b(?:apresentar|oferecer){_GAP}(?:nossos?|nossas?|meus|minha empresa)\b"
            r"|\b(?:setor|departamento|responsavel|area|pessoal) (?:de|por|pelas) compras\b"
            r"|\bvender para voces\b|^vendemos\b"
        ),
        re.compile(
            r"\b(?:quero (?!apresentar|oferecer|vender|falar|ser|me cadastrar|enviar|mandar)\w+|orcamento"
            r"|contratar|preciso de|precisamos de|quanto)\b"
        ),
    ),
    _Family(
        re.compile(
            r"\bachados e perdidos\b|\b(?:esqueci|esqueceu|perdi|perdeu|acho que deixei|devo ter deixado)"
            rf" (?:[oa]|uma?|meus?|minhas?){_GAP}(?:ai|n[oa] \w+)\b"
            r"|\b(?:acharam|encontraram) (?:uma?|meus?|minhas?)\b"
        ),
        re.compile(r"\b(?:senha|horario|data|prazo|aula|prova|consulta|boleto|fatura|dente|acesso)\b"),
    ),
    _Family(
        re.compile(
            rf"\b(?:signific\w+|quer dizer|interpret\w+|nao entendi|nao estou entendendo){_GAP}(?:{_RESULT}"
            rf"|{_FINDING})\b"
            rf"|\b(?:explic\w+|entender|ler|olhada|avaliar){_GAP}(?:meu|esse|este|no|nesse) {_RESULT}\b"
            rf"|\b(?:explic\w+|entender) o (?:resultado|laudo)\b"
            rf"|\b(?:deu|veio|apareceu|acusou|mostrou|apontou|constou|saiu|consta|diz){_GAP}{_FINDING}\b"
            rf"|\b(?:{_RESULT}|{_FINDING})(?: \w+){{0,8}}? (?:e grave|e normal|esta normal|e cancer|e doenca"
            r"|preocupad[oa]|assustad[oa]|e ruim|e perigoso"
            r"|me preocupar"
            r"|signific\w+|quer dizer|nao entendi|tenho cancer|vou ter)\b"
        ),
        re.compile(r"\b(?:quanto|prazo|preco|diz se|como (?:acess|receb|baix)\w+)\b"),
    ),
)

# These need a person whatever else the message mentions, unless the topic itself is about them.
_TROUBLE = re.compile(
    r"\b(?:cancel\w+|rescind\w+|reclam\w+|errad[oa]s?|indevid\w+|duplic\w+|duas vezes|em dobro|a mais"
    r"|mais (?:alt|car)[oa]"
    r"|estorn\w+|reembols\w+|nao reconheco|ja paguei|aumentou|incorret[oa]|valor diferente)\b"
)
_ORDERS = re.compile(r"\b(?:contratar|assinar|orcamento|cotacao)\b")
_SUPPOSES = re.compile(r"^(?:e |mas )?(?:se eu|caso eu|em caso de)\b")
_ENQUIRY = frozenset({"?preco", "?prazo"})
_MOST_OF_AN_EXAMPLE = 0.74


@dataclass(frozen=True)
class _Example:
    keys: frozenset[str]
    event: str | None  # The "esqueci" of "esqueci meu casaco na loja": the thing may vary, but this may not.

    def is_met(self, found: frozenset[str], asked: set[str], *, question: bool) -> bool:
        if self.event in asked:
            return len(found) * 2 >= len(self.keys)
        return len(found) >= _MOST_OF_AN_EXAMPLE * len(self.keys) and not (self.event and question)


@dataclass(frozen=True)
class _Known:
    topic: Topic
    families: tuple[_Family, ...]
    examples: tuple[_Example, ...]
    wordings: frozenset[str]
    keys: frozenset[str]
    troubles: frozenset[str]
    orders: bool


class TopicMatcher:
    def __init__(self, instance: Instance, packages: Sequence[Package]) -> None:
        self._known = [_know(topic) for topic in instance.topics]
        segments = instance.segments.values()
        self._rivals = [keys(text) for segment in segments for text in segment.examples]
        headings = [passage.heading for package in packages for passage in passages_of(package)]
        descriptions = [segment.description for segment in segments]
        self._shared = frozenset[str]().union(*self._rivals, *map(keys, headings + descriptions))
        vocabulary = (
            word for topic in instance.topics for text in topic.examples for word in spelled_out(text)
        )
        documents = [
            dict.fromkeys(found, 1.0) for found in (self._shared, *(known.keys for known in self._known))
        ]
        self._index = TermIndex(documents, vocabulary)

    def match(self, text: str) -> Topic | None:
        if not self._known or not (said := plain(text)):
            return None
        troubles, question = _troubles(said), is_question(text)
        scored = [
            (self._score(known, said, question=question), known.topic)
            for known in self._known
            if troubles <= known.troubles
        ]
        best = max((score for score, _ in scored), default=0)
        winners = [topic for score, topic in scored if score == best]
        return winners[0] if best and len(winners) == 1 else None

    def _score(self, known: _Known, said: str, *, question: bool) -> float:
        if said in known.wordings:
            return 100
        read = self._index.read(said)
        asked = {term.key for term in read}
        score = float(any(family.holds(said) for family in known.families))
        if (
            (asked & _ENQUIRY) - known.keys
            or (_ORDERS.search(said) and not known.orders)
            or (question and _SUPPOSES.search(said))
        ):
            return score
        subjects = {term.key for term in read if term.is_subject}
        related = {kind for key in subjects for kind in kinds().get(key, ())}
        rival = max((len(example & subjects) for example in self._rivals), default=0)
        for example in known.examples:
            found = example.keys & asked
            if found - self._shared:
                # Adopting a cat is the same topic as adopting a dog.
                found |= {key for key in example.keys if not related.isdisjoint(kinds().get(key, ()))}
            if not example.is_met(found, asked, question=question) or rival > len(found):
                continue
            # One word is proof only if the business uses it for nothing else, or it is all that was said.
            if (
                len(found) + (example.event in asked) > 1
                or subjects == found
                or (not found & self._shared and len(subjects) <= 3)
            ):
                score = max(score, len(found) + len(asked & known.keys) / 10)
        return score


def _troubles(said: str) -> frozenset[str]:
    return frozenset(found[:5] for found in _TROUBLE.findall(said))


def _example(text: str) -> _Example:
    first = terms(text)[0]
    telling = frozenset(term.key for term in terms(text) if not term.everyday)
    return _Example(
        telling or keys(text), first.key if telling and first.everyday and first.word.endswith("i") else None
    )


def _know(topic: Topic) -> _Known:
    wordings = [plain(text) for text in (*topic.examples, spoken(topic.name))]
    families = tuple(family for family in _FAMILIES if any(map(family.holds, wordings)))
    particular = (
        text for text in wordings[: len(topic.examples) or 1] if not any(f.holds(text) for f in families)
    )
    return _Known(
        topic,
        families,
        tuple(_example(text) for text in particular if terms(text)),
        frozenset(wordings[: len(topic.examples)]),
        frozenset[str]().union(*map(keys, wordings)),
        _troubles(" ".join(wordings)),
        any(map(_ORDERS.search, wordings)),
    )
