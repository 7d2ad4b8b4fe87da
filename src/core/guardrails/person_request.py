"""A request for a person or to cancel, as opposed to one that is denied, narrated or about someone else."""

import re

from core.guardrails.phrases import after, before, ending, made_of, phrases

_DETERMINER = r"(?:(?:um|uma|o|a|os|as|algum|alguma|outro|outra|seu|sua|qualquer|1|uns|alguns) ){0,2}"
_AGENT = r"(?:atendente|ser humano|humanos?|operadora?)"
_PERSON = (
    rf"(?:{_AGENT}|pessoas?(?! (?:fisica|juridica))|alguem|(?<!a )gente|humana|gerente|gerencia|supervisora?"
    r"|responsavel|vendedora?|consultora?|funcionari[oa]|especialista|representante|recepcionista|analista"
    r"|colaboradora?|don[oa]|agente|superior|ouvidoria|secretaria|corretora?|moca)"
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

_REQUEST = phrases(
    r"(?:falar?|fale|falo|conversar?|converso|tratar|teclar|contato|contatar|resolver|ver isso|chat|papo) "
    r"(?:(?:direto|diretamente|logo|agora|aqui|so|mesmo|e|hoje|urgente|isso|por favor) ){0,2}(?:com|co"
    rf"|como) {_DETERMINER}(?:{_PERSON}|{_TEAM})",
    rf"(?:falar?|conversar) {_DETERMINER}(?:atendente|humano)",
    r"(?:me )?(?:passa|passe|passar|transfere|transfira|transferir|encaminha|encaminhe|encaminhar"
    r"|direciona\w?|direcione|conecta|conecte|conectar|coloca|coloque|colocar|bota|poe|joga|manda"
    r"|redireciona\w?|transferencia|transferid[oa]|encaminhad[oa]|ir) "
    rf"(?:(?:ai|logo|eu|me|agora|a conversa|o atendimento|direto) ){{0,2}}(?:para|a|ao|com) {_DETERMINER}"
    rf"(?:{_PERSON}|{_TEAM})",
    r"me (?:transfere|transfira|transferir)(?! (?:o|a|os|as|\d+|esse|um valor|de) )|^(?:pode )?(?:transfere"
    r"|transfira|transferir)(?= (?:[.,?]|$|por favor|logo|ai))",
    rf"(?:chama|chame|chamar|chamem|aciona|acione|acionar|coloca|bota|poe|arruma|arranja|me da|me passa) "
    rf"(?:(?:ai|logo|la) )?{_DETERMINER}{_PERSON}",
    rf"{_WANT} (?:(?:de|e|so|mesmo|logo|por|ajuda|da|do|agora|muito|urgente) ){{0,3}}{_DETERMINER}"
    rf"(?:{_AGENT}|gerente|supervisora?|(?:pessoa|alguem|gente|vendedora?|consultora?)"
    rf"(?= (?:[.,?]|$|{_REAL}|agora|por favor|aqui|urgente|logo|d[aeo] (?:{_TEAM}|voces)"
    r"|(?:que|para) (?:\w+ )?(?:me |resolv|ajud|atend|fal|entend|convers|tir))))",
    r"(?:atendimento|suporte|ajuda|contato|assistencia|atendente|agente) (?:\w+ )?(?:humano|humana|humanizado"
    rf"|{_REAL})|atendimento (?:pessoal|(?:com|por|de) {_DETERMINER}{_PERSON})",
    rf"ser atendid[oa] (?:por|pel[oa]|com) {_DETERMINER}{_PERSON}|(?:pessoa|alguem|gente|humano) {_REAL}",
    rf"(?:tem|ha|existe|teria) {_DETERMINER}(?:{_AGENT}(?! (?:na|no|em) )|(?:alguem|pessoa|gente) "
    r"(?:ai|disponivel|online|humano|para (?:eu |me )?(?:falar|conversar|atender|ajudar)))",
    rf"(?:alguem|{_AGENT}|uma pessoa) (?:(?:ai|pode|poderia|para|que|possa|consegue|vai|da equipe"
    rf"|de voces) ){{0,3}}(?:me {_ATTEND}|falar? comigo|assum\w+|entr\w+ em contato)"
    rf"|{_AGENT} (?:disponivel|online|por favor|urgente)",
    r"^(?:(?:pode|podem|poderia|poderiam|favor|por favor) )?me (?:liga|ligue|liguem|ligar)(?! (?:o|a) )",
    r"(?:talk|speak) (?:to|with) (?:an? )?(?:real )?(?:human|person|agent|someone)"
    r"|hablar com (?:una? )?(?:persona|humano|agente|alguien)",
)
_NO_MACHINE = phrases(
    r"(?:nao (?:quero|vou|gosto de|aguento)|chega de|cansei de|odeio|sair d[oe]|para de) (?:mais )?"
    r"(?:(?:falar?|conversar|ficar falando|ser atendid[oa]) (?:com|por) )?"
    rf"(?:(?:um|uma|o|esse|essa) )?{_MACHINE}(?! (?:de|aspirador|nov[oa]|que))",
    r"nao quero (?:mais )?(?:atendimento|respostas?|mensagem) (?:automatic[oa]s?|virtual|eletronico)",
)
_FILLERS = (
    r"por favor|por gentileza|bom dia|boa tarde|boa noite|oi|ola|ei|alo|um|uma|o|a|com|agora|ja|logo"
    r"|urgente|ai|favor|so|sim|nao|ok|opcao|obrigado|entao|falar|\d"
)
_ALONE = made_of(
    _FILLERS, r"ser humano|atendente|humano|operadora?|pessoa|gerente|supervisor|alguem|vendedor"
)
_NOUN = phrases(r"atendente|humano|operadora?|pessoa|gerente|supervisor|alguem|vendedor")

_DENIED = ending(
    r"(?:nao|nem) (?:(?:quero|queria|preciso|precisa|precisava|vou|desejo|pedi|faco questao|e necessario"
    r"|e preciso|ha necessidade|tem necessidade|gostaria|mais|de|para|que|nem|me|precisar|ser|ter|um|uma"
    r"|do) ){0,4}(?:quero|queria|preciso|precisa|precisava|vou|desejo|pedi|questao|necessario|necessidade"
    r"|gostaria|mais|de|para|que|nem|me|precisar|um|uma)",
    r"nao|nem|sem(?: (?:precisar|ter que|necessidade|de|que|me)){0,3}|(?:evitar|dispenso|em vez de"
    r"|ao inves de)(?: o)?",
)
_NARRATED = ending(
    r"(?:acabei de|acabo de|(?<!nao )consegui|cheguei a|fui|depois de|apos|ao|adorei|gostei d[eo]"
    r"|foi (?:bom|otimo))",
    r"(?:vou|vamos|irei|deixa eu|deixe me|vou ter que|vou precisar|tenho que|ainda (?:preciso|falta)"
    r"|fiquei de)(?: (?:so|primeiro|antes|ainda))?",
    r"(?:ontem|semana passada|outro dia|mes passado) ~(?:tentei|pedi para|quis|queria|precisei|pedi)",
    r"(?:se|caso|quando) (?:eu )?(?:precisar|quiser|precise|queira)(?: ,)?(?: \w+){0,3}",
    r"(?:ele|ela|eles|cliente|clientes|mae|pai|marido|esposa|chefe) (?:\w+ )?(?:tentou|foi|conseguiu|vai|ia"
    r"|costuma)",
    r"(?:obrigado|parabens|agradeco) pel[oa]|(?:adorei|amei|gostei|elogiar|otimo|excelente)(?: d?[oa])?",
    r"(?:sou|como|vagas? (?:de|para)|trabalho com|curso de|e uma?|voce e)",
)
_THEIR_OWN = re.compile(
    phrases(
        r"(?:responsavel )?(?:aqui )?(?:d[aeo]|n[ao]) (?:minha|meu|nossa|nosso)"
        r"|aqui (?:de casa|em casa|d[ao] (?:empresa|fazenda|laboratorio|escritorio))"
        r"|d[oa] (?:banco|condominio|cartorio|convenio|predio|forum)",
        r"~(?:e|,) (?:ja |depois )?(?:te |lhe )?(?:retorno|aviso|volto|confirmo)",
        r"(?:foi|era|me atendeu|me disse|disse|falou|me passou|ontem)",
    ).pattern
)
_ABOUT_A_JOB = phrases(r"vagas?|curriculo|contratando|contratar (?:um|uma)|emprego")
_CANCEL = phrases(
    r"cancel(?:ar|a|e|em|amento|o)|rescindir|rescisao|portabilidade|(?:encerr|desist|desativ|suspend)\w+ ~"
    r"(?:contrato|plano|conta|assinatura|servico|pedido|compra|matricula)",
    r"nao quero mais (?:o|a|esse|essa|ser) (?:plano|servico|internet|contrato|assinatura|cliente)"
    r"|(?:trocar|mudar) de (?:operadora|provedor|empresa)",
)


def asks_for_person(said: str, asked: str = "") -> bool:
    """Both are `plain` text. `asked` is the bot's last message, of which "humano" may be an option."""
    if _NO_MACHINE.search(said):
        return True
    if len(said) < 120 and (noun := _NOUN.search(said)) and _ALONE.fullmatch(re.sub(r" [.,?]", "", said)):
        chosen = noun[0] != " atendente" and noun[0][:-1] in asked and not _REQUEST.search(asked)
        if not chosen and not _DENIED.search(before(noun)) and " nao " not in after(noun):
            return True
    return any(_is_meant(hit) for hit in _REQUEST.finditer(said))


def _is_meant(hit: re.Match[str]) -> bool:
    lead, rest = before(hit), after(hit)
    if hit[0].startswith((" tem ", " ha ", " existe ", " teria ")):
        return not _ABOUT_A_JOB.search(rest) and not _THEIR_OWN.match(rest)
    return not (_DENIED.search(lead) or _NARRATED.search(lead) or _THEIR_OWN.match(rest))


def asks_to_cancel(said: str) -> bool:
    return any(not _DENIED.search(before(hit)) for hit in _CANCEL.finditer(said))
