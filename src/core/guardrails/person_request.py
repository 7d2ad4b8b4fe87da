"""A request for a person, as opposed to one that is denied, narrated or about someone else."""

import re

from core.language.spelling import after, before, ending, made_of, phrases

_DETERMINER = (
    r"(?:(?:um|uma|o|a|os|as|algum|alguma|nenhum|outro|outra|suas?|seus?|qualquer|1|d[oa]s|de(?= s)) ){0,3}"
)
_AGENT = r"(?:atendente|ser humano|humanos?|operador)"
_PERSON = (
    rf"(?:{_AGENT}|pessoas?(?! (?:fisica|juridica))|alguem|(?<!a )gente|humana|gerente|gerencia|supervisora?"
    r"|responsavel|vendedor(?:a|es)?|consultor(?:a|es)?|funcionari[oa]s?|especialistas?|representante"
    r"|recepcionista|analista|colaboradora?|don[oa]|agente|superior|ouvidoria|secretaria|corretora?|moca"
    r"|um de voces|quem (?!(?:vai|me|eu) )\w+)"
)
_TEAM = (
    r"(?:equipe|time|setor|departamento|suporte|financeiro|comercial|vendas|recepcao|sac|atendimento|central"
    r"|tecnico|pessoal|medic[oa]|doutora?|dra?|veterinari[oa]|dentista)"
)
_WANT = (
    r"(?:quero|queria|preciso|precisava|gostaria|prefiro|preferia|desejo|solicito|exijo|necessito|pedi|cade"
    r"|solicitar|pedir|aguardo|aguardando|esperando)"
)
_REAL = r"(?:de verdade|real|reais|de carne e osso)"
_MACHINE = r"(?:robos?|maquina|ia|inteligencia artificial|gravacao|assistente virtual|computador)"
_ATTEND = r"(?:atender?|atenda|atendendo|falar? comigo|conversar? comigo|ligar?|ligue|responder?|responda)"

_SOMEONE = rf"{_DETERMINER}(?:{_PERSON}|{_TEAM})"

