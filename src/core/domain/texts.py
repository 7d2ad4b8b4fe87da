"""Every fixed text that a customer reads. A business rewords any of them under `texts` in instance.yaml."""

import re
from typing import Annotated, Self

from pydantic import StringConstraints, model_validator

from core.domain.states import HandoffReason
from core.domain.strict import StrictModel

_SORRY = "Sinto muito por essa situação."
GUARD_RESPONSE_FRUSTRATED = f"{_SORRY} Quero ajudar a resolver. Quer falar com uma pessoa da nossa equipe?"
GUARD_RESPONSE_FRUSTRATED_HANDOFF = (
    f"{_SORRY} Já estou chamando uma pessoa da nossa equipe para cuidar disso."
)
GUARD_RESPONSE_HUMAN_REQUEST = "Claro! Já estou chamando uma pessoa da nossa equipe para falar com você."
GUARD_RESPONSE_LOOP = (
    "Desculpe, não estou conseguindo ajudar com isso. Vou chamar uma pessoa da nossa equipe para continuar."
)
GUARD_RESPONSE_INJECTION = (
    "Com isso eu não consigo ajudar. Posso tirar dúvidas sobre nossos serviços ou chamar alguém da equipe. "
    "Do que você precisa?"
)
_HANDOFF = "Vou passar sua conversa para uma pessoa da equipe."
_BRACES = re.compile(r"\{\w*\}|[{}]")
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]


