- about: first tattoo with a question in mid-form and a correction
  steps:
    - say: ["oiee", "sou a Duda", "to doida pra fazer minha primeira tatto, como faço pra orçar"]
      means: lead TATUAGEM
    - form:
        ideia: ["um ramo de lavanda bem fininho"]
        local: ["na costela"]
        tamanho: [{say: "vcs parcelam?", told: ["6 vezes"]}, "uns 8cm"]
        cor: ["pera medi aqui, o tamanho é 12cm", "preta msm"]
    - say: "posso levar minha amiga junto no dia?"
      told: ["um acompanhante"]
  end:
    queue: [qualificacao_concluida]
    team: tatuadores
    lead: {segment: TATUAGEM, data: {ideia: "lavanda", local: "costela", tamanho: 12, cor: "Preta"}}
    name: "Duda"

- about: laser is declined, then a cover-up
  steps:
    - say: "mano vcs apagam tattoo com laser?"
      means: decline
    - say: "poxa. entao quero fazer outra por cima pra esconder"
      means: lead COBERTURA
    - form:
        atual: ["kkkkk q vergonha", "nome da ex no antebraço"]
        data: [{say: "paga pra avaliar?", told: ["gratuita"]}, "quinta"]
  end:
    queue: [qualificacao_concluida]
    team: tatuadores
    lead: {segment: COBERTURA, data: {atual: "nome da ex", data: "12/03/2026"}}
    declined: true

- about: piercing price with a short follow-up, then a booking
  steps:
    - say: "qnt ta o pircing no umbigo"
      told: ["R$ 150"]
    - say: "e no nariz"
      told: ["R$ 120"]
    - say: "vou querer furar o nariz, marca p mim"
      means: lead PIERCING
    - form:
        regiao: ["nariz"]
        data: ["sabado dia 14"]
      given: [regiao]
    - say: "arrasou vlw"
  end:
    queue: [qualificacao_concluida]
    team: piercer
    lead: {segment: PIERCING, data: {regiao: "Nariz", data: "14/03/2026"}}

- about: aftercare that looks like an emergency but is not
  steps:
    - say: "minha tattoo ta descascando e coçando um pouquinho, sem dor nem nada. é normal?"
      told: ["são normais"]
    - say: "e qdo posso ir pra praia"
      told: ["30 dias"]
    - say: "se falhar o retoque é pago?"
      told: ["90 dias"]
    - say: "ufa brigadao"
  end:
    queue: [none, pos_venda]

- about: an infected tattoo, with a remark after the handoff
  steps:
    - say: ["tatuei a perna ai sabado", "ta mt inchada e quente, saindo um liquido amarelo e to com 39 graus"]
      means: urgent
      told: ["pronto atendimento"]
    - say: "ta bom to indo na upa"
  end:
    queue: [urgencia]
    team: gerencia

- about: a formal parent asks about age and a gift
  steps:
    - say: "Bom dia. Meu filho tem 16 anos. Ele pode ser tatuado se eu assinar uma autorização?"
      told: ["maiores de 18 anos"]
    - say: "Compreendo. Gostaria então de presentear a irmã dele, de 22. Vocês vendem algum voucher?"
      means: topic vale_presente
      told: ["marenegra.example/vale"]
    - say: "Muito obrigado."
  end:
    queue: [none]

- about: a cancellation, resolved and rated
  steps:
    - say: "gnt vou ter q desmarcar minha sessao de sexta, fui demitido e nao vou fazer mais"
      means: handoff cancelamento
    - say: "era com o caio as 15h"
    - operator: resolve
    - say: "5 vcs sao dms"
  end:
    queue: [none]
    rating: 5

- about: two questions at once, an unknown, then an opt-out
  steps:
    - say: "qual o valor minimo e onde fica o estudio"
      told: ["R$ 200", "Rua das Jangadas, 57"]
    - say: "tem estacionamento ai?"
      unknown: true
    - say: "deixa, fechei com outro lugar. nao me mandem mais mensagem pfv"
  end:
    queue: [none, incerteza]
    opted_out: true
