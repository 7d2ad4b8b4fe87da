"""Anger, as opposed to a calm complaint: one strong sign, two weak ones, or shouting."""

import re

from core.domain.text import unaccented
from core.guardrails.phrases import after, before, ending, phrases, plain

_US = (
    r"(?:atendimento|atendente|servicos?|empresa|loja|site|suporte|sac|robo|sistema|operadora|provedor"
    r"|laboratorio|clinica|voces?|internet|experiencia|pos venda)"
)
_VERY = r"(?:(?:e|sao|esta|estao|foi|ficou|muito|tao|bem|mais|um|uma|simplesmente|de voces|que) ){0,4}"
_STUPID = r"(?:burr[oa]s?|inutil|inuteis|lerd[oa]s?|surd[oa]s?|ignorantes?|anta|jumento|palhacos?|lixos?)"

# Words of anger in their literal sense. They are removed before anything else is looked for.
_LITERAL = phrases(
    r"ponta pora|puta[st]iv\w+|pau brasil",
    r"(?:de|do|para|para o|no|com) lixo(?! de (?:atendimento|empresa|servico|internet))|lixo (?:eletronico"
    r"|hospitalar|organico|infectante|reciclavel|comum|biologico|domestico)",
    r"(?:tenho|com|sinto|fico com|morro de|tem) (?:\w+ )?vergonha(?! na cara)",
    r"(?:vacina\w*|virus|exames?|testes?|sorologia|diagnostico|titulacao|casos?|surto|pcr|contra|deteccao)"
    r" ~raiva|raiva (?:bovina|canina|animal|humana|felina|em \w+)",
    r"(?:bosta|merda) de (?:vaca|boi|galinha|cavalo|gado|porco)",
    r"(?:cai|cair|caiu|caindo|vitima) (?:em|nao|de|no) (?:um )?golpe|(?:nao )?e (?:um )?golpe \?",
    r"nunca mais (?:tive|teve|deu|caiu|travou|precisei|usei|fico sem|vivo sem|largo|troco|sofri)",
    r"(?:trabalho|trabalha|sou|somos|falo|aqui e) (?:no|do) procon",
)
_ABUSE = phrases(
    r"(?:vai|va|vao) (?:se|te|a|para|para o|para a|tomar no|toma no) (?:f[ou]der?|ferr?ar?|lascar?|catar?"
    r"|danar|merda|inferno|cu|puta|caralho)|vsf|vtnc|vtmnc|tnc|fdps?|tmnc|fodase|foda se|se f[ou]d\w+",
    r"filh[oa]s? (?:da|de uma|duma) (?:puta|mae|egua)|(?:no|teu|seu|meu|um) cu|cuzao|arrombad[oa]s?",
    r"(?:uma|que|essa|esta|dessa|nessa|de|puta) (?:merda|bosta)|(?:merda|bosta|porra) (?:de|nenhuma)",
    r"(?:essa|dessa|nessa|esta|esse|desse) (?:porra|caralho|cacete)|que porra",
    r"cala a boca|cale a boca|dane se|que se dane|enfia (?:no|esse|essa|isso)",
)
_SWEARING = phrases(
    r"porra|caralho|merda|bosta|cacete|pqp|put[ao]s?|foda|f[ou]did[oa]s?|f[ou]deu|buceta|desgraca|putaria"
)
_STRONG = phrases(
    # Insults.
    r"idiotas?|imbecil|imbecis|otari[oa]s?|babacas?|estupid[oa]s?|incompetentes?|incompetencia|retardad[oa]s?"
    r"|vagabund[oa]s?|safad[oa]s?|pilantras?|picaretas?|caloteir[oa]s?|golpistas?|ladroes|bandidos|canalhas?"
    r"|mentiros[oa]s?|desgracad[oa]s?|maldit[oa]s?|irresponsave(?:l|is)|desonest[oa]s?|trouxas?|mercenarios"
    r"|estelionat\w+|sem vergonhas?|cara de pau|vergonha na cara|bando de \w+|cambada",
    rf"(?:{_US}|seus?|suas?|maquina|ia|assistente|coisa|que|mas e) {_VERY}{_STUPID}",
    rf"^{_STUPID}(?! \w)",
    r"porcarias?|lixo|(?:que|essa|esta|dessa|e uma|esta uma) droga(?! (?:e|pode|causa|tem|interfere|aparece"
    r"|que|usada|nova|para|experimental|voces?|o exame|o teste))|^droga(?! \w)|droga de " + _US,
    # Open anger.
    r"palhacada|sacanagem|safadeza|pilantragem|picaretagem|roubalheira|descaso|desrespeito\w*"
    r"|vergonh(?:a|os[oa])|ridicul[oa]s?|inadmissivel|inaceitavel|revoltante|revoltad[oa]s?|indignad[oa]s?"
    r"|indignacao|furios[oa]|enganacao|enrolacao|desaforo|humilhacao|absurdo"
    r"|(?:demora|cobranca|situacao|taxa) absurda",
    r"falta de (?:respeito|vergonha|consideracao|compromisso|profissionalismo|responsabilidade"
    r"|comprometimento)",
    r"(?:nenhum|sem|nao tem|cade o) respeito|propaganda enganosa|(?:fui|sendo|sinto|senti|sentindo) (?:\w+ )?"
    r"(?:enganad|lesad|roubad|desrespeitad|humilhad|ignorad)[oa]",
    r"(?:e|que|isso e) (?:um |uma )?(?:roubo|assalto|piada(?! \?)|abuso|inferno|horror|nojo)|e uma fraude",
    r"que (?:saco|odio|raiva|inferno|nojo|diabos?)|^(?:saco|inferno|odio)(?! \w)|saco cheio|odeio " + _US,
    r"(?:com|muita|tanta|de|dando|da|passando|passei|passar) (?:raiva|odio)",
    r"(?:estou|fico|fiquei|ficando|deixando|muito|ja) (?:\w+ )?(?:irritad|put|possess|brav|estressad"
    r"|fart)[oa](?! com (?:o |a )?(?:meu|minha))|me irritando|me tirando do serio",
    r"nao (?:aguento|suporto) mais(?! (?:de )?(?:ess[ae] |a )?(?:dor|ansiedade|coceira|calor))"
    r"|(?:perdi|perdendo|acabou|sem|esgotou) (?:a |minha |a minha )?paciencia|paciencia (?:\w+ )?(?:acabou"
    r"|esgotou|tem limite)|cansei(?! de (?:pagar aluguel|procurar))|cansad[oa] (?:disso|de (?:esperar|ligar"
    r"|reclamar|repetir|ser|voces|pedir|falar)|dess[ea])|ja chega(?! \w)|^chega(?= [.,]| disso| de \w+cao)",
    r"(?:estao|esta|so pode (?:ser|estar)|estao so) (?:de )?(?:brincadeira|brincando comigo|zoeira|zoando"
    r"|palhacada|me enrolando|me roubando|me enganando|me tirando|tirando com)|com a minha cara"
    r"|(?:fazendo|feit[oa]|fazer|fazem|cara) de (?:bob[oa]|palhac[oa]|besta)"
    r"|para de (?:me )?(?:enrolar|repetir)",
    r"quantas vezes (?:eu )?(?:vou |ainda )?(?:ter que|tenho que|preciso|precisar) (?:falar|repetir|dizer"
    r"|pedir|explicar|ligar|reclamar)|voces? nao (?:entendem?|resolvem?|sabem?|servem? para"
    r"|ajudam? em) nada|nao (?:serve|servem|presta|prestam) para nada|voces? nao prestam?",
    rf"(?:pessimo|horrivel|pior) {_US}|{_US} {_VERY}(?:pessimo|horrivel|horroros[oa]|nojent[oa]|patetic[oa])",
    r"nunca mais (?:eu )?(?:\w+ )?(?:compr\w+|contrat\w+|volto|indico|uso|faco|quero|piso|assino)"
    r"|nunca mais(?! \w)|nao compro (?:nunca )?mais|pior (?:compra|produto|coisa)|dinheiro (?:jogado )?fora"
    r"|joguei (?:\w+ ){0,2}dinheiro|exijo",
    # Threats.
    r"procon|reclame ?aqui|pequenas causas|consumidor \. gov|danos morais|(?:meus|seus) direitos"
    r"(?! (?:de|como titular|sobre|na lgpd|pela lgpd))|(?:medidas|providencias|vias|meios) (?:judiciais"
    r"|legais|cabiveis)",
    r"(?:processar|denunciar) (?:voces?|a empresa|essa empresa|a loja)|(?:te|lhes?) (?:processar|denunciar)"
    r"|(?:vou|irei|vamos) (?:processar|denunciar)(?! (?:as?|os?|ess[ea]s?|\d+|amostras|mais|meus?|minhas?) )"
    r"|(?:justica|processo|acao|queixa) contra (?:voces|a empresa|essa empresa|a loja)"
    r"|(?:vou|irei|vamos) ~(?:na|a) anatel|(?:nos vemos|vejo voces|botar voces|colocar voces) na justica",
)
_COURT = phrases(
    r"(?:vou|irei|vamos|terei que|ter que|obrigad[oa] a) (?:\w+ )?(?:acionar|entrar|procurar|chamar|levar"
    r"|recorrer|resolver|abrir|mover|meter|fazer|registrar|para) ~(?:justica|advogad[oa]|processo"
    r"|acao judicial|juizado|policia|boletim de ocorrencia)"
)
_OWN_LAWSUIT = phrases(
    r"paternidade|pensao|guarda|heranca|inventario|divorcio|inss|trabalhista|pericia|dna|meu ex|minha ex"
    r"|o pai|aposentadoria|seletivo|de (?:compra|importacao|licitacao|registro|cadastro)|licitacao|vizinho"
    r"|patrao"
)
_DENIED = ending(
    r"(?:nao|nem|nunca|sem|nada) (?:(?:e|foi|estou|achei|acho|quero|vou|pretendo|seja|um|uma|nenhum|nenhuma"
    r"|ser|ir|no|ao|tao|de|precisar|precisei|chega a) ){0,3}(?:e|foi|estou|achei|acho|um|uma|nenhum|no|ao"
    r"|de|ser)"
)
_WEAK = tuple(
    phrases(kind)
    for kind in (
        r"pessimo|horrivel|horriveis|horroros[oa]|terrivel|lamentavel|odiei|detestei|nao presta|pior|furada",
        r"decepcao|decepcionad[oa]|decepcionante|insatisfeit[oa]|frustrad[oa]|frustrante|chatead[oa]"
        r"|arrependid[oa]",
        r"ninguem (?:me )?(?:responde|resolve|atende|retorna|ajuda|sabe|faz|da|aparece)\w*|so enrola\w*"
        r"|nao (?:resolvem|respondem|atendem|cumprem)|nenhuma (?:resposta|solucao|satisfacao)",
        r"(?:ate agora|ate hoje|e) nada(?! \w)|(?:terceira|quarta|quinta|decima|milesima) vez|varias vezes"
        r"|toda (?:hora|vez) (?:isso|a mesma)|de novo (?:isso|sem)|ja (?:falei|disse|pedi|reclamei"
        r"|expliquei)",
        r"(?:quero|devolvam?) (?:o )?meu dinheiro|nao comprem|fujam|pelo amor de deus|nao e possivel(?! \w)"
        r"|af|poxa",
    )
)
_COMPLAINT = phrases(
    r"nao (?:me |foi |esta |estou )?(?:recebi|receb\w+do|cheg\w+|funcion\w+|entreg\w+|resolv\w+|respond\w+"
    r"|veio|vieram|liga|presta|gostei|recomendo|aguento|volt(?:ou|a)|aparece[u]|atende[mu]|entendeu"
    r"|cumpr\w+|pedi|autorizei)",
    r"(?:ainda|ate agora|ate hoje) (?:nao|nada|sem)|sem (?:internet|sinal|resposta|retorno|solucao|conexao)"
    r"|(?:veio|chegou|esta|com) (?:defeito|quebrad[oa]|errad[oa]|faltando|atrasad[oa])"
    r"|cobra\w+ ~(?:indevid[oa]|errad[oa]|duas vezes|a mais)|caiu de novo|parou de funcionar|muito ruim"
    r"|que demora|cade",
)
_DEMAND = phrases(
    r"(?:quero|resolv\w+|cancel\w+|preciso|atendente|humano) ~(?:agora|ja|imediatamente|logo)(?! \w)",
    r"resolvam?|respondam?|^(?:me )?responde|devolvam?|parem|anda logo|ate quando(?! \w)|estou esperando"
    r"|eu disse",
)
_PRAISE = phrases(
    r"(?<!nao )(?<!nao e )(?<!nada )(?:bo[ma](?! (?:dia|tarde|noite))|otim[oa]s?|excelentes?|top|show|amei"
    r"|amou|adorei|adorou|gostei|parabens|perfeit[oa]|maravilh\w+|incrive(?:l|is)|sensacional|lind[oa]s?"
    r"|recomendo|melhor(?:es)?|rapid[oa]s?|massa|feliz|satisfeit[oa]|salv(?:ou|aram)|arras\w+|legal"
    r"|deu certo|funcionou|mandaram bem|voando|barat[oa]|curti|brabo)",
    r"(?:voces?|tu) (?:e|sao) (?:muito )?(?:foda|demais)|do caralho(?<!ruim do caralho)|muito foda"
    r"|(?:ficou|que \w+) foda|valeu|obrigado",
)
_CHEERFUL = phrases(
    r"oi|ola|bom dia|boa tarde|boa noite|sim|ok|isso|combinado|beleza|tchau|por favor|pode ser"
)
_BAD = phrases(r"ruim|lent[oa]|car[oa]|demor\w+|problema|erro|caiu|caindo|nada|chat[oa]|dificil")
_PRAISING_HYPERBOLE = phrases(
    r"(?:um )?absurdo de (?:bo[ma]|lind[oa]|rapid[oa]|barat[oa])|(?:bo[ma]|rapid[oa]|lind[oa]) "
    r"(?:que e um )?absurdo|(?:facil|barato|simples) (?:e|que e|chega a ser) ridiculo|ridiculo de \w+"
)
# Words of a spoken sentence, which names, addresses and acronyms do not have.
_SPOKEN = phrases(
    r"nao|quero|voces?|isso|eu|me|meu|minha|ja|agora|ninguem|nada|preciso|estou|cade|alguem|alo"
)
_QUOTING = phrases(r"aparece\w*|escrito|mensagem|tela|diz|dizendo|mostra|status|consta|aviso|erro")
_LETTERS = re.compile(r"[A-Za-z]+")
_CAPITAL_RUN = re.compile(r"\b[A-Z]{1,24}(?:[ ,]{1,3}[A-Z]{1,24}\b){2,30}")
_INSISTENT = re.compile(r"[!?]{2}")
_RUDE_EMOJI = re.compile("[🖕🤬😡😠👿]")
_CENSORED = re.compile(
    r"\b(?:p[o*#@][r*#@]{2}a|m[e*#@][r*#@][d*#@][a@]|car?[*#@]{1,4}l?h?o|p[*#@]{1,2}t?a)(?!\w)", re.I
)