class Texts(StrictModel):
    # Opening and small talk
    greeting: Text = "Olá!"
    greeting_by_name: Text = "Olá, {name}!"
    introduction: Text = "Sou {agent}assistente virtual da {business}, e este atendimento é automático."
    person_available: Text = "Você pode pedir para falar com uma pessoa quando quiser."
    ask_name: Text = "Qual é o seu nome, e como posso ajudar?"
    ask_name_and_company: Text = "Qual é o seu nome e a sua empresa? Se for pessoa física, basta o nome."
    nice_to_meet: Text = "Prazer, {name}!"
    how_can_i_help: Text = "Como posso ajudar?"
    tell_me: Text = "Claro! Me conte o que você precisa."
    welcome: Text = "De nada! Se precisar de algo mais, é só chamar."
    glad: Text = "Que bom saber! Quando precisar, é só chamar."
    goodbye: Text = "Tudo bem! Quando precisar, é só chamar."
    robot: Text = "Sou um atendimento automático. Se preferir uma pessoa, é só pedir."

    # Questions
    hours: Text = "Este é o nosso horário de atendimento.\n{hours}"
    open_on: Text = "{day}, atendemos {hours}."
    closed_on: Text = "{day}, não abrimos."
    closed_on_holidays: Text = "Não abrimos em feriados."
    no_answer: Text = "Não tenho essa informação aqui."
    no_answer_to_the_rest: Text = "Sobre o restante, não tenho a informação aqui."
    cannot_confirm: Text = "Não tenho essa informação confirmada."
    what_i_have: Text = "Isto é o que consta aqui:"
    offer_person: Text = "Quer falar com uma pessoa da equipe?"
    team_will_answer: Text = "A equipe poderá esclarecer."
    offer_form: Text = "Quer fazer um pedido de {service}? A equipe passa os detalhes."
    which_passage: Text = "Sua dúvida é sobre qual destes assuntos?"
    maybe_this: Text = "Não tenho certeza, mas talvez isto ajude:"
    which_subject: Text = "Qual destas opções combina com o que você precisa?"
    something_else: Text = "Outra coisa"
    not_offered: Text = "Não oferecemos {service}. Anotei seu interesse."
    lookup_unavailable: Text = "Não consegui consultar essa informação agora."

    # Errands
    not_found: Text = "Não encontrei nada com esses dados no seu número."
    offer_errand: Text = "Se quiser, cuido disto por aqui mesmo:"
    field_needed: Text = "Preciso desse dado para continuar. Sem ele, chamo uma pessoa da equipe."
    confirm_action: Text = "Posso fazer isto?\n{action}"
    action_declined: Text = "Tudo bem, não fiz nada. Se precisar, é só chamar."
    action_done: Text = "Pronto, está feito."
    action_failed: Text = "Não consegui fazer o que você pediu."
    action_unknown: Text = "Não consegui confirmar se o que você pediu foi feito. A equipe vai conferir."
    action_simulated: Text = "Simulação: nada foi enviado ao sistema da empresa."

    # Products
    products_found: Text = "Encontrei estas opções:"
    more_products: Text = "Há outras opções. Me diga mais algum detalhe, ou peça para ver mais."
    which_product: Text = "Qual delas você quer?"
    products_alike: Text = "Não encontrei exatamente isso. O mais parecido na nossa lista:"
    product_not_found: Text = (
        "Não encontrei isso entre os nossos produtos, nem tenho outra informação a respeito."
    )
    other_product_not_found: Text = "Não encontrei um dos itens que você pediu."
    no_other_product: Text = "Não encontrei outras opções além dessas."
    product_cheapest: Text = "A opção mais barata:"
    product_dearest: Text = "A opção mais cara:"
    product_sold_out: Text = "Este item está em falta no momento:"
    products_sold_out: Text = "Estes itens estão em falta no momento:"
    product_kinds: Text = "Temos: {kinds}. Me diga o que você procura, e eu passo os preços."
    product_short: Text = "O estoque não cobre essa quantidade."
    products_total: Text = "Total: {total}"
    offer_order: Text = "Quer fazer o pedido?"

    # The form
    form_opening: Text = "Certo, vamos lá!"
    resumed: Text = "Vamos continuar de onde paramos."
    noted: Text = "Anotado: {values}."
    confirm_field: Text = "{label} no seu cadastro: {value}. Está certo?"
    take_your_time: Text = "Sem pressa! Fico aguardando."
    not_understood: Text = "Não entendi. Se não souber, diga “não sei”."
    which_field: Text = "Qual destes dados você quer corrigir?"
    confirm_subject: Text = "Você quer mudar de assunto e deixar o pedido anterior?"
    form_done: Text = "Tudo anotado:\n{values}"
    invite_name: Text = "Se quiser, me diga seu nome."
    invite_name_and_company: Text = "Se quiser, me diga seu nome e sua empresa."

    # Handoffs
    handoff: Text = _HANDOFF
    handoff_lead: Text = "Vou passar seu pedido para uma pessoa da equipe."
    handoff_complaint: Text = f"Sinto muito pelo ocorrido. {_HANDOFF}"
    handoff_cancellation: Text = "Entendi. Vou passar seu pedido de cancelamento para uma pessoa da equipe."
    handoff_after_sales: Text = f"Quem cuida disso é a nossa equipe. {_HANDOFF}"
    handoff_no_typing: Text = f"Sem problema, não precisa digitar. {_HANDOFF}"
    handoff_unsure: Text = f"Prefiro não arriscar uma resposta errada. {_HANDOFF}"
    handoff_error: Text = f"Tive um problema técnico. {_HANDOFF}"
    handoff_attachment: Text = f"Recebi o que você enviou. {_HANDOFF}"
    handoff_topic: Text = f"Esse assunto é com a nossa equipe. {_HANDOFF}"
    handoff_return: Text = "Vou passar sua mensagem para a equipe que atendeu você."
    handoff_urgent: Text = "Estou chamando a equipe agora, com prioridade máxima."
    handoff_accepted: Text = f"Certo! {_HANDOFF}"
    data_request: Text = "Pedidos sobre seus dados são tratados por uma pessoa. Vou encaminhar agora."
    protocol: Text = "Seu protocolo é {protocol}."
    closed_until: Text = "A equipe está fora do horário e volta {when}."
    closed: Text = "A equipe está fora do horário agora."

    # The queue, and after it
    meanwhile: Text = "Enquanto isso, uma pergunta para adiantar."
    still_queued: Text = "Você continua na fila, e a equipe verá sua mensagem."
    raised: Text = "Entendi. Avisei a equipe, e você continua na fila."
    confirm_leaving: Text = "Posso tirar você da fila?"
    withdrawn: Text = "Certo! Tirei seu pedido da fila. Se precisar, é só chamar."
    survey: Text = "De 1 a 5, que nota você dá para este atendimento?"
    survey_thanks: Text = "Agradecemos sua avaliação!"
    opted_out: Text = "Certo. Não enviaremos mais pesquisas nem avisos. Para receber de novo, escreva VOLTAR."
    opted_in: Text = "Certo. Você volta a receber nossas pesquisas e avisos."

    # Messages that cannot be read
    ask_for_text: Text = "Não consegui ouvir seu áudio. Pode escrever sua mensagem, por favor?"
    audio_skipped: Text = "Não consegui ouvir seu áudio. Se faltou algo, pode escrever."
    ask_to_resend: Text = "Não consegui abrir sua mensagem. Pode enviar de novo, em texto?"
    too_long: Text = "Sua mensagem passou de 10 mil caracteres. Pode enviar um resumo?"

    # The guard
    frustrated: Text = GUARD_RESPONSE_FRUSTRATED
    frustrated_handoff: Text = GUARD_RESPONSE_FRUSTRATED_HANDOFF
    human_request: Text = GUARD_RESPONSE_HUMAN_REQUEST
    loop: Text = GUARD_RESPONSE_LOOP
    injection: Text = GUARD_RESPONSE_INJECTION

    @model_validator(mode="after")
    def _known_placeholders(self) -> Self:
        for name in self.model_fields_set:
            allowed = _BRACES.findall(Texts.model_fields[name].default)
            if unknown := [found for found in _BRACES.findall(getattr(self, name)) if found not in allowed]:
                takes = " and ".join(allowed) or "no placeholder"
                raise ValueError(f"{name}: '{unknown[0]}' is not filled in here; this text takes {takes}")
        return self

    def for_handoff(self, reason: HandoffReason) -> str:
        return str(getattr(self, _FOR_REASON.get(reason, "handoff")))


_FOR_REASON = {
    HandoffReason.QUALIFICACAO_CONCLUIDA: "handoff_lead",
    HandoffReason.RECLAMACAO: "handoff_complaint",
    HandoffReason.CANCELAMENTO: "handoff_cancellation",
    HandoffReason.POS_VENDA: "handoff_after_sales",
    HandoffReason.RECUSA_TEXTO: "handoff_no_typing",
    HandoffReason.INCERTEZA: "handoff_unsure",
    HandoffReason.ERRO_CONTRATO: "handoff_error",
    HandoffReason.FALHA_TECNICA: "handoff_error",
    HandoffReason.ANEXO: "handoff_attachment",
    HandoffReason.ASSUNTO: "handoff_topic",
    HandoffReason.RETORNO: "handoff_return",
    HandoffReason.URGENCIA: "handoff_urgent",
}
