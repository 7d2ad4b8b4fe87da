"""Small things that a message says, which code acts on without asking a model."""

import re
from collections.abc import Sequence

from core.domain.text import words
from core.language.spelling import bare, before, ending, made_of, phrases, plain

_ADDRESS = (
    r"pessoal|gente|amig[oa]s?|moc[oa]|querid[oa]s?|senhora?|a todos|meu|minha|cara|mano|viu|ai|k|(?:rs)+"
    r"|(?:ha)+"
)
_HELLO = (
    r"bo[ma] (?:dia|tarde|noite)|bomdia|boatarde|boanoite|(?:oi)+e?|ola|opa|alo|ei|hey|hello|hi|salve|e ai"
    r"|eai|eae|iae|como (?:vai|vao|esta|estao)|tudo (?:bem|bom|certo|joia|tranquilo)|boas?|bd|fala"
)
_THANKS = (
    r"obrigado|valeu|grat[oa]|gratidao|agradec\w+|thanks|thank you|tks|deus (?:te |lhe )?(?:abencoe|pague)"
    r"|(?:deu|tudo) certo|funcionou|resolveu|resolvido|ajudou|consegui|era (?:so )?isso"
)
_FINE = (
    r"esta (?:bom|bem|certo|otimo|ok|joia)|ok|okay|okey|oki|beleza|certo|certinho|entendi|entendido"
    r"|combinado|perfeito|otimo|show(?: de bola)?|top|joia|legal|maravilha|fechado|tranquilo|excelente"
    r"|ciente|massa|uhum|aham"
)
_BYE = (
    r"tchau|xau|ate (?:mais|logo|breve|amanha|a proxima)|ate|abracos?|abs|bjs?|beijos?|flw|falou|tmj"
    r"|igualmente|(?:tenha |tenham )?(?:um |uma )?(?:bom|boa|otim[oa]) (?:trabalho|semana|fim de semana"
    r"|final de semana|descanso)|(?:fico no |no )?aguardo|de nada|disponha|para voces?"
)
_TRIMMINGS = (
    r"pel[oa] (?:sua |seu )?(?:ajuda|atencao|atendimento|retorno|informacao|resposta|paciencia|suporte)"
    r"|pelas informacoes|por (?:tudo|enquanto|ajudar|responder|hoje)|(?:tenha |tenham )?(?:um |uma )?"
    r"(?:bom|boa|otim[oa]) (?:dia|tarde|noite)|muito|mesmo|demais|bastante|entao|ah|a|e|tambem|agora|ja|me"
    r"|eu|que|so isso|aqui|sim|esta"
)
_YES = (
    r"sim|s|si|sin|yes|claro|com certeza|certeza|pode(?: ser)?|podem|quero|queria|gostaria|aceito|prefiro"
    r"|isso|positivo|por (?:favor|gentileza)|faz favor|bora|vamos|manda|chama|obvio|logico|exato|exatamente"
    r"|confirmo|preciso|seria (?:bom|otimo)|ok|okay|beleza|esta (?:bom|bem|certo)|uhum|aham|fechado"
    r"|combinado|perfeito|otimo|demorou"
)
_NO = (
    r"(?:acho que |melhor |agora |ainda |por enquanto |hoje |claro que )?nao"
    r"(?: (?:precisa|preciso|quero|e necessario|e preciso))?|negativo|nem|nop|nope|no|dispenso"
    r"|deixa(?: (?:para la|quieto|assim))?|pode deixar|de jeito nenhum|sem necessidade"
)

_ONLY_GREETING = made_of(_HELLO, _ADDRESS, r"com voces?|voces?|e|por|beleza|td")
_HAS_GREETING = phrases(_HELLO)
_ONLY_COURTESY = made_of(_THANKS, _FINE, _BYE, _TRIMMINGS, _ADDRESS, "tudo bem")
_HAS_COURTESY = phrases(
    _THANKS.replace("(?:deu|tudo)", "deu"), _FINE, _BYE, r"^esta(?= $)|tenham? \w+|k|(?:rs)+"
)
_HAS_THANKS = phrases(_THANKS)
_ONLY_YES = made_of(
    _YES,
    _ADDRESS,
    r"chamar|chame|transferir|passar|obrigado|muito|mesmo|eu|que|entao|agora|logo|ah|e|falar|ne|ja",
)
_HAS_YES = phrases(_YES)
_ONLY_NO = made_of(
    _NO, _ADDRESS, r"obrigado|valeu|muito|mais|agora|por enquanto|eu|ah|ok|mesmo|esta bom|tudo bem"
)
_HAS_NO = phrases(_NO)

