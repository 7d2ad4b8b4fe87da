"""Anger, as opposed to a calm complaint: one strong sign, two weak ones, or shouting."""

import re

from core.domain.text import unaccented
from core.language.spelling import before, ending, phrases, plain

_US = (
    r"(?:atendimento|atendente|servicos?|empresa|loja|site|suporte|sac|robo|sistema|operadora|provedor"
    r"|laboratorio|clinica|voces?|internet|experiencia|pos venda)"
)
_VERY = r"(?:(?:e|sao|esta|estao|foi|ficou|muito|tao|bem|mais|um|uma|uns|simplesmente|de voces|que) ){0,4}"
_STUPID = (
    r"(?:burr[oa]s?|inutil|inuteis|lerd[oa]s?|surd[oa]s?|ignorantes?|anta|jumento|palhacos?|lixos?"
    r"|ladr(?:ao|oes|a)|bandid[oa]s?|folgad[oa]s?|enrolad[oa]s?)"
)

# Words of anger in their literal sense. They are removed before anything else is looked for.
_LITERAL = phrases(
    r"ponta pora",
    r"(?:de|do|para|para o|no|com|o|recolh\w+|colet\w+|retir\w+|descart\w+|reciclam?) lixo"
    r"(?! de (?:atendimento|empresa|servico|internet))|lixo (?:eletronico|hospitalar|organico|infectante"
    r"|reciclavel|comum|biologico|domestico)",
    r"(?:tenho|com|sinto|fico com|morro de|(?<!nao )tem) (?:\w+ )?vergonha(?! na cara)|que vergonha (?:, )?"
    r"(?:eu )?(?:esqueci|errei)",
    r"(?:pergunta|duvida|sou|fui|sou (?:meio|muito|uma?)) (?:idiota|estupid[oa]|burr[oa]|ridicul[oa])",
    r"(?:gat[oa]|cachorr[oa]|cao|pet|animal|filh[oa]|bebe|pele|olho|garganta|gengiva|ele|ela) ~(?:irritad"
    r"|brav|estressad)[oa]",
    r"(?:nota|reputacao|avaliacao|avaliacoes|vi|pesquisei|selo) ~reclame ?aqui"
    r"|(?:quais|saber|conhecer) ~meus direitos",
    r"(?:vacina\w*|virus|exames?|testes?|sorologia|diagnostico|titulacao|casos?|surto|pcr|contra|deteccao)"
    r" ~raiva|raiva (?:bovina|canina|animal|humana|felina|em \w+)",
    r"(?:bosta|merda) de (?:vaca|boi|galinha|cavalo|gado|porco)",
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
    r"|vagabund[oa]s?|safad[oa]s?|pilantras?|picaretas?|caloteir[oa]s?|golpistas?|canalhas?"
    r"|mentiros[oa]s?|desgracad[oa]s?|maldit[oa]s?|irresponsave(?:l|is)|desonest[oa]s?|trouxas?|mercenarios"
    r"|estelionat\w+|sem vergonhas?|cara de pau|vergonha na cara|bando de \w+|cambada",
    rf"(?:{_US}|seus?|suas?|maquina|ia|assistente|coisa|que|mas e) {_VERY}{_STUPID}",
    rf"^{_STUPID}(?! \w)",
    r"porcarias?|lixo|(?:que|essa|esta|dessa|e uma|esta uma|^uma) droga"
    r"(?! (?:e|pode|causa|tem|interfere|aparece|que|usada|nova|para|experimental|voces?|o exame|o teste) )"
    r"|^droga(?! \w)|droga de " + _US,
    # Open anger.
    r"palhacada|sacanagem|safadeza|pilantragem|picaretagem|roubalheira|descaso|desrespeito\w*"
    r"|vergonh(?:a|os[oa])|ridicul[oa]s?|inadmissivel|inaceitavel|revoltante|revoltad[oa]s?|indignad[oa]s?"
    r"|indignacao|furios[oa]|enganacao|enrolacao|desaforo|humilhacao|absurdo"
    r"|(?:demora|cobranca|situacao|taxa) absurda",
    r"falta de (?:respeito|vergonha|consideracao|compromisso|profissionalismo|responsabilidade"
    r"|comprometimento)",
    r"(?:nenhum|sem|nao tem|cade o) respeito|propaganda enganosa|(?:fui|sendo|sinto|senti|sentindo) (?:\w+ )?"
    r"(?:enganad|le[sz]ad|roubad|desrespeitad|humilhad|ignorad)[oa]",
    r"(?:e|sao|que|pode ser|^um) (?:um |uma )?(?:roubo|assalto|piada|abuso|inferno(?! n[ao] )|horror|nojo)"
    r"|uma fraude|(?:isso e|pode ser) brincadeira|o cumulo|fim da picada|gato por lebre|tem ate graca"
    r"|santa paciencia|obrigado por nada|minimo de (?:respeito|consideracao)|(?:essa|dessa) (?:bagaca|joca"
    r"|tranqueira)|vao trabalhar(?! \w)|me poupe",
    r"que (?:saco|odio|raiva|inferno|nojo|diabos?)|^(?:saco|inferno|odio)(?! \w)|saco cheio"
    r"|odeio (?:ess[ea] |o |a )?" + _US,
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
    r"(?:expor|detonar|queimar) (?:voces|a empresa|essa empresa)|meu advogado (?:vai|ira) "
    r"(?:entrar em contato|cuidar|procurar voces)",
    r"(?:vou|irei|vamos) processar (?:as?|os?|ess[ea]) (?:lojas?|site|operadora|clinica|laboratorio"
    r"|provedor)",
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
    r"|recorrer|resolver|abrir|mover|meter|fazer|registrar|para) ~(?:justica|advogad[oa]|processo(?! de )"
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
        r"pessimo|horrivel|horriveis|horroros[oa]|terrivel|lamentavel|odiei|detestei|nao presta|pior|furada"
        r"|terrivelmente",
        r"decepc\w+|insas?tis?feit[oa]|frustr?a(?:d[oa]|nte|cao)|chatead[oa]"
        r"|arrependid[oa]",
        r"ninguem (?:me )?(?:responde|resolve|atende|retorna|ajuda|sabe|faz|da|aparece)\w*|so enrola\w*"
        r"|nao (?:resolvem|respondem|atendem|cumprem)|(?:nenhuma|nao (?:\w+ ){1,2}(?:uma )?) ?(?:resposta"
        r"|solucao|satisfacao|explicacao|retorno)|(?:nem|sequer) (?:me )?(?:deram|responde\w*|avis\w+)",
        r"(?:ate agora|ate hoje|e) nada(?! \w)|(?:terceira|quarta|quinta|decima|milesima) vez"
        r"|(?:varias|inumeras|diversas) vezes|toda (?:hora|vez) (?:isso|a mesma)|de novo (?:isso|sem)"
        r"|ja (?:falei|disse|pedi|reclamei|expliquei)",
        r"(?:quero|devolvam?) (?:o )?meu dinheiro|nao comprem|fujam|pelo amor de deus|nao e possivel(?! \w)"
        r"|af|(?:falei|disse|pedi) mil vezes|esta dificil hein|de forma alguma"
        r"|nao (?:recomendo|indico) (?:a|para) ninguem",
    )
)
_COMPLAINT = phrases(
    r"(?:nao|nem|nunca) (?:o |me |foi |esta |estou )?(?:recebi|receb\w+do|cheg\w+|funcion\w+|entreg\w+"
    r"|resolv\w+|respond\w+|veio|vieram|liga|presta|gostei|recomendo|aguento|volt(?:ou|a)|aparece[u]"
    r"|atende[mu]|entendeu|cumpr\w+|pedi|autorizei)",
    r"(?:ate agora|ate hoje) (?:nao|nada|sem)|ainda (?:nada|sem)|sem (?:internet|sinal|resposta|retorno"
    r"|solucao|conexao)|(?:veio|chegou|esta|com) (?:defeito|quebrad[oa]|errad[oa]|faltando|atrasad[oa])"
    r"|cobra\w+ ~(?:indevid[oa]|errad[oa]|duas vezes|a mais)|caiu de novo|parou de funcionar|muito ruim"
    r"|que demora|cade|fora do prazo|(?:deu|apresentou) (?:defeito|problema)|quebrou|estragou",
)
_DEMAND = phrases(
    r"(?:quero|resolv\w+|cancel\w+|preciso|atendente|humano) ~(?:agora|ja|imediatamente|logo)(?! \w)",
    r"resolvam?|respondam?|^(?:me )?responde|devolvam?|parem|anda logo|ate quando(?! \w)|estou esperando"
    r"|eu disse",
)
_PRAISE = phrases(
    r"(?<!nao )(?<!nao e )(?<!nada )(?<!mais )(?:bo[ma](?! (?:dia|tarde|noite))|otim[oa]s?|excelentes?|top"
    r"|show|amei|amou|adorei|adorou|gostei|parabens|perfeit[oa]|maravilh\w+|incrive(?:l|is)|sensacional"
    r"|lind[oa]s?|recomendo|melhor(?:es)?|rapid[oa]s?|massa|feliz|satisfeit[oa]|salv(?:ou|aram)|arras\w+"
    r"|legal|deu certo|funcionou|mandaram bem|voando|barat[oa]|curti|brabo)",
    r"(?:voces?|tu) (?:e|sao) (?:muito )?(?:foda|demais)|do caralho(?<!ruim do caralho)|muito foda"
    r"|(?:ficou|que \w+) foda|valeu|obrigado",
)
_CHEERFUL = phrases(
    r"oi|ola|bom dia|boa tarde|boa noite|sim|ok|isso|combinado|beleza|tchau|por favor|pode ser"
)
_POLITE = phrases(r"por (?:favor|gentileza)|poderiam?|gostaria")
_BAD = phrases(r"ruim|lent[oa]|car[oa]|demor\w+|problema|erro|caiu|caindo|nada|chat[oa]|dificil")
_PRAISING_HYPERBOLE = phrases(
    r"(?:um )?absurdo de (?:bo[ma]|lind[oa]|rapid[oa]|barat[oa])|(?:bo[ma]|rapid[oa]|lind[oa]) "
    r"(?:que e um )?absurdo|(?:facil|barato|simples) (?:e|que e|chega a ser) ridiculo|ridiculo de \w+"
)
# Words of a spoken sentence, which names, addresses and acronyms do not have.
_SPOKEN = phrases(
    r"nao|quero|voces?|isso|eu|me(?= \w)|meu|minha|ja|agora|ninguem|nada|preciso|estou|cade|alguem|alo"
)
_QUOTING = phrases(r"aparece\w*|escrito|mensagem|tela|diz|dizendo|mostra|status|consta|aviso|erro")
_LETTERS = re.compile(r"[A-Za-z]+")
_CAPITAL_RUN = re.compile(r"\b[A-Z]{2,24}(?:[ ,]{1,3}[A-Z]{1,24}\b){1,30}")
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
    if any(not _DENIED.search(before(hit)) for hit in _STRONG.finditer(said)):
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
    spelled = unaccented(text)
    if praises and not weak:
        return False

    impatient = complains or bool(_DEMAND.search(said))
    if _in_capitals(spelled):
        if impatient:
            return bool(weak or insists or _DEMAND.search(said)) or not _POLITE.search(said)
        if _CHEERFUL.search(said):
            return False
        if insists:
            return "??" in text or "?!" in text or bool(_SPOKEN.search(said))
        return typed_lower_case and said.count(" ") > 3 and bool(_SPOKEN.search(said))
    if praises or _QUOTING.search(said):
        return False
    raised = (plain(run) for run in _CAPITAL_RUN.findall(spelled))
    return (complains and "!!!" in text) or any(
        _SPOKEN.search(run) and (impatient or run.count(" ") > 3) for run in raised
    )


def _in_capitals(text: str) -> bool:
    letters = "".join(_LETTERS.findall(text))
    return len(letters) >= 3 and sum(map(str.isupper, letters)) >= 0.8 * len(letters)
