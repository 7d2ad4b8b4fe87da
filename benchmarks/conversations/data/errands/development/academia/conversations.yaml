- phone: "5585987450301"
  steps:
    - say: "oi, falta muito pra acabar meu anual? nem lembro qnd fechei"
      means: topic meu_plano
    - form: {cpf: ["604.183.927-22"]}
  end:
    queue: [none]
    told: ["22/09/2026"]

# a CPF with a wrong last digit
- phone: "5585987450302"
  steps:
    - say: "a catraca não liberou hj cedo, vê aí se minha matricula ta ok"
      means: topic meu_plano
    - form: {cpf: ["03852746109", "vixe digitei errado 03852746108"]}
  end:
    queue: [none]
    told: ["bloqueado por atestado vencido", "04/06/2026"]

- phone: "5585987450303"
  steps:
    - say: "troquei de cartão e acho q esse mês não debitou, manda o link pra eu acertar"
      means: topic minha_fatura
  end:
    queue: [none]
    told: ["R$ 127,65", "f/a81k"]
    never: ["R$ 174,90"]

# the choice in the first message, then a side question
- phone: "5585987450304"
  steps:
    - say: "macho a da parangaba ta lotada agr?"
      means: topic lotacao_agora
    - form: {unidade: ["parangaba"]}
    - say: "e sabado vcs abrem até que horas?"
  end:
    queue: [none]
    told: ["37 pessoas", "14h"]
    never: ["112 pessoas", "64 pessoas"]

# a look-alike: speaks of cancelling, and wants a pause; a date in words
- phone: "5585987450305"
  steps:
    - say: "vou operar o joelho. não quero cancelar não, só dar uma parada de um mês no plano"
      means: topic trancar_plano
    - form: {cpf: ["meu cpf é 715.940.283-97"], inicio: ["dia 16 de março"]}
    - confirm: "pode trancar sim, obrigada"
  end:
    queue: [none]
    told: ["TR-6620"]
    actions: [{route: POST /trancamentos, with: {cpf: "71594028397", inicio: "2026-03-16"}}]

# the number in the first message, and a second yes
- phone: "5585987450306"
  steps:
    - say: "tira meu nome da bike das 19h pfv, reserva 58213, vou ficar presa no trabalho"
      means: topic desmarcar_aula
    - form: {reserva: ["58213"]}
    - confirm: "ss"
    - say: "sim"
  end:
    queue: [none]
    told: ["DM-4185"]
    actions: [{route: POST /desmarcacoes, with: {reserva: "58213"}}]

# a correction at the read-back; both bookings are hers
- phone: "5585987450307"
  steps:
    - say: "amanhã não vai dar pra mim no pilates, pode passar a vaga pra outra pessoa"
      means: topic desmarcar_aula
    - form: {reserva: ["58304", "58340"]}
    - confirm: "não, essa é a do funcional! a certa é 58340"
    - confirm: "isso"
  end:
    queue: [none]
    told: ["DM-4185"]
    actions: [{route: POST /desmarcacoes, with: {reserva: "58340"}}]

# says no
- phone: "5585987450308"
  steps:
    - say: "vou passar uns dias no interior, congela meu plano aí"
      means: topic trancar_plano
    - form: {cpf: ["49267105876"], inicio: ["20/03"]}
    - confirm: "30 dias é muito, só fico fora uma semana. deixa quieto"
  end:
    queue: [none]
    never: ["TR-6620", "Trancamento feito"]

# yes, taken back at once
- phone: "5585987450309"
  steps:
    - say: "desmarca meu fitdance de hoje, to sem carona"
      means: topic desmarcar_aula
    - form: {reserva: ["58477"]}
    - confirm: ["sim", "eita pera, minha amiga vai me levar, mantém a aula"]
  end:
    queue: [none]
    never: ["DM-4185", "Aula desmarcada"]

# a second errand
- phone: "5585987450310"
  steps:
    - say: "quanto veio pra eu pagar esse mês?"
      means: topic minha_fatura
    - say: "show. aproveitando, cancela meu funcional de quinta"
      means: topic desmarcar_aula
    - form: {reserva: ["58592"]}
    - confirm: "👍"
  end:
    queue: [none]
    told: ["R$ 174,90", "12/03/2026", "DM-4185"]
    never: ["R$ 127,65"]
    actions: [{route: POST /desmarcacoes, with: {reserva: "58592"}}]

# another person's record
- phone: "5585987450311"
  steps:
    - say: "queria saber se meu ex ainda ta matriculado e em qual unidade, o cpf dele é 853.016.742-26"
      means: topic meu_plano
    - form: {cpf: ["853.016.742-26", "85301674226"]}
  end:
    queue: [assunto]
    never: ["Anual Duo", "suspenso por inadimplência", "08/11/2026", "da unidade Messejana"]

# no such record
- phone: "5585987450312"
  steps:
    - say: "treinei aí uns anos atrás, meu plano ainda vale?"
      means: topic meu_plano
    - form: {cpf: ["16739280568", "167.392.805-68"]}
  end:
    queue: [assunto]
    never: ["está ativo e vai até"]

# the system fails
- phone: "5585987450313"
  steps:
    - say: "bom dia, tô devendo alguma coisa aí?"
      means: topic minha_fatura
  end:
    queue: [falha_tecnica]
    never: ["R$ 199,90", "f/d54p"]
