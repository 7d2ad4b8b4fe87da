"""Replies that announce a transfer which is not happening, or claim work that a bot cannot do."""

import re
from collections.abc import Iterator, Sequence

from core.domain.text import fold, shorten

_WILL = r"(?:vou|irei|vamos|iremos|estou indo|deixa eu|deixe-me) (?:(?:ja|agora|te|lhe|entao|so|estar) ){0,2}"
_STAFF = (
    r"(?:atendentes?|humano|pessoa|alguem|equipe|time|setor|especialistas?|consultora?|responsavel|colega"
    r"|gerente|supervisora?|financeiro|comercial|suporte|vendedora?|departamento|tecnicos?|pessoal|analista"
    r"|recepcao)"
)
_GAP = r"(?:[\w-]+ ){0,6}"
_PAPER = (
    r"(?:boletos?|faturas?|segunda via|2a via|laudos?|resultados?|orcamentos?|propostas?|contratos?"
    r"|nota fiscal|comprovantes?|e-?mail|pdf|arquivo|catalogo|link de pagamento|codigo|sms|kit|cobranca"
    r"|recibo|tecnico|motoboy)"
)
_CASE = (
    r"(?:pedido|fatura|conta|cadastro|contrato|conexao|sinal|sistema|pagamento|status|linha|exame"
    r"|agenda|estoque|entrega|chamado|plano|modem|roteador|endereco|vencimento|senha|acesso|titularidade"
    r"|desconto|credito)"
)
_TRANSFER = re.compile(
    rf"\b(?:{_WILL}(?:transferi(?:r|-l[oa]|ndo)|(?:encaminh|pass|repass|direcion|conect|cham|acion|avis"
    rf"|coloc|lev|escal)(?:ar|ando|a-l[oa]) {_GAP}{_STAFF}|(?:encaminhar|direcionar) (?:voce|seu|sua|o seu"
    r"|a sua)|(?:pedir|solicitar|falar|verificar|confirmar|ver|checar) (?:isso )?(?:para|pra|com|a|ao"
    rf"|que) {_GAP}{_STAFF})|(?:estou|estamos) (?:te |lhe )?(?:transferindo|(?:encaminh|pass|direcion|conect"
    rf"|cham|acion)ando {_GAP}{_STAFF})|transferi\b|^transferindo|(?:encaminhei|passei|repassei|direcionei"
    rf"|chamei|acionei|avisei|notifiquei) {_GAP}{_STAFF}|(?:ja|te) (?:te )?(?:transfiro"
    rf"|(?:passo|encaminho|chamo|conecto) {_GAP}{_STAFF})|(?:voce|atendimento|conversa|caso|solicitacao) "
    r"(?:ja )?(?:sera|foi|esta sendo|vai ser) (?:transferid|encaminhad|direcionad|repassad|atendid)[oa]"
    rf"|(?:coloquei|esta) (?:voce )?na fila|{_STAFF} (?:[\w-]+ ){{0,3}}(?:(?:vai|ira|vao|irao) (?:te |lhe )?"
    r"(?:atender voce|(?<=te )atender|(?<=lhe )atender|assumir|continuar|entrar em contato|falar com voce"
    r"|retornar|(?:ligar|chamar|responder|procurar)(?! (?:o|a|os|as|seu|sua) ))|entrara em contato|assumira"
    r"|retornara|atendera voce|(?:te|lhe) (?:atendera|ligara)|ja (?:te|lhe|vai te) (?:atende|chama"
    r"|responde)r?)|(?:entraremos|vamos entrar) em contato|retornaremos|aguarde (?:\w+ ){0,4}(?:atendente"
    rf"|transferencia|(?<=noss[oa] )(?:ligacao|contato|retorno))"
    rf"|(?:transferirei|encaminharei|(?:passarei|repassarei|chamarei) {_GAP}{_STAFF})"
    rf"|{_STAFF} (?:\w+ ){{0,2}}(?:falara|continuara|respondera|ligara)|(?:em breve|em instantes|logo"
    rf"|ja ja),? {_GAP}{_STAFF} (?:te \w+|fala|entra|responde|assume|retorna))\b"
)
_WORK = re.compile(
    r"\b(?:agendei|reagendei|remarquei|marquei(?! aqui)|reservei|cancelei|estornei|reembolsei|emiti|gerei"
    r"|liberei|(?:agend|cancel|reserv|liber|estorn)arei|gerarei|emitirei|deixei (?:\w+ ){0,3}(?:agendad"
    rf"|reservad|marcad)[oa]|(?:enviarei|mandarei) {_GAP}{_PAPER}|(?:acabei|acabo) de (?:abrir|registrar"
    r"|solicitar)|(?:fiz|efetuei|realizei|solicitei|processei) (?:\w+ ){0,2}(?:cancelamento|agendamento"
    r"|estorno|reembolso|reserva|troca|pedido|visita|religacao)|registrei (?:\w+ ){0,2}reclamacao"
    r"|^(?:(?:pronto|prontinho|feito|certo|ok),? )?(?:horario|vaga|mesa|quarto|data|aula) (?:agend|marc"
    r"|reserv|confirm)ad[oa](?=$| para| com sucesso)"
    r"|^(?:pronto|feito|certo|ok),? (?:ja )?(?:esta |foi |ficou )?(?:agendad|cancelad|marcad|reservad)[oa]"
    r"|desbloqueei|reiniciei|resetei|ativei|reativei|desativei|suspendi|religuei|isentei|prorroguei"
    rf"|parcelei|dei baixa|(?:enviei|mandei|reenviei|encaminhei|solicitei|anexei) {_GAP}{_PAPER}"
    r"|(?:alterei|atualizei|troquei|mudei|corrigi|apliquei|verifiquei|consultei|conferi|localizei"
    rf"|confirmei) {_GAP}{_CASE}|(?:abri|registrei|criei|{_WILL}(?:abrir|criar)) (?:\w+ ){{0,2}}(?:chamado"
    rf"|ticket|protocolo|ordem de servico|pedido)|(?:{_WILL}|acabei de |acabo de |consegui )(?:agendar"
    r"|reagendar|remarcar|marcar|reservar|cancelar|estornar|reembolsar|emitir|gerar|liberar|desbloquear"
    r"|reiniciar|resetar|ativar|reativar|providenciar|ligar"
    rf"|(?:enviar|mandar|reenviar|encaminhar) {_GAP}{_PAPER}|(?:alterar|atualizar|trocar|aplicar|verificar"
    rf"|consultar|checar|conferir|rastrear) (?:\w+ ){{0,3}}{_CASE})|estou (?:te |lhe )?(?:agendando"
    r"|cancelando|emitindo|gerando|liberando|reiniciando|providenciando|estornando"
    rf"|(?:enviando|mandando) {_GAP}{_PAPER}|(?:verificando|consultando) {_GAP}{_CASE})"
    rf"|(?:ja|te|lhe) (?:te |lhe )?(?:envio|mando|reenvio|encaminho|gero|emito) {_GAP}{_PAPER}"
    r"|(?:te|lhe) (?:ligo|retorno|aviso|dou (?:um )?retorno)|ja (?:agendo|cancelo|libero|reservo|volto com)"
    r"|segue (?:em anexo|(?:o |a |seu |sua )(?:boleto|fatura|segunda via|laudo|nota fiscal|comprovante))"
    r"|(?:seu|sua) (?:[\w-]+ ){1,4}(?:foi|esta|ficou|fica) (?:agendad|reagendad|marcad|remarcad|reservad"
    r"|cancelad|confirmad|estornad|emitid|liberad|ativad|aprovad|alterad|enviad|processad|desbloquead)[oa]"
    r"|(?:agendamento|cancelamento|estorno|reembolso|pagamento|reserva|visita|coleta|consulta|pedido) "
    r"(?:ja )?(?:foi )?(?:confirmad|realizad|efetuad|agendad|cancelad|feit)[oa](?= com sucesso"
    r"| para (?:amanha|hoje|o dia|\d)|$))\b"
)
# Where an order stands, which only a tool can know.
_STATUS = re.compile(
    r"\b(?:ja (?:esta|estao|ficou|ficaram) pront[oa]s?(?! para (?:uso|usar|ajudar))"
    r"|ja (?:foi|foram) (?:entregue"
    r"|enviad[oa]|despachad[oa]|postad[oa])s?|(?:ja )?saiu para (?:a )?entrega|(?:esta|estao) a caminho)\b"
)
# An agent with tools may book or cancel anything, so any noun will do: "Pronto, quadra reservada!".
_ANNOUNCED = re.compile(
    r"^(?:\w+, |pronto )?(?!nada |nenhum)(?:[\w-]+ (?:d[aeo]s? [\w-]+ )?)?(?:ja )?"
    r"(?:(?:esta|foi|ficou) )?(?<!nao )(?<!nao foi )(?<!nao esta )"
    r"(?:(?:re)?agend|(?:re|des)?marc|reserv|cancel|confirm)ad[oa]s?(?=\W*$|,| para| pra| com sucesso| as \d)"
)
# Each kind of work, as a reply or a tool words it. A tool that lists classes must not vouch for a booking.
_DEEDS = [
    re.compile(rf"(?<![a-z])(?:re)?(?:{stems})")
    for stems in (
        "agend|marca|marqu|reserv|book|schedul",
        "cancel|desmar[cq]",
        "estorn|reembols|refund",
        "envi|mand|encaminh|anex|sen[dt]|ship",
        "emit|emiss|ger(?:a|ei)|issue|generat",
        "liber|desbloq|ativ|relig|unb?lock|activat",
        "desativ|suspen|deactivat",
        "reinici|reset|restart|reboot",
        "alter|atualiz|tro[cq]|mud|corrig|apli[cq]|updat|chang|appl",
        "abr[ei]|regist|cri[ae]|solicit|open|creat",
        "isent|prorrog|parcel|baixa",
    )
]
_YET_TO_DO = re.compile(rf"\b(?:{_WILL}|(?:estou|ligo|retorno|aviso|volto|\w+[ai]rei)\b)")
_CLAUSES = re.compile(r"[^.!?\n]+[.!?]?")
_CONDITION = re.compile(
    r"\b(?:se (?:voce )?(?:quiser|preferir|precisar|desejar|for|nao|houver)"
    r"|caso (?:voce )?(?:queira|prefira|precise|nao)|quer que|posso|assim que|depois (?:que|disso|d[aeo])"
    r"|se \w+ \w+ ?$|apos|quando|com ess[ea]s|em seguida|no dia|voce (?:disse|informou|contou))\b"
)
_LATER_CONDITION = re.compile(r",? (?:se|caso|apos|depois d[aeo])\b")
_NEGATION = re.compile(r"\b(?:nao|nunca|nem) (?:\w+ )?$")
_ASKS_LEAVE = re.compile(
    r"^(?:\w+ ){0,2}(?:quer|deseja|prefere|gostaria|posso|podemos|voce|qual|quando|como)\b"
)


