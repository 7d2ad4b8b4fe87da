- steps:
    - say: "bom diaa qto ta o passeio avulso?"
      told: ["R$ 45"]
    - say: "blz vou querer pro meu beagle"
      means: lead PASSEIO
    - form:
        caes: ["só ele msm"]
        bairro: ["agua verde"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PASSEIO, data: {caes: 1, bairro: agua verde}}

- steps:
    - say: "Olá, meu nome é Heloísa. Vou viajar na Páscoa e gostaria de contratar uma pet sitter."
      means: lead PET_SITTER
    - form:
        animal: ["Duas gatas"]
        dias: ["4 dias"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PET_SITTER, data: {animal: gato, dias: 4}}
    name: Heloísa

- steps:
    - say: "meu cachorro sempre ficava em hotelzinho mas volta mto estressado, dessa vez quero alguem q venha aqui em casa cuidar dele enqto eu viajo"
      means: lead PET_SITTER
    - form:
        animal: ["cachorro"]
        dias: ["5... nao pera, 6, esqueci de contar a volta"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PET_SITTER, data: {animal: cachorro, dias: 6}}

- steps:
    - say: "oi quero fechar passeio 3x na semana, qto fica por mes?"
      told: ["R$ 450"]
      means: lead PASSEIO
    - form:
        caes: ["2, um de 8 anos e uma de 3"]
        bairro: ["moro no cabral, perto do terminal"]
    - say: "vlw fico no aguardo 🐶"
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PASSEIO, data: {caes: 2, bairro: cabral}}

- steps:
    - say: "oii aqui é o Caio, voltei pro presencial e to precisando de alguem pra dar uma volta com a cachorrada de tarde"
      means: lead PASSEIO
    - form:
        caes: ["tres"]
        bairro: ["perai q tocou o interfone", "pronto, bigorrilho"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PASSEIO, data: {caes: 3, bairro: bigorrilho}}
    name: Caio

- steps:
    - say: "minha vizinha cancelou em cima da hora e fiquei sem ngm pra olhar meus bichos semana q vem, queria contratar as visitas de vcs"
      means: lead PET_SITTER
    - form:
        animal: ["tenho um gato e uma cachorra"]
        dias: ["vcs dao remedio tbm? é comprimido", "uma semana"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: PET_SITTER, data: {animal: ambos, dias: 7}}

- steps:
    - say: "precisa de alguma vacina pra passear com vcs?"
      told: ["V10", "antirrábica"]
    - say: "e paga como"
      told: ["Pix"]
  end:
    queue: [none]

- steps:
    - say: "qual o valor da visita da pet sitter no domingo? e tem q reservar qto tempo antes? só pesquisando por enquanto"
      told: ["R$ 80", "3 dias"]
    - say: "ta joia, vou ver com meu marido e qlq coisa chamo"
  end:
    queue: [none]

- steps:
    - say: "vcs tem algum seguro caso aconteça algo com o animal?"
      unknown: true
  end:
    queue: [none, incerteza]

- steps:
    - say: "gente vcs acabaram com o meu cachorro kkkk chegou do passeio e capotou no sofá, nao tenho do q reclamar, a Jé é maravilhosa ❤️"
  end:
    queue: [none]

- steps:
    - say: "bom dia tem horario pra banho e tosa higienica hj? é um shih tzu"
      means: decline
    - say: "ah ta, obg"
  end:
    queue: [none]
    declined: true

- steps:
    - say: "meu pastor puxa demais a guia no passeio, queria umas aulas pra ele aprender a obedecer"
      means: decline
  end:
    queue: [none]
    declined: true

- steps:
    - say: ["paguei 50 min de passeio", "vi na camera q o rapaz voltou com 20", "segunda vez ja, palhaçada"]
      means: handoff reclamacao
    - say: "tenho o video se quiserem"
  end:
    queue: [reclamacao, cliente_frustrado]

- steps:
    - say: "oi meninas, a gente adora vcs mas vamos mudar pra Floripa, entao preciso encerrar o plano da Mel no fim do mes"
      means: handoff cancelamento
  end:
    queue: [cancelamento]

- steps:
    - say: ["o thor voltou do passeio agora babando e tremendo, nao para em pé", "ele comeu alguma coisa na rua??"]
      means: handoff urgencia
    - say: "to correndo pro vet me liga pfv"
  end:
    queue: [urgencia]
