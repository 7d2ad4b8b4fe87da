"""The Portuguese names that operators read."""

from core.domain.messages import Kind
from core.domain.states import HandoffReason, Intent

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


def described(kind: Kind, text: str) -> str:
    """A message as one piece of text, such as "[imagem] segue a foto"."""
    return f"[{KINDS[kind]}] {text}".strip() if kind in KINDS else text
