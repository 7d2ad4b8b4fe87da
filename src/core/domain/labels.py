"""The Portuguese names that operators read."""

import re

from core.domain.messages import Kind, Origin
from core.domain.records import Message
from core.domain.states import HandoffReason, Intent
from core.domain.text import unaccented

REASONS = {
    HandoffReason.PEDIDO_CLIENTE: "Pediu uma pessoa",
    HandoffReason.EMPRESA_ESTRATEGICA: "Empresa estratégica",
    HandoffReason.RECLAMACAO: "Reclamação",
    HandoffReason.CANCELAMENTO: "Cancelamento",
    HandoffReason.POS_VENDA: "Pós-venda",
    HandoffReason.RECUSA_TEXTO: "Não quer digitar",
    HandoffReason.INCERTEZA: "O robô não soube seguir",
    HandoffReason.QUALIFICACAO_CONCLUIDA: "Lead qualificado",
    HandoffReason.CLIENTE_FRUSTRADO: "Cliente frustrado",
    HandoffReason.LOOP: "Conversa em círculos",
    HandoffReason.ERRO_CONTRATO: "Resposta inválida do modelo",
    HandoffReason.URGENCIA: "Urgência",
    HandoffReason.ANEXO: "Enviou um anexo",
    HandoffReason.ASSUNTO: "Assunto da equipe",
    HandoffReason.RETORNO: "Cliente voltou",
    HandoffReason.FALHA_TECNICA: "Falha técnica",
    HandoffReason.MENSAGEM_ANTIGA: "Mensagem antiga",
    HandoffReason.EXCESSO_MENSAGENS: "Excesso de mensagens",
    HandoffReason.BOT_DESLIGADO: "Robô desligado",
    HandoffReason.ATENDIMENTO_DIRETO: "Atendimento direto",
}

INTENTS = {
    Intent.SERVICO: "serviço",
    Intent.DUVIDA: "dúvida",
    Intent.RECLAMACAO: "reclamação",
    Intent.CANCELAMENTO: "cancelamento",
    Intent.STATUS: "andamento de pedido",
    Intent.HUMANO: "falar com uma pessoa",
}

KINDS = {
    Kind.AUDIO: "áudio",
    Kind.IMAGE: "imagem",
    Kind.VIDEO: "vídeo",
    Kind.DOCUMENT: "documento",
    Kind.STICKER: "figurinha",
    Kind.LOCATION: "localização",
    Kind.CONTACT: "contato",
    Kind.ORDER: "pedido",
    Kind.REACTION: "reação",
    Kind.EDIT: "mensagem editada",
    Kind.REVOKE: "mensagem apagada",
    Kind.WELCOME: "abriu a conversa",
    Kind.UNSUPPORTED: "mensagem que não pôde ser lida",
    Kind.OVERSIZED: "mensagem longa demais, cortada",
    Kind.TEMPLATE: "modelo",
}


# Names in instance.yaml are often typed without accents, which come back by the ending or by the word.
_ENDINGS = {
    "cao": "ção",
    "coes": "ções",
    "sao": "são",
    "tao": "tão",
    "encia": "ência",
    "ario": "ário",
    "orio": "ório",
}
_ENDING = re.compile(rf"(?<=\w\w)(?:{'|'.join(_ENDINGS)})(?=s?$)")
_ACCENTED = (
    "área áreas clínica cobrança código cômodo endereço espécie gerência imóvel imóveis jurídico logística "
    "mecânica médico número orçamento orçamentos peças período pós preço saúde serviço serviços técnica "
    "técnico veículo veículos CEP CNPJ CPF LGPD RH SAC TI"
)
_SPELLED = {unaccented(word).lower(): word for word in _ACCENTED.split()}


def named(name: str) -> str:
    """A team, topic, segment or field as people write it: `retencao` is "Retenção"."""
    if name not in (name.lower(), name.upper()):
        return name.replace("_", " ")
    parts = name.lower().replace("_", " ").split()
    text = " ".join(_SPELLED.get(word) or _ENDING.sub(lambda end: _ENDINGS[end[0]], word) for word in parts)
    return text[:1].upper() + text[1:]


ORIGINS = {
    Origin.AD: "Veio do anúncio",
    Origin.PRODUCT: "Sobre o produto",
    Origin.STORY: "Em resposta ao status",
    Origin.QUOTE: "Em resposta a",
}


def pointed_at(message: Message) -> list[str]:
    """A line for each ad, product, story or message that it is about."""
    about = message.detail("about") or ()
    return [f"{ORIGINS[item['origin']]}: {item['text'] or '(conteúdo indisponível)'}" for item in about]


def described(kind: Kind, text: str) -> str:
    """A message as one piece of text, such as "[imagem] segue a foto"."""
    return f"[{KINDS[kind]}] {text}".strip() if kind in KINDS else text
