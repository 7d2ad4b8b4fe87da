"""The Portuguese names that only the console uses."""

from core.domain.accounts import Role
from core.domain.actions import Action
from core.domain.messages import Author, Status
from core.domain.records import LeadStatus
from core.domain.states import (
    CHURN_REASONS,
    AgentName,
    Alert,
    Engine,
    Flag,
    HandoffReason,
    HandoffStatus,
    Outcome,
    SessionState,
    Verdict,
)
from core.store.figures import SCORES, STILL_OPEN

# Each with the tone that draws it. Confirmed resolutions come first, and None is still open.
OUTCOMES: dict[Outcome | None, tuple[str, str]] = {
    Outcome.SELF_SERVED: ("Resolvida pelo robô", "good"),
    Outcome.RESOLVED: ("Resolvida pela equipe", "main"),
    Outcome.WITHDRAWN: ("Cliente saiu da fila", "info"),
    Outcome.OUT_OF_SCOPE: ("Fora do portfólio", "other"),
    Outcome.ABANDONED: ("Abandonada com o robô", "warn"),
    Outcome.IDLE: ("Parada com a equipe", "bad"),
    Outcome.MERGED: ("Unida a outra", "quiet"),
    None: ("Em andamento", "quiet"),
}

LEADS = {LeadStatus.QUALIFIED: "Qualificado", LeadStatus.PARTIAL: "Parcial"}

HANDOFFS = {
    HandoffStatus.PENDING: "Na fila",
    HandoffStatus.CLAIMED: "Em atendimento",
    HandoffStatus.WAITING: "Aguardando",
    HandoffStatus.RESOLVED: "Resolvido",
    HandoffStatus.RETURNED: "Devolvido ao robô",
    HandoffStatus.WITHDRAWN: "Cliente saiu da fila",
    HandoffStatus.EXPIRED: "Encerrado sem resolução",
}

FLAGS = {
    Flag.UNANSWERED: "Sem resposta",
    Flag.BLOCKED: "Resposta barrada",
    Flag.LOOP: "Conversa em círculos",
    Flag.INSTRUCTION_GAP: "Devia ter transferido",
    Flag.FRUSTRATED: "Cliente frustrado",
    Flag.ERROR: "Erro técnico",
    Flag.ASKED_FOR_PERSON: "Pediu uma pessoa",
}

VERDICTS = {
    Verdict.FRUSTRATED: "Cliente frustrado",
    Verdict.HUMAN_REQUEST: "Pedido de atendente",
    Verdict.LOOP: "Mensagem repetida",
    Verdict.INJECTION: "Tentativa de desviar o robô",
}

# Each with its icon.
STATUSES = {
    Status.PENDING: ("Na fila de envio", "clock"),
    Status.SENDING: ("Enviando", "clock"),
    Status.HELD: ("Espera o cliente escrever", "clock"),
    Status.SENT: ("Enviada", "check"),
    Status.DELIVERED: ("Entregue", "checks"),
    Status.READ: ("Lida", "checks"),
    Status.PLAYED: ("Ouvida", "checks"),
    Status.UNKNOWN: ("Pode não ter chegado", "warning"),
    Status.FAILED: ("Não foi entregue", "warning"),
    Status.CANCELLED: ("Cancelada antes de sair", "close"),
    Status.SUPERSEDED: ("Rascunho que não saiu", "close"),
}

CHANNELS = {
    "meta": "WhatsApp (Meta)",
    "evolution": "WhatsApp (Evolution)",
    "twilio": "WhatsApp (Twilio)",
    "chatwoot": "Chatwoot",
    "api": "API",
    "simulator": "Simulador",
}

REASON_TONES = {
    **dict.fromkeys(CHURN_REASONS, "bad"),
    HandoffReason.URGENCIA: "bad",
    HandoffReason.QUALIFICACAO_CONCLUIDA: "good",
    HandoffReason.EMPRESA_ESTRATEGICA: "other",
}

# After a customer's name.
CALLS = {
    Alert.ASSIGNED: "a conversa foi atribuída a você.",
    Alert.TRANSFERRED: "a conversa foi transferida para você.",
    Alert.TIME_CAME: "chegou a hora de retomar a conversa.",
    Alert.CUSTOMER_WROTE: "escreveu enquanto a conversa aguardava.",
}

ROLES = {Role.OPERATOR: "Operador", Role.ADMIN: "Administrador"}

