import pytest

from core.guardrails import cues

# For each cue: texts that give it, and texts that only look as if they did.
CASES = {
    cues.is_greeting: (
        "oi|Oiii|bom dia, tudo bem?|Olá! Boa tarde 😊|👋|e aí|opa, blz?|oi td bem com vc?|boa noite pessoal",
        "oi, quanto custa?|bom dia, estou sem internet|obrigado|sim|👍|?",
    ),
    cues.is_courtesy: (
        "ok obrigado|valeu 👍|👍|🙏🙏|Muito obrigada pela ajuda!|tá bom|blz, até mais|obg, bom dia"
        "|entendi|❤️|ok",
        "👋|oi|bom dia|obrigado, e o prazo?|ok quero 30|😡|?|sim|não|tudo bem?|não funcionou|5",
    ),
    cues.is_thanks: ("obrigada|vlw|deu certo, obrigado|funcionou!|🙏", "ok|tchau|👍|não deu certo"),
    cues.is_yes: (
        "sim|Simmm|s|ss|sim por favor|pode ser|quero|claro|pode chamar|👍|ok|sim, obrigado"
        "|quero sim|por favor",
        "não|não quero|quero um orçamento|sim, mas antes o preço|ok obrigado|pode deixar|obrigado",
    ),
    cues.is_no: (
        "não|n|não precisa|Não, obrigado|agora não|deixa pra lá|👎",
        "sim|não sei|não funciona|não, quero sim",
    ),
    cues.is_withdrawal: (
        "já resolvi|não precisa mais|pode deixar, voltou|a internet voltou, obrigado"
        "|consegui resolver aqui"
        "|pode cancelar o atendimento|não preciso mais de ajuda|já consegui",
        "ainda não resolvi|não voltou|resolvi cancelar|não preciso mais do plano|voltou a cair"
        "|já resolveu?"
        "|voltou mas está lenta|não foi resolvido|pode deixar na portaria"
        "|pode deixar, quero cancelar o plano",
    ),
    cues.is_opt_out: (
        "parar|SAIR|stop|Pare!|não quero mais receber mensagens|parem de me mandar mensagem|me tira da lista",
        "a internet vive parando|cancelar|quero sair do plano|vou sair agora"
        "|não quero mais receber boleto em papel"
        "|não pare de mandar mensagens|não quero mais nada|para",
    ),
    cues.is_opt_in: (
        "voltar|quero voltar a receber|podem voltar a mandar mensagens",
        "a internet vai voltar?|não quero voltar a receber|voltar ao menu|quero voltar a receber o boleto",
    ),
    cues.refuses_to_type: (
        "não sei escrever|só consigo por áudio|não vou digitar|nao posso digitar agora|prefiro áudio",
        "posso mandar áudio?|não sei escrever o nome do exame|vou digitar|não consigo ler o boleto",
    ),
    cues.asks_for_own_data: (
        "quero que apaguem meus dados|quais dados vocês têm sobre mim?|quero uma cópia dos meus dados"
        "|pela LGPD, solicito meus dados|excluir meu cadastro",
        "quero atualizar meus dados|meus dados móveis acabaram|seguem meus dados|não apague meus dados"
        "|vocês seguem a LGPD?",
    ),
    cues.discloses_automation: (
        "Olá! Sou a assistente virtual da loja.|Sou a Mel, assistente virtual."
        "|Este atendimento é automático.",
        "Olá! Sou a Mel.|Temos débito automático.|Não sou um robô.|Vendemos um assistente virtual.",
    ),
    cues.mentions_person_available: (
        "Se preferir, chamo uma pessoa.|Você pode pedir um atendente a qualquer momento.|Digite atendente.",
        "Nossa equipe é ótima.|Você é pessoa física?|Não posso chamar um atendente.",
    ),
    cues.offers_person: (
        "Não sei dizer. Quer que eu chame alguém da equipe?|Posso chamar uma pessoa?"
        "|Quer falar com um atendente?",
        "Se preferir, chamo uma pessoa. Qual é o seu nome?|Quer ver os planos ou falar com um atendente?"
        "|Quer um orçamento?",
    ),
}


@pytest.mark.parametrize("cue", CASES, ids=lambda cue: cue.__name__)
def test_a_cue_is_told_from_its_look_alikes(cue):
    given, alike = (texts.split("|") for texts in CASES[cue])
    assert [text for text in given if not cue(text)] == []
    assert [text for text in [*alike, ""] if cue(text)] == []


@pytest.mark.parametrize(
    ("text", "score"),
    {
        "5": 5, "nota 4": 4, "cinco": 5, "⭐⭐⭐": 3, "3 estrelas": 3, "4/5": 4, "5️⃣": 5, "5, obrigado!": 5,
        "dou nota 2, demorou": 2, "um": 1, "0": None, "10": None, "4,5": None, "2 amostras": None,
        "um abraço": None, "1 ou 2": None, "": None,
    }.items(),
)  # fmt: skip
def test_survey_score(text, score):
    assert cues.survey_score(text) == score


@pytest.mark.parametrize(
    ("text", "company"),
    [
        ("sou da agro união", "Agro União S.A."),
        ("AGROUNIAO aqui", "Agro União S.A."),
        ("da Vale Verde ltda", "Vale Verde Ltda"),
        ("isso equivale a quanto?", None),
    ],
)
def test_a_company_is_named_by_whole_words(text, company):
    assert cues.named_company(text, ["Vale", "Vale Verde Ltda", "Agro União S.A.", "!"]) == company
