"""The Portuguese names that only the console uses."""

from core.domain.accounts import Role
from core.domain.actions import Action
from core.domain.messages import Author, Status
from core.domain.outbound import OutboundStatus, Purpose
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
OUTBOUND = {
    OutboundStatus.SCHEDULED: ("Agendada", "info"),
    OutboundStatus.SENT: ("Enviada", "good"),
    OutboundStatus.SKIPPED: ("Não enviada", "quiet"),
    OutboundStatus.FAILED: ("Falhou", "bad"),
    OutboundStatus.UNKNOWN: ("Sem confirmação", "warn"),
    OutboundStatus.CANCELLED: ("Cancelada", "quiet"),
}
PURPOSES = {Purpose.UTILITY: "Aviso", Purpose.MARKETING: "Marketing", Purpose.FOLLOW_UP: "Retomada"}

OUTCOMES: dict[Outcome | None, tuple[str, str]] = {
    Outcome.SELF_SERVED: ("Resolvida pelo robô", "good"),
    Outcome.RESOLVED: ("Resolvida pela equipe", "main"),
    Outcome.WITHDRAWN: ("Cliente saiu da fila", "info"),
    Outcome.OUT_OF_SCOPE: ("Fora do portfólio", "other"),
    Outcome.ABANDONED: ("Abandonada com o robô", "warn"),
    Outcome.IDLE: ("Parada com a equipe", "bad"),
    Outcome.MERGED: ("Unida a outra", "quiet"),
    Outcome.OUTREACH: ("Aviso sem resposta", "quiet"),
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

# After "a conversa seguiu" or "a conversa agora está".
WHEREABOUTS = {**STATES, SessionState.TRIAGE: "na triagem", SessionState.QUALIFYING: "na qualificação"}

AGENTS: dict[str, str] = {
    AgentName.FILA: "Fila",
    AgentName.ERRAND: "Autoatendimento",
    AgentName.TRIAGEM: "Triagem",
    AgentName.QUALIFICACAO: "Qualificação",
    AgentName.RETENCAO: "Retenção",
}
ENGINES = {Engine.LLM: "modelo de linguagem", Engine.LOCAL: "motor local"}

# Why a model's answer was not used. A server's own refusal is shown by its status.
MODEL_FAILURES = {
    "timeout": "o servidor não respondeu a tempo",
    "connection failed": "não houve conexão com o servidor",
    "invalid key": "a chave tem caracteres inválidos",
    "not a chat model": "não é um modelo de chat",
    "answer too long": "a resposta passou do limite de tamanho",
    "refusal": "o modelo se recusou a responder",
    "unreadable": "a resposta não veio no formato pedido",
    "unreadable answer": "a resposta não veio de uma API de modelos",
    "unreadable tool call": "a consulta veio malformada",
    "empty answer": "a resposta veio sem texto",
    "repetition": "a resposta repetia a mesma frase",
    "unknown_token": "a resposta citava um dado que o cliente não deu",
}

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
    "confirmed_action": "O cliente respondeu se a ação podia ser feita.",
    "action_outcome": "Contou o resultado da ação.",
    "another_record": "O cliente repetiu a consulta com outro número.",
    "beside_its_number": "A mensagem pede um assunto cadastrado, e já traz o número.",
    "answer_for_a_person": "O cliente respondeu à pergunta de uma mensagem agendada.",
    "answers_our_message": "O sim ou não respondia a uma mensagem agendada, e não à pergunta do formulário.",
    "known_topic": "A mensagem é de um assunto cadastrado.",
    "urgency": "A mensagem é de uma urgência cadastrada.",
    "confirmed_field": "O cliente respondeu se o dado do cadastro está certo.",
    "revised_answer": "O cliente editou ou apagou uma resposta que já tinha dado.",
    "picked": "O cliente escolheu uma das opções.",
    "forecast": "Repetiu o aviso em vigor.",
    "introduction": "O cliente se apresentou.",
    "raised": "O motivo da espera foi revisto.",
    "withdrawal": "O cliente disse que talvez não precise mais esperar.",
    "silent_handoff": "O robô ficou em silêncio.",
    "survey_answer": "O cliente deu uma nota.",
    "still_queued": "O cliente foi lembrado de que continua na fila.",
    "gave_up": "O turno falhou várias vezes, e a conversa foi para a equipe.",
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

# The audit trail.
AUDITED = {
    "sign_in": "Entrou",
    "sign_in_failed": "Errou a senha",
    "sign_out": "Saiu",
    "account_add": "Criou a conta",
    "account_change": "Alterou a conta",  # The first release's word for the next six.
    "account_suspend": "Suspendeu a conta",
    "account_reactivate": "Reativou a conta",
    "account_promote": "Tornou administrador",
    "account_demote": "Tornou operador",
    "account_limit": "Tirou o acesso a uma empresa",
    "account_widen": "Deu acesso a mais empresas",
    "account_password": "Trocou a senha",
    "account_revoke": "Desconectou a conta",
    "account_remove": "Removeu a conta",
    "claim": "Assumiu",
    "take_over": "Assumiu no lugar do robô",
    "reply": "Respondeu",
    "transfer": "Transferiu",
    "assign": "Atribuiu",
    "wait": "Deixou aguardando",
    "correct_field": "Corrigiu os dados",
    "tag": "Pôs uma etiqueta",
    "untag": "Tirou uma etiqueta",
    "away": "Ficou ausente",
    "back": "Voltou a atender",
    "return": "Devolveu ao robô",
    "resolve": "Resolveu",
    "resend": "Reenviou",
    "dismiss_send": "Descartou o envio",
    "add_contact": "Criou o cadastro",
    "start_conversation": "Iniciou uma conversa",
    "schedule_message": "Agendou uma mensagem",
    "cancel_message": "Cancelou uma mensagem agendada",
    "edit_contact": "Editou o cadastro",
    "export_contact": "Exportou os dados",
    "erase_contact": "Apagou os dados",
    "post_notice": "Publicou o aviso",
    "end_notice": "Encerrou o aviso",
    "bulk_reply": "Respondeu a todos",
    "purge_package": "Apagou versões do conhecimento",
    "edit_package": "Editou o conhecimento",
    "replace_products": "Trocou a lista de produtos",
    "change_settings": "Mudou os ajustes",
    "review_right": "Marcou como certo",
    "review_wrong": "Marcou como errado",
    "review_reopen": "Devolveu à revisão",
    "export_fixture": "Baixou a conversa como teste",
    "export_leads": "Baixou os leads",
    "export_demands": "Baixou as demandas",
    "export_figures": "Baixou uma planilha do painel",
    "analyse_churn": "Analisou o risco de churn",
}
TARGETS = {
    "operator": "conta",
    "handoff": "atendimento",
    "message": "mensagem",
    "contact": "cliente",
    "notice": "aviso",
    "package": "pacote",
    "products": "produtos:",
    "turn": "turno",
    "session": "conversa",
    "analysis": "perfil descrito",
}
ACTORS = {
    "api": "API",
    "cli": "Linha de comando",
    "arquivo": "instance.yaml",
    "restore": "Restauração",
    "sistema": "Sistema",
}
SETTINGS = {
    "answer": "a quem o robô responde",
    "pilot_numbers": "números do piloto",
    "strategic_companies": "empresas estratégicas",
    "business_hours": "horário da equipe",
    "special_days": "dias especiais",
    "teams": "equipes",
    "canned_replies": "respostas prontas",
}