def is_frustrated(text: str, said: str, *, typed_lower_case: bool) -> bool:
    """`said` is `plain(text)` without the exempt terms; `typed_lower_case` tells of earlier messages."""
    said = _PRAISING_HYPERBOLE.sub(" otimo", _LITERAL.sub(" _", said))
    if _ABUSE.search(said) or _RUDE_EMOJI.search(text):
        return True
    if any(not _DENIED.search(before(hit)) and not _is_waste(hit) for hit in _STRONG.finditer(said)):
        return True
    if _COURT.search(said) and not _OWN_LAWSUIT.search(said):
        return True

    weak = sum(1 for kind in _WEAK if kind.search(said))
    complains = bool(weak or _COMPLAINT.search(said))
    praises = bool(_PRAISE.search(said))
    if _SWEARING.search(said) or _CENSORED.search(text):
        return complains or not praises or bool(_BAD.search(said))
    insists = bool(_INSISTENT.search(text))
    if weak + (insists and not praises) >= 2:
        return True
    if praises:
        return False

    impatient = complains or bool(_DEMAND.search(said))
    spelled = unaccented(text)
    if _in_capitals(spelled):
        if impatient:
            return True
        if _CHEERFUL.search(said):
            return False
        if insists:
            return "??" in text or "?!" in text or bool(_SPOKEN.search(said))
        return typed_lower_case and said.count(" ") > 3 and bool(_SPOKEN.search(said))
    if _QUOTING.search(said):
        return False
    return (complains and "!!!" in text) or any(
        _SPOKEN.search(plain(run)) for run in _CAPITAL_RUN.findall(spelled)
    )


def _is_waste(hit: re.Match[str]) -> bool:
    """Whether "lixo" names waste: it follows an article and something is said about it."""
    return hit[0] == " lixo" and before(hit).endswith(" o ") and after(hit)[1:2].isalpha()


def _in_capitals(text: str) -> bool:
    letters = "".join(_LETTERS.findall(text))
    return len(letters) >= 3 and sum(map(str.isupper, letters)) >= 0.8 * len(letters)