_WAVE = "👋"
_APPROVING = re.compile("[👍👌✅✔🆗]")
_REFUSING = re.compile("[👎❌🚫]")
_GRATEFUL = re.compile("[🙏]")
_EMOJI = re.compile("[\u2600-\u27bf\u2b50\U0001f000-\U0001faff]")
_UNHAPPY = re.compile("[👋👎❌❓❔🖕🤬😡😠😤😢😭🤔🆘🚨]")

_WITHDRAWS = phrases(
    r"(?:ja )?(?:resolvi|resolvemos|resolveu|resolveram|resolvido|solucionado|normalizou|deu certo)"
    r"|ja consegui|consegui (?:resolver|aqui)|(?:ja|internet|sinal|conexao|tudo) voltou|^voltou"
    r"|voltou (?:a funcionar|ao normal)|(?:ja|agora) (?:esta funcionando|funcionou)",
    r"nao (?:precisa|preciso|vou precisar|e necessario) mais(?= (?:$|[.,]|nao|obrigado|valeu|ja|chamar"
    r"|falar|d[eoa] (?:atendente|ajuda|atendimento)))|pode deixar(?= (?:$|[.,]|obrigado|ja|que ja))"
    r"|deixa (?:para la|quieto)",
    r"(?:cancelar?|encerrar?|fechar?) (?:o |esse |meu )?(?:atendimento|chamado)",
)
_STILL_OPEN = phrases(
    r"mas|porem|so que|ainda|de novo|novamente|outr[oa]|quero|preciso de(?<!nao preciso de)|falta|continua"
    r"|a cair|(?:resolvi|resolvemos) (?:\w+r|que)|cancel\w+(?! (?:o |esse |meu )?(?:atendimento|chamado))"
    r"|\?"
)
_NOT_SO = ending(
    r"(?:nao|nada|nem|nunca|ninguem|quando|se|quase|ser|seja)(?: (?:foi|esta|se|me|ja|tinha)){0,2}"
)

_STOP_WORD = made_of(
    r"por favor|pode|quero|parar|pare|parem|sair|stop|descadastrar|descadastre|descadastro|unsubscribe|me"
    r"|obrigado"
)
_HAS_STOP_WORD = phrases(r"parar|pare|parem|sair|stop|descadastr\w+|unsubscribe")
_MAILINGS = (
    r"(?:mensagem|mensagens|notificacoes|avisos|propagandas?|promocoes|pesquisas?|ofertas|spam|nada|isso)"
)
_OPTS_OUT = phrases(
    rf"nao (?:quero|desejo) (?:mais receber|receber mais|receber|mais) ~{_MAILINGS}(?<!mais nada)"
    r"(?<!mais isso)",
    r"nao (?:quero|desejo) (?:mais receber|receber mais)(?: nada| isso)?(?= (?:$|[.,]))",
    rf"(?:para|pare|parem|parar) de (?:me )?(?:mandar|enviar|receber)(?: ~{_MAILINGS}|(?= (?:$|[.,])))",
    rf"nao (?:me )?(?:mande|mandem|envie|enviem) mais(?: ~{_MAILINGS}|(?= (?:$|[.,])))"
    r"|nao me (?:manda|envia) mais nada",
    r"(?:tir[ae]m?|tirar|remov\w+|exclu\w+|sair|retir\w+) ~d(?:a|essa|esta|a sua) lista(?! de espera)"
    r"|me descadastr\w+",
    rf"cancelar (?:o envio|o recebimento|(?:as |essas ){_MAILINGS})",
)
_OPTS_IN = phrases(
    rf"(?:quero|desejo|aceito|gostaria de|pode|podem|^) ?voltar a (?:me )?(?:receber|mandar|enviar)"
    rf"(?: ~{_MAILINGS}|(?= (?:$|[.,]|por favor)))",
    rf"(?:quero|aceito|desejo) receber (?:as |os |suas )?{_MAILINGS} (?:de novo|novamente)"
    rf"|aceito receber {_MAILINGS}",
)
_NEGATED = ending(r"nao(?: quero| vou)?(?: mais)?")
_WRITE = r"(?:escrever|digitar|teclar|ler)"
_REFUSES_TO_TYPE = phrases(
    r"nao (?:sei|consigo|posso|vou|quero|gosto de|da para|tenho como|estou podendo|estou conseguindo) "
    rf"(?:ficar |mais )?(?:{_WRITE}|digitando|escrevendo)(?! (?:o|a|os|as|meu|minha|esse|essa|isso|no|na) )",
    rf"(?:dificuldade|dificil|ruim|preguica) (?:de |para |em )?{_WRITE}(?! (?:o|a) )|sou analfabet[oa]",
    r"(?:so|somente|apenas) (?:(?:consigo|posso|sei|falo|mando|vou|falar|mandar|por|de|no|em|com"
    r"|uso) ){1,4}(?:audios?|voz)|prefiro (?:(?:falar|mandar|por|explicar) ){0,2}audio"
    r"|(?:ouve|escuta|ouca|escute) (?:o |meu |o meu )audio",
)
_MY_DATA = (
    r"(?:(?:meus|os meus) dados(?! (?:moveis|de internet|de acesso|brutos|d[oa] sequenciamento|bancarios))"
    r"|minhas informacoes(?: pessoais)?|dados pessoais)"
)
_OWN_DATA = phrases(
    rf"(?:apag|exclu|delet|remov|elimin|anonimiz)\w+ ~(?:{_MY_DATA}|meu cadastro|meu historico"
    r"|tudo (?:que \w+ )?sobre mim)",
    r"(?:copia|acesso|portabilidade|exportar|exportacao|relatorio) ~(?:meus dados pessoais"
    rf"|{_MY_DATA}(?= (?:$|[.,?]|que)))",
    rf"{_MY_DATA} (?:sejam |fossem )?(?:apagad|excluid|removid|deletad)\w+|direito ao esquecimento"
    r"|revog\w+ ~consentimento",
    r"(?:quais|que) (?:sao os |os )?(?:meus )?(?:dados|informacoes) (?:\w+ ){0,5}(?:sobre mim"
    r"|a meu respeito)|(?:quais|que) (?:dados meus|informacoes minhas|dos meus dados)"
    r"|o que voces (?:tem|sabem|guardam) sobre mim",
    rf"lgpd (?:\S+ ){{0,8}}{_MY_DATA}|{_MY_DATA} (?:\S+ ){{0,8}}lgpd|(?:pedido|solicitacao|direitos?) ~lgpd",
)