_REQUEST = phrases(
    r"(?:quero|queria|gostaria de|(?<!nao )posso) (?:falar|conversar) (?:direto )?com "
    r"(?!(?:[oa] )?(?:meus?|minhas?|noss[oa]s?|ninguem|robo|calma|voces?|mais|outr[oa]s) )\w+"
    r"(?: (?!d[aeo] )\w+)?",
    rf"(?:ideia|palavra|palavrinha) com {_SOMEONE}|falar (?:direto )?com voces por (?:telefone|ligacao)"
    r"|(?:quero|queria|gostaria de) ser atendid[oa](?! \w)",
    r"(?:transf(?:ere|ira|erir)|encaminh[ae]r?|escal[ae]r?) (?:(?:[oa]|meu|minha|ess[ea]) ){0,2}"
    rf"(?:(?:conversa|atendimento|caso|chamado) )?para {_DETERMINER}(?:{_AGENT}|equipe|supervisora?)",
    rf"(?:tem|ha|existe) {_DETERMINER}{_PERSON} (?:ai|disponivel|online)",
    rf"(?:falar?|fale|falo|conversar?|converso|teclar|tratar|contatar|chat|papo) ~com? {_SOMEONE}",
    rf"(?:{_WANT}|posso|consigo|entrar em|em|me (?:bota|poe|coloca) na|como faco) (?:de |um |uma )?"
    rf"(?:contato|ligacao|linha) (?:com|de) {_SOMEONE}",
    rf"(?:{_WANT}|melhor|posso) (?:de |eu )?(?:resolver|ver|explicar|perguntar|tirar|negociar|discutir) ~"
    rf"(?:com|para) {_DETERMINER}{_PERSON}",
    r"(?:me (?:passa|passe|passar|manda|coloca|coloque|colocar|bota|poe|joga|conect\w+)"
    r"|(?<!isso )(?<!virus )(?<!doenca )(?:pass[ae]|joga)|(?<=pode )passar|transfer(?:e|ir|id[oa]|encia)"
    r"|transfira|encaminh(?:a|e|ar|ad[oa])|(?:re)?direcion\w+) "
    rf"(?:(?:ai|logo|eu|me|agora|a conversa|o atendimento|direto) ){{0,2}}(?:para|a|ao|com) {_SOMEONE}",
    r"(?:me (?:transfere|transfira|transferir)|ser transferid[oa])(?! (?:o|a|os|as|\d+|esse|um valor|de) )"
    r"|^(?:pode )?(?:transfere|transfira|transferir)(?= (?:[.,?]|$|por favor|logo|ai))"
    r"|me (?:poe|bota|coloca|coloque) na fila(?! de espera)",
    rf"(?:chama|chame|chamar|chamem|aciona|acione|acionar) (?:(?:ai|logo|la) )?(?:{_DETERMINER}{_PERSON}"
    r"|[oa] (?:equipe|suporte|pessoal))|(?:coloca|bota|poe|arruma|arranja|me da"
    rf"|me passa) {_DETERMINER}{_PERSON}(?! (?:no|na|como) )",
    rf"(?:{_WANT}|melhor) (?:(?:de|e|so|mesmo|logo|por|a|ajuda|assistencia|da|do|agora|muito"
    rf"|urgente) ){{0,3}}{_DETERMINER}(?:{_AGENT}|gerente|supervisora?|(?:{_PERSON}|atendimento)"
    rf"(?= (?:[.,?]|$|{_REAL}|agora|por favor|aqui|urgente|logo|d[aeo] (?:{_TEAM}|voces)"
    r"|(?:que|para) (?:\w+ )?(?:me |resolv|ajud|atend|fal|entend|convers|tir))))",
    rf"(?:{_WANT} que|so) {_DETERMINER}(?:{_AGENT}|pessoa|alguem) (?:(?:pode|vai|consegue|me) ){{0,2}}"
    r"(?:resolv|ajud|atend|vej|olh|analis|explic|expliq|verifiq)\w+",
    r"(?:atendimento|suporte|ajuda|contato|assistencia|atendente|agente) (?:\w+ )?(?:humano|humana"
    rf"|humanizado|{_REAL})|atendimento (?:pessoal|(?:com|por|de) {_DETERMINER}{_PERSON})",
    rf"ser atendid[oa] (?:por|pel[oa]|com) {_DETERMINER}{_PERSON}|(?:pessoa|alguem|ninguem|gente"
    rf"|humano) {_REAL}",
    rf"(?:tem|ha|existe|teria) {_DETERMINER}(?:{_AGENT}(?! (?:na|no|em) )|(?:alguem|ninguem|pessoa|gente) "
    r"(?:ai|disponivel|online|humano|(?:para|que possa) (?:eu |me )?(?:falar|conversar|atender|ajudar)))",
    rf"(?:alguem|{_AGENT}|uma pessoa) (?:(?:ai|pode|poderia|para|que|possa|consegue|vai|da equipe"
    rf"|de voces) ){{0,3}}(?:me {_ATTEND}|falar? comigo|assum\w+|entr(?:ar|e|asse) em contato)",
    rf"(?:pede|peca|pedir|manda|mande) (?:para )?{_SOMEONE} ~(?:me (?:{_ATTEND}|chamar|retornar)"
    r"|falar comigo|entrar em contato)",
    r"(?:^|(?<=pode )|(?<=podem )|(?<=poderia )|(?<=poderiam )|(?<=favor )|(?<=prefiro que )"
    r"|(?<=quero que ))me (?:liga|ligue|liguem|ligar|telefon\w+|retorn\w+ por telefone)(?! (?:o|a) )",
    r"(?:talk|speak) (?:to|with) (?:an? )?(?:real )?(?:human|person|agent|someone)|^atendente(?! \w)|^human"
    r"|hablar com (?:una? )?(?:persona|humano|agente|alguien)",
)
# Whatever the verb and its spelling, people rarely bring up an unspecified attendant for another reason.
_ANY_ATTENDANT = phrases(
    r"(?:um|uma|algum|alguma|com|para|pre\w+ de) atendente|(?<!em )(?<!de )(?:um|algum) (?:ser )?humano"
    r"(?! (?:pode|tem|e) )"
)
_NO_REQUEST = phrases(
    r"nao|nem|sem|sou|era|foi|fui|ontem|estava|vagas?|curriculo|emprego|trabalho|se|caso|disse|voce e|e um"
    r"|e uma|ou|dna|amostra|exame|teste|\w{2,}(?<!est)(?<!v)(?:ei|ou|aram|eram|iu)|consegui|pedi|vou|tem"
    r"|precisam|recebi|ja estou|contrat\w+"
)
_CLAUSE = re.compile(r"(?<= )[.?]")
_NO_MACHINE = phrases(
    r"(?:nao (?:quero|vou|gosto de|aguento)|chega de|cansei de|odeio|sair d[oe]|para de) (?:mais )?"
    r"(?:(?:falar?|conversar|ficar falando|ser atendid[oa]) (?:com|por) )?"
    rf"(?:(?:um|uma|o|esse|essa) )?{_MACHINE}(?! (?:de|aspirador|nov[oa]|que) )",
    rf"^{_MACHINE} nao(?! \w)|(?:e )?nao com (?:o |um )?{_MACHINE}",
    r"nao quero (?:mais )?(?:atendimento|respostas?|mensagem) (?:automatic[oa]s?|virtual|eletronico)",
)
_FILLERS = (
    r"por favor|por gentileza|bom dia|boa tarde|boa noite|oi|ola|ei|alo|um|uma|o|a|com|agora|ja|logo"
    r"|urgente|ai|favor|sim|nao|ok|opcao|obrigado|entao|falar|\d"
)
_NOUNS = r"ser humano|atendente|humano|operador|pessoa|gerente|supervisor|alguem|vendedor|agente"
_ALONE = made_of(_FILLERS, _NOUNS)
_NOUN = phrases(_NOUNS)
_RUN_TOGETHER = re.compile(r"(?:quero)?(?:falarcom)?(?:uma?)?atendente")

