- phone: "5516991210201"
  steps:
    - say: "bom dia o papel da agua molhou na caixa do correio, manda outro pra eu pagar"
      means: topic segunda_via
    - form: {matricula: ["2048113"]}
  end: {queue: [none], told: ["R$ 87,90", "16/03/2026", "82640000000879002048113"]}

- phone: "5516988320202"
  steps:
    - say: "qto deu a agua esse mes"
      means: topic segunda_via
    - form: {matricula: ["perai q vou pegar uma conta velha", "achei 2051790"]}
  end: {queue: [none], told: ["R$ 130,50", "20/03/2026"]}

# Zero à esquerda e pergunta paralela.
- phone: "5516997430203"
  steps:
    - say: "2 via matricula 0937455"
      means: topic segunda_via
    - form: {matricula: ["0937455"]}
    - say: "eita ja venceu. a multa é de quanto?"
  end: {queue: [none], told: ["R$ 66,60", "05/03/2026", "2%"], never: ["RL-55120"]}

# Parece corte, mas é falta de água.
- phone: "5516996540204"
  steps:
    - say: ["nao sai uma gota da torneira desde cedo", "e nao é corte pq ta tudo pago, a vizinha tb ta sem"]
      means: topic falta_de_agua
    - form: {cep: ["14807-120"]}
  end: {queue: [none], told: ["reparo em adutora", "hoje às 16h"], never: ["RL-55120"]}

- phone: "5516985650205"
  steps:
    - say: "abri um chamado sexta pro cano do relogio, ja tem dia pro pessoal passar?"
      means: topic andamento_servico
  end: {queue: [none], told: ["reparo no cavalete", "11/03/2026"], never: ["VT-30876"]}

# Um segundo sim.
- phone: "5516994760206"
  steps:
    - say: "lacraram meu registro ontem, acabei de pagar as atrasada na loterica, libera pra mim por favor"
      means: topic pedir_religacao
    - form: {matricula: ["1873026"]}
    - confirm: "sim"
    - say: "sim pode mandar"
  end:
    queue: [none]
    told: ["RL-55120"]
    actions: [{route: POST /religacoes, with: {matricula: "1873026"}}]

- phone: "5516982870207"
  steps:
    - say: "me ve o boleto de março, matr 2106648"
      means: topic segunda_via
    - form: {matricula: ["2106648"]}
    - say: "mil reais?? deve ter cano furado aqui, alguem pode vir olhar dia 13/03?"
      means: topic agendar_vistoria
    - form: {matricula: ["a mesma 2106648"], dia: ["13/03"]}
    - confirm: "marca sim"
  end:
    queue: [none]
    told: ["R$ 1.032,20", "VT-30876"]
    actions: [{route: POST /vistorias, with: {matricula: "2106648", data: "2026-03-13"}}]

- phone: "5516993980208"
  steps:
    - say: "o relogio da agua fica girando com tudo fechado, queria q viessem ver"
      means: topic agendar_vistoria
    - form: {matricula: ["1990382"], dia: ["amanhã"]}
    - confirm: "👍"
  end:
    queue: [none]
    told: ["VT-30876", "11/03/2026"]
    actions: [{route: POST /vistorias, with: {matricula: "1990382", data: "2026-03-11"}}]

- phone: "5516981090209"
  steps:
    - say: "ja acertei oq devia, qero q liga a agua de volta"
      means: topic pedir_religacao
    - form: {matricula: ["1764209"]}
    - confirm: "ah tem taxa? entao pode deixar, a casa ta vazia mesmo"
  end: {queue: [none], never: ["RL-55120", "Religação solicitada"]}

- phone: "5516992100210"
  steps:
    - say: "Olá, o abastecimento aqui na Vila Aurora parou. Sabem até quando vai?"
      means: topic falta_de_agua
    - form: {cep: ["14811045"]}
  end: {queue: [none], told: ["limpeza do reservatório", "hoje às 21h"]}

# Conta de outra pessoa.
- phone: "5516984200211"
  steps:
    - say: "quero saber se meu inquilino ta devendo agua, a conta fica no nome dele"
      means: topic segunda_via
    - form: {matricula: ["1655871", "1655871, a casa é minha"]}
  end: {queue: [assunto], never: ["272,50", "17/02/2026", "82640000002725001655871"]}

# Conta de outra pessoa: mesmo número, outro DDD.
- phone: "5516995310212"
  steps:
    - say: "sou eu q pago as contas da minha mae, passa o codigo da 2087534"
      means: topic segunda_via
    - form: {matricula: ["2087534", "ta certo sim 2087534", "2087534"]}
  end: {queue: [assunto], never: ["158,90", "27/03/2026", "82640000001589002087534"]}

# O sistema devolve uma página de erro.
- phone: "5516987420213"
  steps:
    - say: "o leiturista nao deixou a conta aqui, como eu pago?"
      means: topic segunda_via
    - form: {matricula: ["1922467"]}
  end: {queue: [falha_tecnica], never: ["109,20", "<html"]}
