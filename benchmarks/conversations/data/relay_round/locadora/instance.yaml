name: Prumo Forte Locações
business_hours: {mon-fri: ["07:00-17:00"], sat: ["07:00-11:00"]}
holidays: BR
audience: business
segments:
  MAQUINA:
    label: Alugar máquina
    description: "Locação de betoneira, martelete, compactador ou gerador"
    examples: ["quero alugar uma betoneira", "preciso de um martelete para a obra", "reservar um compactador"]
    team: balcao
    fields:
      - {name: equipamento, question: "Qual equipamento?", type: choice, options: ["Betoneira", "Martelete", "Compactador", "Gerador"]}
      - {name: dias, question: "Por quantos dias?", type: number}
      - {name: inicio, question: "A partir de que data?", type: date}
      - {name: bairro, question: "Em que bairro fica a obra?"}
  ANDAIME:
    label: Alugar andaime
    description: Locação de torres de andaime
    examples: ["quero alugar andaime", "preciso de andaime para a fachada", "orçamento de torre de andaime"]
    team: balcao
    fields:
      - {name: altura, question: "Qual a altura, em metros?", type: number}
      - {name: cep, question: "Qual o CEP da obra?", type: cep}
  CADASTRO:
    label: Cadastro de empresa
    description: Abertura de cadastro de construtora para locar com faturamento
    examples: ["quero abrir cadastro da construtora", "cadastrar minha empresa para faturar", "abrir conta pessoa jurídica"]
    team: financeiro
    fields:
      - {name: empresa, question: "Qual o nome da empresa?"}
      - {name: cnpj, question: "Qual o CNPJ?", type: cnpj}
      - {name: email, question: "Qual o e-mail do financeiro?", type: email}
out_of_scope:
  - {service: caçamba de entulho, examples: ["alugam caçamba?", "preciso retirar entulho"]}
  - {service: venda de material de construção, examples: ["vendem cimento?", "quero comprar areia e brita"]}
topics:
  - {name: segunda_via, examples: ["segunda via do boleto", "preciso da cópia da fatura"], answer: "Boletos e faturas ficam em prumoforte.example/cliente. Entre com o número do contrato."}
  - {name: coleta, examples: ["podem buscar o equipamento", "terminei a obra e quero devolver"], team: logistica}
urgent:
  - {examples: ["o andaime desabou", "funcionário levou choque na máquina", "acidente com o equipamento"], answer: "Pare o serviço e isole a área. Se houver ferido, ligue 192. Nosso plantão está sendo avisado.", team: plantao}