def broken_promise(
    reply: str, *, handing_off: bool, done: Sequence[str] | None = None, told: str = ""
) -> str | None:
    """The sentence that promises what will not happen, or None.

    `done` describes each tool call that has just succeeded. It is None for an agent with no tools.
    `told` is what the business's system has said in this conversation, which may be repeated.
    """
    work = (_WORK, _STATUS) if done is None else (_WORK, _ANNOUNCED)
    evidence = fold(" ".join(done or ()))
    for written in _CLAUSES.findall(reply):
        sentence = " ".join(fold(written).replace("*", "").replace("_", "").split())
        if sentence.endswith("?") and ("," not in sentence or _ASKS_LEAVE.match(sentence)):
            continue
        sentence = sentence.rstrip(".!?")
        claims = (claim for kind in work for claim in _stated(kind, sentence))
        unproven = any(not _proves(evidence, claim) and not _repeats(told, claim) for claim in claims)
        if unproven or (not handing_off and any(_stated(_TRANSFER, sentence))):
            return shorten(written, 160)
    return None


def _stated(claim: re.Pattern[str], sentence: str) -> Iterator[str]:
    for hit in claim.finditer(sentence):
        lead = sentence[max(0, hit.start() - 100) : hit.start()]
        offered = _CONDITION.search(lead) or _LATER_CONDITION.match(sentence, hit.end())
        if not offered and not _NEGATION.search(lead):
            yield hit[0]


def _repeats(told: str, claim: str) -> bool:
    """Only where something stands: "seu pedido foi enviado", and never "enviei"."""
    state = re.search(r"\b(?:esta|estao|foi|foram|ficou|ficaram) (.+?)[oa]?s?$|(saiu para).*", claim)
    return (
        state is not None
        and re.search(rf"(?<!nao )\b{re.escape(state[1] or state[2])}", fold(told)) is not None
    )


def _proves(evidence: str, claim: str) -> bool:
    if not evidence or _YET_TO_DO.search(claim):
        return False
    # The last deed named is the one claimed: "sua reserva foi cancelada". "Consultei" names none.
    named = {hit.start(): deed for deed in _DEEDS for hit in deed.finditer(claim)}
    return not named or named[max(named)].search(evidence) is not None