_SCORES = {"um": 1, "dois": 2, "duas": 2, "tres": 3, "quatro": 4, "cinco": 5} | {
    str(n): n for n in range(1, 6)
}
_SCORE = re.compile(
    rf" (?:(?:eu|dou|daria|minha|a|nota|e|merece|merecem|foi|um(?= \d)) ){{0,5}}({'|'.join(_SCORES)}) "
    r"(?:estrelas? )?(?:(?:de )?(?:5|cinco) )?"
)
_SCORE_REMARK = made_of(
    _THANKS,
    _FINE,
    _BYE,
    _TRIMMINGS,
    _ADDRESS,
    r"com certeza|atendimento|bom|ruim|pessimo|regular|parabens|adorei",
)
_STARS = re.compile("[⭐★🌟]")
_LEGAL_FORMS = frozenset(
    {"ltda", "limitada", "sa", "s", "a", "me", "epp", "eireli", "mei", "cia", "inc", "ltd"}
)

_AUTOMATED = phrases(
    r"(?<!nao )(?:sou|aqui e|fala com|falando com|este e|esse e) (?:\w+ ){0,3}(?:, )?(?:\w+ )?(?:robo"
    r"|inteligencia artificial|ia|(?:assistente|atendente|atendimento|recepcionista) (?:virtual|automatic[oa]"
    r"|automatizad[oa]|digital|de ia))",
    r"(?:este|esse) atendimento e (?:automatico|automatizado"
    r"|feito por (?:um robo|ia|inteligencia artificial))",
)
_STAFF = (
    r"(?:atendente(?! virtual)|humano|uma pessoa|alguem|(?:a |nossa |a nossa )equipe"
    r"|(?:o |nosso |o nosso )time|especialista|consultora?)"
)
_FETCH = (
    r"(?:cham[eo]|chamar|falar|conversar|pass[eo]|passar|transfir[ao]|transferir|encaminh[eo]|encaminhar"
    r"|acion[eo])"
)
_OFFERS = phrases(
    rf"(?:quer|deseja|prefere|gostaria|posso|podemos|aceita|que tal) (?:\w+ ){{0,4}}{_FETCH} "
    rf"(?:\w+ ){{0,5}}{_STAFF}",
    rf"(?:quer|deseja|prefere|gostaria) (?:de )?que (?:um |uma )?{_STAFF} (?:\w+ ){{0,4}}(?:ajude|atenda"
    r"|continue|fale|entre|confirme|veja|verifique)",
    rf"se (?:voce )?(?:quiser|preferir) (?:, )?~{_FETCH} ~{_STAFF}",
)
_ON_REQUEST = phrases(
    r"(?:pode|e so|basta) (?:\w+ ){0,2}(?:pedir|falar|chamar|escrever|digitar|dizer) "
    rf"(?:\w+ ){{0,4}}{_STAFF}",
    rf"(?:digite|escreva|peca|diga) ~{_STAFF}|(?:para|se quiser|se preferir) (?:falar com )?~{_STAFF} , "
    r"(?:e so|basta)",
)


