- steps:
    - say: "bom dia qto ta pra limpar sofa retratil?"
      told: ["R$ 260"]
    - say: "fechou, pode marcar pra mim"
      means: lead ESTOFADO
    - form:
        peca: ["o sofa msm"]
        bairro: ["taquaral"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ESTOFADO, data: {peca: sofá, bairro: taquaral}}

- steps:
    - say: "Oi, queria mandar uns tapetes pra lavar"
      means: lead TAPETE
    - form:
        quantidade: ["2"]
        bairro: ["opa sao 3, esqueci o do corredor", "Cambuí"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: TAPETE, data: {quantidade: 3, bairro: Cambuí}}

- steps:
    - say: ["oii aqui é a Renata", "meu filho fez xixi no colchão de novo 🤦‍♀️ preciso q vcs venham limpar"]
      means: lead ESTOFADO
    - form:
        peca: ["colchao de solteiro"]
        bairro: ["moro em barão geraldo"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ESTOFADO, data: {peca: colchão, bairro: barão geraldo}}
    name: Renata

- steps:
    - say: "ia mandar reformar a poltrona da minha vó mas desisti, quero só a limpeza dela mesmo"
      means: lead ESTOFADO
    - form:
        peca: ["poltrona"]
        bairro: ["perai vou confirmar c minha mae", "vila industrial"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ESTOFADO, data: {peca: poltrona, bairro: vila industrial}}

- steps:
    - say: "quero q busquem o tapete da sala pra lavar. em qnts dias devolve?"
      means: lead TAPETE
      told: ["7 dias úteis"]
    - form:
        quantidade: ["so um"]
        bairro: ["jd proença"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: TAPETE, data: {quantidade: 1, bairro: proença}}

- steps:
    - say: "Bom dia. Gostaria de agendar a lavagem de quatro tapetes, por favor."
      means: lead TAPETE
    - form:
        quantidade: ["Quatro"]
        bairro: ["Castelo"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: TAPETE, data: {quantidade: 4, bairro: Castelo}}

- steps:
    - say: "qnt fica colchão queen e da pra parcelar?"
      told: ["R$ 160", "3x"]
    - say: "hm blz vou ver c meu marido e qq coisa chamo"
  end:
    queue: [none]

- steps:
    - say: "gente que absurdo a sujeira q saiu do meu sofá ontem kkkk nem parece o mesmo, amei!! parabéns pro rapaz"
  end:
    queue: [none]

- steps:
    - say: "opa, derramou açai no banco do meu onix, vcs limpam?"
      means: decline
    - say: "ah blz vlw"
  end:
    queue: [none]
    declined: true

- steps:
    - say: "meu gato rasgou o braço do sofá todo, queria colocar outro pano nele. vcs fazem?"
      means: decline
  end:
    queue: [none]
    declined: true

- steps:
    - say: ["vcs limparam meu sofa sabado", "secou e ficou cheio de mancha amarela q nao tinha antes, paguei 260 pra isso??"]
      means: handoff reclamacao
    - say: "tenho foto de antes viu"
  end:
    queue: [reclamacao]

- steps:
    - say: "oi, tinha marcado a limpeza pra quinta 14h mas vou ter q viajar, pode desmarcar"
      means: handoff cancelamento
    - say: "desculpa o transtorno 🙏"
  end:
    queue: [cancelamento]

- steps:
    - say: "bom dia vcs levaram meu tapete dia 2, ja ficou pronto?"
      means: handoff pos_venda
  end:
    queue: [pos_venda]

- steps:
    - say: "depois q limpa demora mto pra poder sentar?"
      told: ["8 horas"]
    - say: "e vcs emitem nota pra cnpj?"
      unknown: true
  end:
    queue: [none, incerteza]

- steps:
    - say: "atendem em valinhos? cobra a visita?"
      told: ["Valinhos"]
    - say: "tem alguem ai pra falar cmg? prefiro explicar pra uma pessoa"
      means: handoff pedido_cliente
  end:
    queue: [pedido_cliente]
