"""Whether a message is about the outage that a notice announces."""

import re
from collections.abc import Sequence
from functools import cache

from core.agents.local.index import TermIndex
from core.agents.local.language import clipped, groups, keys, plain, spelled_out, terms, word_set

_FAILS = re.compile(
    r"\b(?:caiu|cairam|caindo|caid[oa]|cai|quedas?|fora do ar|(?:esta|estao|ficou|continua|segue|tudo"
    r"|sistema|internet|site) fora"
    r"|saiu do ar|off(?:line)?|parou|pararam|parad[oa]s?|trav\w+|morreu|mort[oa]|pifou|sumiu|acabou|apagou"
    r"|foi embora|ja era"
    r"|bug\w*|erros?|falh\w+|pane|pau|instav\w+|instabilidade|oscil\w+|intermitente|indisponive\w+"
    r"|inoperante|inacessivel"
    r"|desconect\w+|interromp\w+|interrupcao|romp\w+|problemas?|defeito|lent[oa]|lentidao|lerd[oa]|ruim"
    r"|pessim[oa]|horrivel"
    r"|vermelh[oa]|piscando|manutencao|apagao|sec[oa]s?|secou|recusando|zerad[oa]|rodando|carregando"
    r"|tela branca|cade"
    r"|volta|voltar|voltam|voltou|normaliz\w+|restabelec\w+|previsao|o que (?:houve|aconteceu"
    r"|esta acontecendo)|aconteceu alg\w+"
    r"|(?:nao|nem|nada|nenhum\w*|ninguem)(?: \w+){0,2}? (?:funcion|conect|peg[aou]|abr[ei]|carreg"
    r"|entr[aeo]\b|entrando|acess|naveg"
    r"|log[ao]|pass[ao]|lig[ao]|respond|aprov|sai\b|saindo|cheg|prest|consig|conseg|vai\b|roda|sob[e]|tem\b"
    r"|temos|tenho|aceit|funf)\w*"
    r"|(?:para|para o|de) (?:espaco|saco|brejo|arrasta)|capenga|perdi|perdemos|sem|zero|nada de|falta\w*"
    r"|faltou)\b"
)
# These say that something is wrong only beside the name of the service.
_NEEDS_SUBJECT = re.compile(
    r"perd\w+|zero|problemas?|defeito|ruim|pessim.|horrivel|cade|previsao|manutencao|acabou|sumiu|erros?|sem"
    r"|nada de"
    r"|falt\w+|sec\w+|cai"
    r"|voltar|vermelh.|rodando|carregando|.* (?:tem|temos|tenho|vai|sai|cheg\w*|aceit\w*|respond\w*"
    r"|consig\w*|conseg\w*)"
)
_LACKS = frozenset({"sem", "zero", "perdi", "perdemos", "nada de", "falta", "faltou", "faltando", "cade"})
_OTHER_MATTER = re.compile(
    r"\b(?:senha|segunda via|(?:mand|envi|ger|baix|emit)\w+(?: \w+){0,2} (?:boleto|fatura)|(?:boleto|fatura"
    r"|conta) (?:nao|veio|venc\w+|atrasad\w)"
    r"|falta de pagamento|(?:cortad|bloquead|suspens)\w+|cobranca|cobra(?:ram|do|da)|me mud\w+|mudei|mudanca"
    r"|mudar de|casa nova|(?:novo|outro) endereco"
    r"|contratar|assinar|instalar|instalacao|orcamento|planos|upgrade|(?:mudar|trocar"
    r"|aumentar)(?: \w+){0,2} (?:plano|velocidade)|cobertura"
    r"|quanto (?:custa|e|fica|sai)|qual o (?:valor|preco)|(?:quero|queria|gostaria de|preciso|para|pode"
    r"|favor) cancelar|cancelamento"
    r"|curriculo|fidelidade|atendem|(?:fatura|boleto|preco|valor|mensalidade"
    r"|contrato) d[aeo](?! \w+ (?:em dia|pag)))\b"
)
_NOT_NOW = re.compile(
    r"(?<!nao )\b(?:ja (?:voltou|normalizou|esta funcionando)|voltou (?:aqui|a funcionar|ao normal|obrigado)"
    r"|sem problemas?)\b"
    r"|\b(?:se|caso|quando) (?:\w+ ){1,2}(?:cair|parar|faltar|ficar sem)\b|\bcostuma\b|\bcai muito$"
    r"|\bnunca (?:cai|caiu"
    r"|tive)\b"
)
# No list holds every verb. Said of the service itself, almost any denial or sudden event is a failure.
_DENIED_OR_DONE = re.compile(
    r"\bnao (?!(?:quer|sei|sab|receb|entend|precis|contrat|pag|us|conhe|inclu|vem|e\b|era|seria"
    r"|tenho interesse|esta inclu)\w*)\w+"
    r"|\bnada$"
)
_HAPPENED = re.compile(
    r"(?!melhor|funcion|cheg|aument|fic|volt|ador|mud|sub|bara|venc|fal|indic|gost)\w{3,}(?:ou|iu|eu)"
)
# These name anything until the next word says what: "sistema de freio", "máquina de lavar".
_QUALIFIED = re.compile(
    r"\b(?:sistema|m[aá]quina|painel|rede|linha|caixa) (?:de (\w+)|(\w+(?:tric|ulic)[oa]))", re.IGNORECASE
)
_DONE_ONLINE = (
    "agendamento pedido venda pagamento nota gestão emissão cadastro atendimento reserva ponto vocês casa"
)
_CLAUSE = re.compile(r"[,.;!?\n]+| e (?=[ao]s? |n[aã]o |at[eé] )| mas ")


