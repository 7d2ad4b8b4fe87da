"""What an internet provider's customers write during an outage. Model-written and model-labelled."""

import random

from core.domain.text import unaccented, words

_OPENINGS = [
    "",
    "",
    "",
    "oi, ",
    "Bom dia! ",
    "boa noite ",
    "gente ",
    "Moça, ",
    "alô?? ",
    "Pessoal, ",
    "de novo isso, ",
]
_SERVICES = [
    "a internet",
    "a net",
    "minha internet",
    "o wifi",
    "o wi-fi daqui",
    "a conexão",
    "o sinal",
    "a fibra",
]
_FAILURES = [
    "caiu",
    "parou",
    "não funciona",
    "não tá pegando",
    "sumiu",
    "morreu",
    "tá fora do ar",
    "não conecta",
    "parou de funcionar do nada",
    "foi pro espaço",
    "não voltou ainda",
    "tá off",
    "deu pau",
    "não dá sinal de vida",
    "ta caindo direto",
    "n ta funfando",
]
_REPORTS = [
    "sem internet",
    "tô sem net",
    "estamos sem conexão",
    "fiquei sem sinal",
    "nada de internet",
    "cadê a internet",
    "não tenho internet",
    "não consigo acessar nada",
    "nenhum site abre",
    "o modem tá com a luz vermelha",
    "luz LOS piscando no aparelho",
    "aparece conectado sem internet",
    "caiu tudo",
    "tem alguma queda na região",
    "vocês estão com problema na rede",
    "quando volta a internet",
    "tem previsão pra normalizar",
    "já reiniciei o roteador e não voltou",
    "pago em dia e fico sem internet",
    "os vizinhos também estão sem internet",
    "sem intenet",
    "zero sinal",
    "a netflix não carrega e o celular não conecta",
    "só o 4g funciona, o wifi nada",
]
_TIMES = [
    "",
    "",
    " aqui",
    " aqui em casa",
    " desde cedo",
    " faz 2 horas",
    " de novo",
    " aqui na loja",
    " desde as 9h",
]
_ENDINGS = [
    "",
    "",
    "?",
    "!!!",
    ", o que houve?",
    ", preciso trabalhar",
    ". Que absurdo!",
    ", que porcaria",
    ". Meu filho tem prova online",
    ", pqp",
    ". Vou no Procon",
    " 😡",
    ", podem verificar por favor?",
    ". Se continuar assim vou cancelar",
]
_UNRELATED = [
    "quais são os planos de internet?",
    "quanto custa a internet de 500 mega?",
    "quero contratar internet pra minha casa",
    "preciso da segunda via do boleto",
    "minha fatura não chegou",
    "não consigo pagar o boleto",
    "vou me mudar, como levo a internet?",
    "mudei de casa e estou sem internet, quero instalar",
    "como troco a senha do wifi?",
    "esqueci a senha do wi-fi e não consigo conectar",
    "tem plano de internet sem fidelidade?",
    "a internet de vocês chega no Jardim Aurora?",
    "qual o horário da loja?",
    "quero aumentar a velocidade da minha internet",
    "bom dia",
    "onde mando currículo?",
    "meu pix caiu aí?",
    "quero mudar o dia do vencimento",
    "o roteador é sem fio?",
    "obrigado, a internet está ótima",
]


def outage_messages(count=300, seed=7):
    """No two have the same words."""
    chance, found = random.Random(seed), {}
    while len(found) < count:
        composed = f"{chance.choice(_SERVICES)} {chance.choice(_FAILURES)}"
        report = chance.choice([composed, chance.choice(_REPORTS)])
        text = chance.choice(_OPENINGS) + report + chance.choice(_TIMES) + chance.choice(_ENDINGS)
        typed = chance.choice([str, str, str.upper, unaccented, str.capitalize])(text)
        found.setdefault(tuple(words(typed)), typed)
    return list(found.values())


def unrelated_messages():
    return list(_UNRELATED)