def _is_only(text: str, allowed: re.Pattern[str], needed: re.Pattern[str]) -> bool:
    said = bare(text)
    return bool(allowed.fullmatch(said) and needed.search(said))


def _is_only_emoji(text: str, kind: re.Pattern[str]) -> bool:
    return not words(text) and "?" not in text and bool(kind.search(text))


def is_greeting(text: str) -> bool:
    return _is_only(text, _ONLY_GREETING, _HAS_GREETING) or (_WAVE in text and not words(text))


def is_courtesy(text: str) -> bool:
    """Only thanks, an acknowledgement, a farewell or a friendly emoji."""
    if _is_only_emoji(text, _EMOJI):
        return not _UNHAPPY.search(text)
    return "?" not in text and not is_greeting(text) and _is_only(text, _ONLY_COURTESY, _HAS_COURTESY)


def is_thanks(text: str) -> bool:
    return is_courtesy(text) and bool(_HAS_THANKS.search(bare(text)) or _GRATEFUL.search(text))


def is_yes(text: str) -> bool:
    # "Ok, obrigado" closes the subject; it accepts nothing.
    if is_thanks(text) and " sim " not in bare(text):
        return False
    return _is_only(text, _ONLY_YES, _HAS_YES) or _is_only_emoji(text, _APPROVING)


def is_no(text: str) -> bool:
    return _is_only(text, _ONLY_NO, _HAS_NO) or _is_only_emoji(text, _REFUSING)


def is_withdrawal(text: str) -> bool:
    """The customer no longer needs the person they were waiting for."""
    said = plain(text)
    hits = list(_WITHDRAWS.finditer(said))
    return (
        bool(hits) and not _STILL_OPEN.search(said) and not any(_NOT_SO.search(before(hit)) for hit in hits)
    )


def is_opt_out(text: str) -> bool:
    return _is_only(text, _STOP_WORD, _HAS_STOP_WORD) or _affirms(_OPTS_OUT, text)


def is_opt_in(text: str) -> bool:
    return bare(text).strip() in {"voltar", "start", "recadastrar"} or _affirms(_OPTS_IN, text)


def refuses_to_type(text: str) -> bool:
    return bool(_REFUSES_TO_TYPE.search(plain(text)))


def asks_for_own_data(text: str) -> bool:
    """A request to see or erase personal data, as the LGPD allows."""
    return _affirms(_OWN_DATA, text)


def _affirms(pattern: re.Pattern[str], text: str) -> bool:
    return any(not _NEGATED.search(before(hit)) for hit in pattern.finditer(plain(text)))


def survey_score(text: str) -> int | None:
    said = bare(text.replace("\u20e3", ""))
    if not said.strip():
        stars = len(_STARS.findall(text))
        return stars if 1 <= stars <= 5 else None
    score = _SCORE.match(said)
    if not score or re.search(r"\d[.,]\d|-\d|\?", text):
        return None
    remark = said[score.end() - 1 :]
    named = " nota " in score[0] or " estrela" in score[0]
    # "Um abraço" and "2 amostras" start with a number too.
    if (
        remark == " "
        or (named and not remark[1].isdigit())
        or (score[1] != "um" and _SCORE_REMARK.fullmatch(remark))
    ):
        return _SCORES[score[1]]
    return None


def named_company(text: str, companies: Sequence[str]) -> str | None:
    """The company that the text names; the longest name wins."""
    said = f" {' '.join(words(text))} "
    for company in sorted(companies, key=len, reverse=True):
        name = words(company)
        while len(name) > 1 and name[-1] in _LEGAL_FORMS:
            name.pop()
        if name and (f" {' '.join(name)} " in said or f" {''.join(name)} " in said):
            return company
    return None


def discloses_automation(reply: str) -> bool:
    return bool(_AUTOMATED.search(plain(reply)))


def mentions_person_available(reply: str) -> bool:
    return _affirms(_OFFERS, reply) or _affirms(_ON_REQUEST, reply)


def offers_person(reply: str) -> bool:
    """The reply offers a person and asks nothing else, so that a yes can only mean that."""
    said = plain(reply)
    offers = [hit for hit in _OFFERS.finditer(said) if not _NEGATED.search(before(hit))]
    if not offers:
        return False
    own_sentence, _, later = said[offers[-1].end() :].replace(" ? ", " . ? ", 1).partition(" . ")
    lead = re.split(r" [.?] ", before(offers[-1]) + offers[-1][0])[-1]
    if " ou " in own_sentence or " ou " in lead:
        return False
    return "?" not in later.removeprefix("? ") or later.strip(" ?") in {"quer", "pode ser", "posso", "aceita"}