@cache
def _services() -> list[tuple[frozenset[str], frozenset[str]]]:
    """For each kind of service: the words that name it, and every word by which its outage is reported."""
    listed = groups("services.txt")
    return [(keys(names), keys(f"{names}, {', '.join(signs)}")) for names, signs in listed]


class NoticeMatcher:
    def __init__(self, text: str, examples: Sequence[str]) -> None:
        self._wordings = frozenset(filter(None, map(plain, examples)))
        named = frozenset[str]().union(*map(_subjects, examples or [text]))
        services = [signs for names, signs in _services() if names & named]
        services = services or [signs for names, signs in _services() if names & keys(text)]
        self._subjects = named.union(*services)
        self._context = keys(text)
        self._expected = {found for said in self._wordings for found in _OTHER_MATTER.findall(said)}
        # Examples with no word of failure in them describe something else, such as a closed road.
        self._phrases = [
            found for said in self._wordings if not _FAILS.search(said) and (found := _subjects(said))
        ]
        vocabulary = (word for example in examples for word in spelled_out(example))
        self._index = TermIndex([dict.fromkeys(self._subjects, 1.0)], vocabulary)

    def matches(self, message: str) -> bool:
        if plain(message) in self._wordings:
            return True
        message = _QUALIFIED.sub(self._as_meant, clipped(message))
        said = plain(message)
        if set(_OTHER_MATTER.findall(said)) - self._expected:
            return False
        if _NOT_NOW.search(said) and not ("?" in message and "volt" in said):
            return False
        asked = {term.key for term in self._index.read(said)}
        if any(len(phrase) > 1 and phrase <= asked for phrase in self._phrases):
            return True
        if asked and asked <= self._subjects and said.split()[0] in ("e", "cade") and "?" in message:
            return True
        about_it, first = bool(asked & self._subjects), True
        for clause in filter(None, map(plain, _CLAUSE.split(message))):
            # "Caiu de novo" is about the outage, unless something else was named before it.
            first = first and not _subjects(clause) - self._context - self._subjects
            if self._reports(clause, about_it=about_it, alone=first, stated="?" not in message):
                return True
        return False

    def _as_meant(self, thing: re.Match[str]) -> str:
        kind = thing[1] or thing[2]
        is_other = _subjects(kind) - self._subjects - self._context - keys(_DONE_ONLINE)
        return kind if is_other else thing[0]

    def _reports(self, clause: str, *, about_it: bool, alone: bool, stated: bool) -> bool:
        read = self._index.read(clause)
        named = {term.word for term in read if term.key in self._subjects}
        implied = about_it and not _subjects(clause) - self._context
        parts = clause.split()
        for position in (position for position, word in enumerate(parts) if word in named):
            after = " ".join(parts[position + 1 : position + 5])
            if _HAPPENED.fullmatch(after.partition(" ")[0]) or (
                (stated or position < 3) and _DENIED_OR_DONE.search(after)
            ):
                return True
        for failure in _FAILS.finditer(clause):
            if failure[0] in _LACKS:
                if self._lacks(clause[failure.end() :]):
                    return True
            elif named or implied or (alone and not _NEEDS_SUBJECT.fullmatch(failure[0])):
                return True
        return False

    def _lacks(self, after: str) -> bool:
        """Whether what follows "sem" is the service, as in "sem nenhum sinal" but not "sem fio"."""
        if after.split()[:1] == ["servico"]:
            return True
        following = self._index.read(" ".join(after.split()[:4]))
        first = next((term for term in following if term.is_subject or term.key in self._subjects), None)
        return first is not None and first.key in self._subjects


def _subjects(text: str) -> frozenset[str]:
    """What a text is about, apart from the failure and the feelings that it causes."""
    rest = terms(_FAILS.sub(" ", plain(text)))
    return frozenset(
        term.key
        for term in rest
        if term.is_subject and not term.word[0].isdigit() and term.word not in word_set("outage_words.txt")
    )


def reports_failure(text: str) -> bool:
    return bool(_FAILS.search(plain(text)))
