name: "Serra Link Fibra"
business_hours: {mon-fri: ["08:00-20:00"], sat: ["08:00-14:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  RESIDENCIAL:
    label: "Internet para casa"
    description: "Contratar um plano novo de fibra residencial"
    examples: ["quero contratar internet", "quero instalar fibra na minha casa", "gostaria de assinar um plano"]
    team: vendas
    fields:
      - {name: cep, question: "Qual o CEP da instalação?", type: cep}
      - {name: plano, question: "Qual plano você quer?", type: choice, options: ["300 Mega", "500 Mega", "1 Giga"]}
      - {name: periodo, question: "Qual o melhor período para o técnico ir?", type: choice, options: ["Manhã", "Tarde"]}
  EMPRESA:
    label: "Para empresa"
    description: "Internet empresarial, IP fixo e link dedicado"
    examples: ["preciso de internet para minha empresa", "cotação de link dedicado", "quero um plano com IP fixo"]
    team: corporativo
    fields:
      - {name: cnpj, question: "Qual o CNPJ da empresa?", type: cnpj}
      - {name: computadores, question: "Quantos computadores vão usar a rede?", type: number}
      - {name: email, question: "Para qual e-mail mandamos a proposta?", type: email}
  MUDANCA:
    label: "Mudar de endereço"
    description: "Cliente que vai se mudar e quer levar a internet para o novo endereço"
    examples: ["vou me mudar", "quero transferir a internet de endereço", "mudança de endereço"]
    team: agendamento
    fields:
      - {name: cpf, question: "Qual o CPF do titular?", type: cpf}
      - {name: endereco, question: "Qual o novo endereço?"}
      - {name: data, question: "Em que dia você se muda?", type: date}
out_of_scope:
  - {service: "chip e plano de celular", examples: ["vocês vendem chip?", "quero um plano de celular"]}
  - {service: "conserto de computador", examples: ["vocês formatam computador?", "meu notebook precisa de conserto"]}
topics:
  - {name: segunda_via, examples: ["segunda via do boleto", "não recebi a fatura"], answer: "A segunda via e o código Pix ficam em serralink.example/fatura. Basta informar o CPF do titular."}
  - {name: senha_wifi, examples: ["como troco a senha do wi-fi?", "esqueci a senha da rede"], answer: "No aplicativo Serra Link, toque em Minha Rede e depois em Alterar senha."}
  - {name: suporte, examples: ["estou sem internet", "a conexão está lenta", "a internet fica caindo"], team: suporte}
  - {name: negociar, examples: ["quero negociar minha dívida", "posso parcelar as faturas atrasadas?"], team: financeiro}
urgent:
  - {examples: ["tem um cabo caído na rua", "o poste está pegando fogo", "o aparelho está soltando fumaça"], answer: "Não toque em cabos nem no equipamento. Se houver fogo ou faísca, ligue 193. Nosso plantão já foi avisado.", team: plantao}
