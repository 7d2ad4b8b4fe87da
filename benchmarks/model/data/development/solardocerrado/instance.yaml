name: Solar do Cerrado Energia
agent_name: Téo
business_hours:
  mon-fri: ["08:00-12:00", "13:00-18:00"]
  sat: ["08:00-12:00"]
holidays: BR-GO
strict_handoff: true
strategic_companies: [Laticínios Serra Dourada, Construtora Ipê Roxo, Supermercados Bandeirão]
segments:
  residencial:
    label: Solar para casa
    description: Orçamento e instalação de energia solar em residências
    examples: [quero colocar energia solar em casa, orçamento de placas para minha residência, quero baixar a conta de luz da minha casa]
    team: vendas
    fields:
      - {name: conta, question: "Quanto vem sua conta de luz por mês, em reais?", type: number}
      - {name: cidade, question: "Em qual cidade fica o imóvel?"}
      - {name: telhado, question: "O telhado é de cerâmica, fibrocimento, metálico ou laje?", type: choice, options: [cerâmica, fibrocimento, metálico, laje]}
  empresarial:
    label: Empresa ou fazenda
    description: "Projetos de energia solar para comércios, indústrias e propriedades rurais"
    examples: [energia solar para minha empresa, orçamento para um galpão, quero uma usina na fazenda]
    team: projetos
    fields:
      - {name: empresa, question: "Qual o nome da empresa ou da propriedade?"}
      - {name: conta, question: "Qual o valor médio da conta de energia, em reais?", type: number}
      - {name: cidade, question: "Em qual cidade será a instalação?"}
      - {name: email, question: "Para qual e-mail enviamos a proposta?", type: email}
  limpeza:
    label: Limpeza e revisão
    description: "Limpeza de placas e revisão preventiva, inclusive de sistemas de outras empresas"
    examples: [quero limpar minhas placas, agendar revisão do sistema solar, preciso lavar os painéis]
    team: tecnica
    fields:
      - {name: placas, question: "Quantas placas são?", type: number}
      - {name: cidade, question: "Em qual cidade fica o sistema?"}
out_of_scope:
  - {service: aquecimento solar de água, examples: [aquecedor solar para piscina, instalar boiler]}
  - {service: elétrica em geral, examples: [trocar a fiação da casa, preciso de eletricista]}
  - {service: venda de equipamento avulso, examples: [quero comprar só o inversor, "vende placa sem instalação?"]}
topics:
  - {name: indicacao, examples: [quero indicar um amigo, como funciona o bônus por indicação], answer: "Cadastre sua indicação em https://solardocerrado.example/indique e ganhe R$ 300 se ela fechar."}
  - {name: trabalhe_conosco, examples: ["tem vaga para instalador?", quero enviar meu currículo], team: rh}
routing: {pos_venda: tecnica}