_WISH = (
    r"(?:quero|queria|preciso|precisa|precisava|vou|desejo|pedi|estou pedindo|faco questao|e necessario"
    r"|e preciso|ha necessidade|tem necessidade|gostaria)"
)
_DENIED = ending(
    rf"(?<!porque )(?<!por que )(?:nao|nem)(?: {_WISH}(?: (?:mais|de|para|que|nem|me|precisar|ser|ter|um|uma"
    r"|o|a|chamar)){0,3})?(?: me)?",
    r"sem(?: (?:precisar|ter que|necessidade|burocracia|problema|de|para|que|me)){0,3}"
    r"|(?:evitar|dispenso|em vez de|ao inves de)(?: o)?",
)
_UNABLE = ending(r"nao (?:posso|poderei|vou poder)")
_NARRATED = ending(
    r"acabei de|acabo de|(?<!nao )consegui|cheguei a|fui|depois de|apos|ao|adorei|gostei d[eo]"
    r"|foi (?:bom|otimo)|(?:era|disse|disseram|falou|falaram|pediu|pediram) para(?: eu)?|tive",
    r"(?:ontem|semana passada|outro dia|mes passado) ~(?:tentei|pedi para|quis|queria|precisei|pedi)",
    r"(?:se|caso|quando) (?:eu )?(?:precisar|quiser|precise|queira)(?: ,)?(?: \w+){0,3}",
    r"(?:ele|ela|eles|cliente|clientes|mae|pai|marido|esposa|chefe) (?:\w+ )?(?:tentou|foi|conseguiu|vai|ia"
    r"|costuma)",
    r"(?:obrigado|parabens|agradeco) (?:pel[oa]|por)|(?:adorei|amei|gostei|elogiar|otimo|excelente)"
    r"(?: d?[oa])?",
    r"sou|vagas? (?:de|para)|trabalho (?:com|como)|curso de|e uma?|voce e|(?:mail|endereco) para",
)
# "Vou falar com o gerente" is about the customer's own manager. With an attendant it is about ours.
_OWN_PLAN = ending(
    r"(?:vou|vamos|irei|deixa eu|deixe me|vou ter que|vou precisar|tenho que|ainda (?:preciso|falta)"
    r"|fiquei de)(?: (?:so|primeiro|antes|ainda))?"
)
_OURS = phrases(rf"{_AGENT}|de voces|dai")
_THEIR_OWN = re.compile(
    phrases(
        r"(?:responsavel )?(?:aqui )?(?:d[aeo]|n[ao]) (?:minha|meu|nossa|nosso)"
        r"|aqui (?:de casa|em casa|d[ao] (?:empresa|fazenda|laboratorio|escritorio))"
        r"|d[oa] (?:banco|condominio|cartorio|convenio|predio|forum)|de outr[oa]s? (?:paises|pais|cidades?"
        r"|estados?)",
        r"~(?:e|,) (?:ja |depois )?(?:te |lhe )?(?:retorno|aviso|volto|confirmo)",
        r"(?:de voces )?(?:e|esta) (?:muito )?(?:otim[oa]|excelente|bo[ma]|nota)",
        r"(?:foi|era|me atendeu|me disse|disse|falou|me passou|ontem)",
    ).pattern
)
_ABOUT_A_JOB = phrases(r"vagas?|curriculo|contratando|contratar (?:um|uma)|emprego")


def asks_for_person(said: str, asked: str = "") -> bool:
    """Both are `plain` text. `asked` is the bot's last message, of which "humano" may be an option."""
    if _NO_MACHINE.search(said) or (len(said) < 120 and _names_person_only(said, asked)):
        return True
    if any(_is_meant(hit) for hit in _REQUEST.finditer(said)):
        return True
    return any(
        (mention := _ANY_ATTENDANT.search(clause)) and not _NO_REQUEST.search(clause) and _is_meant(mention)
        for clause in _CLAUSE.split(said)
    )


def _names_person_only(said: str, asked: str) -> bool:
    unpunctuated = re.sub(r" [.,?]", "", said)
    if _RUN_TOGETHER.fullmatch(unpunctuated.replace(" ", "")):
        return True
    noun = _NOUN.search(said)
    if (
        not noun
        or not _ALONE.fullmatch(unpunctuated)
        or _DENIED.search(before(noun))
        or " nao " in after(noun)
    ):
        return False
    # "Agro, humano ou animal?" and "para quantas pessoas?" are answered with these same words.
    an_option = noun[0] != " atendente" and noun[0][:-1] in asked
    return not an_option or bool(_REQUEST.search(asked))


def _is_meant(hit: re.Match[str]) -> bool:
    lead, rest = before(hit), after(hit)
    if _THEIR_OWN.match(rest):
        return False
    if hit[0].startswith((" tem ", " ha ", " existe ", " teria ")):
        return not _ABOUT_A_JOB.search(rest)
    if _OWN_PLAN.search(lead) and not _OURS.search(hit[0] + rest[:12] + " "):
        return False
    if _UNABLE.search(lead):
        return "?" in rest
    return not (_DENIED.search(lead) or _NARRATED.search(lead))
