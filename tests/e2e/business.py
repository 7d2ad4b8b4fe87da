"""The fictional garage that the end-to-end tests talk to."""

GREETING = "Olá! Recebemos sua mensagem e já vamos te atender."
TEMPLATE = "retomar_conversa"
TEAMS = {"comercial": 4, "atendimento": 2}
LINK = "https://example.com/a_b"

HOW_MANY = "Quantos veículos são?"
WHICH_KIND = "São leves ou pesados?"
WHICH_JOB = "Qual serviço o carro precisa?"
WHICH_CITY = "Em qual cidade está o carro?"
HOW_MANY_PEOPLE = "Quantos passageiros vão junto?"
WHEN = "De manhã ou à tarde?"
WHICH_DISTRICT = "Para qual bairro ele vai?"
JOBS = ("Troca de óleo", "Freios", "Suspensão", "Alinhamento", "Embreagem")

FLEET_REQUEST = "preciso revisar a frota da empresa"
CAR_REQUEST = "quero agendar a revisão do meu carro"
TOW_REQUEST = "quero agendar um guincho"
CANCEL_REQUEST = "quero cancelar meu contrato"
PERSON_REQUEST = "quero falar com um atendente"
BILL_REQUEST = "preciso da segunda via do boleto"
BILL_ANSWER = "A segunda via fica no portal do cliente."

KNOWLEDGE = {
    "COMPANY_INFO": f"# A oficina\n\n## Endereço\nA oficina fica na Rua das Gaivotas, no Centro.\n\n"
    f"## Site\nA tabela de serviços está em {LINK}.\n"
}
PRICES = {
    "PRECOS": "# Preços\n\n## Polimento\nO polimento custa R$ 240,00.\n\n"
    "## Balanceamento\nO balanceamento custa R$ 70,00.\n"
}


def garage(channels, **changes):
    return {
        "name": "Oficina Vento Sul",
        "quiet_seconds": 0,
        "strict_handoff": True,
        "survey": True,
        "segments": {
            "FROTA": {
                "description": "Manutenção de frotas de empresas",
                "examples": [FLEET_REQUEST, "orçamento de manutenção para a frota"],
                "team": "comercial",
                "fields": [
                    {"name": "veiculos", "question": HOW_MANY, "type": "number"},
                    {
                        "name": "tipo",
                        "question": WHICH_KIND,
                        "type": "choice",
                        "options": ["Leves", "Pesados"],
                    },
                ],
            },
            "PARTICULAR": {
                "description": "Revisão de carro de passeio",
                "examples": [CAR_REQUEST, "meu carro precisa de conserto"],
                "fields": [
                    {"name": "servico", "question": WHICH_JOB, "type": "choice", "options": list(JOBS)},
                    {"name": "documento", "question": "Qual é o CPF ou CNPJ do titular?"},
                ],
            },
        },
        "out_of_scope": [{"service": "funilaria", "examples": ["desamassar a porta"]}],
        "topics": [{"name": "segunda_via", "examples": [BILL_REQUEST], "answer": BILL_ANSWER}],
        "channels": channels,
    } | changes


def towing(channels, **changes):
    """The same garage, with a form that has a text, a number and a choice."""
    fields = [
        {"name": "cidade", "question": WHICH_CITY},
        {"name": "passageiros", "question": HOW_MANY_PEOPLE, "type": "number"},
        {"name": "periodo", "question": WHEN, "type": "choice", "options": ["Manhã", "Tarde"]},
        {"name": "bairro", "question": WHICH_DISTRICT},
    ]
    examples = [TOW_REQUEST, "quero marcar um reboque"]
    settings = garage(channels, **changes)
    settings["segments"]["GUINCHO"] = {"description": "Guincho", "examples": examples, "fields": fields}
    return settings


def channel_settings(gateways, **changes):
    """A busy machine must not turn an ordinary send into a time-out."""
    common = {"greetings": [GREETING], "timeout_seconds": 60} | changes
    return {
        name: gateway.settings | common | ({} if name == "evolution" else {"template": {"name": TEMPLATE}})
        for name, gateway in gateways.items()
    }
