"""A rental agency's settings, whose forms ask for what its customers' files hold."""

HOME = "Rua das Palmeiras, 45"
ASKED, CONFIRMED = "Qual o endereço do imóvel?", f"É na {HOME}?"
ADDRESS = {"name": "endereco", "question": ASKED}
ROOM = {"name": "comodo", "question": "Em qual cômodo?", "type": "choice", "options": ["cozinha", "banheiro"]}
CONTRACT = {"name": "contrato", "question": "Qual o número do contrato?", "type": "number"}
REQUEST = "preciso de um conserto no imóvel"
AGENCY = {
    "contact_fields": {
        "endereco": {"confirm": "É na {value}?"},
        "contrato": {"label": "Contrato"},
        "papel": {"label": "Papel", "model": True},
        "fiador": {},
    },
    "segments": {"REPARO": {"examples": [REQUEST], "fields": [ADDRESS, ROOM, CONTRACT]}},
    "topics": [{"name": "vistoria", "examples": ["segue o laudo da vistoria"], "fields": [ADDRESS]}],
}
FILE = {"endereco": HOME, "contrato": "77341", "papel": "locatária", "fiador": "Osvaldo Quintela"}
OPENS = ['{"s":2,"segment":"REPARO","intent":"servico"}', '{"s":1}Certo! Onde fica o imóvel?']
