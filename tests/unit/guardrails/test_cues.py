import pytest

from core.guardrails import cues

# For each cue: texts that give it, and texts that only look as if they did.
CASES = {
    cues.is_greeting: (
        "oi|Oiii|bom dia, tudo bem?|Olá! Boa tarde 😊|👋|e aí|opa, blz?|oi td bem com vc?|boa noite pessoal",
        "oi, quanto custa?|bom dia, estou sem internet|obrigado|sim|👍|?",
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
        "dou nota 2, demorou": 2, "um": 1, "0": None, "10": None, "4,5": None,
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