RISKS = {"alto": ("alto", "bad"), "medio": ("médio", "warn"), "baixo": ("baixo", "good")}

AUTHORS = {
    Author.CUSTOMER: "Cliente",
    Author.BOT: "Robô",
    Author.OPERATOR: "Equipe, pelo console",
    Author.PHONE: "Equipe, fora do console",
    Author.SYSTEM: "Sistema",
}

STATES = {
    SessionState.TRIAGE: "triagem",
    SessionState.QUALIFYING: "qualificação",
    SessionState.HANDOFF_PENDING: "na fila",
    SessionState.HUMAN_ACTIVE: "com a equipe",
    SessionState.OUT_OF_SCOPE: "fora do portfólio",
    SessionState.CLOSED: "encerrada",
}

AGENTS: dict[str, str] = {
    AgentName.FILA: "Fila",
    AgentName.TRIAGEM: "Triagem",
    AgentName.QUALIFICACAO: "Qualificação",
    AgentName.RETENCAO: "Retenção",
}
ENGINES = {Engine.LLM: "modelo de linguagem", Engine.LOCAL: "motor local"}

ACTIONS = {
    Action.CONTINUE: "continuar a conversa",
    Action.ADVANCE: "classificar ou concluir a etapa",
    Action.HAND_OFF: "transferir para a equipe",
    Action.OUT_OF_SCOPE: "recusar um serviço fora do portfólio",
    Action.ANSWERED: "responder a uma dúvida",
    Action.CONFIRM_SUBJECT: "confirmar a mudança de assunto",
    Action.CHANGE_SUBJECT: "mudar de assunto",
    Action.FETCH: "consultar o conhecimento",
}

POLICIES = {
    "outage_notice": "Enviou o aviso em vigor.",
    "opt_out": "O cliente mudou sua escolha sobre receber mensagens.",
    "back_to_team": "O cliente voltou depois de um atendimento e foi para a mesma equipe.",
    "guard_verdict": "A proteção respondeu com um texto fixo.",
    "accepted_offer": "O cliente aceitou a oferta de falar com uma pessoa.",
    "data_request": "O cliente fez um pedido sobre seus dados pessoais.",
    "known_topic": "A mensagem é de um assunto cadastrado.",
    "urgency": "A mensagem é de uma urgência cadastrada.",
    "confirmed_field": "O cliente respondeu se o dado do cadastro está certo.",
    "picked": "O cliente escolheu uma das opções.",
    "forecast": "Repetiu o aviso em vigor.",
    "introduction": "O cliente se apresentou.",
    "raised": "O motivo da espera foi revisto.",
    "withdrawal": "O cliente disse que talvez não precise mais esperar.",
    "silent_handoff": "O robô ficou em silêncio.",
    "survey_answer": "O cliente deu uma nota.",
    "unreadable": "A mensagem não tinha texto que o robô pudesse ler.",
}

# The dashboard's counts, and its picks of cases.
FIGURES = {
    "conversas": "Começaram no período",
    "equipe": "Foram para a equipe",
    "resolvidas": "Resolvidas, pelo robô ou pela equipe",
    **{f"desfecho.{outcome or STILL_OPEN}": label for outcome, (label, _) in OUTCOMES.items()},
    **{f"nota.{score}": f"Nota {score}" for score in SCORES},
    "turnos": "Turnos do robô",
    "certos": "Turnos certos",
    "errados": "Turnos que falharam",
    **{f"falha.{flag}": label for flag, label in FLAGS.items()},
    **{f"protecao.{verdict}": label for verdict, label in VERDICTS.items()},
    **{f"motor.{engine}": label.capitalize() for engine, label in ENGINES.items()},
    "reserva": "Por falha do modelo",
    "entrada": "Tokens de entrada",
    "saida": "Tokens de saída",
    **{f"mensagens.{author}": label for author, label in AUTHORS.items()},
}
PICKS = {
    "abertos": "Abertos no período",
    "fila": "Entraram na fila no período",
    "respondidos": "Entraram na fila no período e já foram respondidos",
    "no_prazo": "Respondidos no prazo",
    "atrasados": "Respondidos depois do prazo, ou vencidos sem resposta",
    "resolvidos": "Resolvidos no período",
    "avaliados": "Resolvidos no período, com nota",
    "em_aberto": "Ainda em aberto",
}
