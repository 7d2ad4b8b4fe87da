name: "Terra Roxa Laboratório Agrícola"
business_hours: {mon-fri: ["07:30-11:30", "13:00-17:30"]}
holidays: BR
audience: business
segments:
  SOLO:
    label: "Análise de solo"
    description: "Análise química ou física de amostras de solo que o produtor já coletou ou vai coletar"
    examples: ["quero fazer análise de solo", "tenho amostras de terra para enviar", "orçamento de análise de fertilidade"]
    team: comercial
    fields:
      - {name: amostras, question: "Quantas amostras?", type: number}
      - {name: pacote, question: "Qual pacote de análise?", type: choice, options: ["Básica", "Completa", "Física"]}
      - {name: municipio, question: "Em que município fica a propriedade?"}
  FOLIAR:
    label: "Análise foliar"
    description: "Análise de nutrientes em folhas"
    examples: ["preciso de análise foliar", "quero analisar as folhas da lavoura", "análise de tecido vegetal"]
    team: comercial
    fields:
      - {name: cultura, question: "Qual é a cultura?"}
      - {name: amostras, question: "Quantas amostras de folha?", type: number}
      - {name: email, question: "Qual e-mail recebe o laudo?", type: email}
  COLETA:
    label: "Coleta na fazenda"
    description: "Nossa equipe vai à propriedade e faz a amostragem georreferenciada"
    examples: ["quero agendar coleta na fazenda", "preciso de amostragem em grade", "mandem um técnico para coletar"]
    team: campo
    fields:
      - {name: hectares, question: "Quantos hectares tem a área?", type: number}
      - {name: municipio, question: "Em que município?"}
      - {name: data, question: "A partir de que dia podemos entrar na área?", type: date}
out_of_scope:
  - {service: "análise de água", examples: ["vocês analisam água de poço?", "laudo de potabilidade"]}
  - {service: "venda de adubo e calcário", examples: ["vocês vendem calcário?", "quero comprar fertilizante"]}
  - {service: "sondagem para construção", examples: ["fazem sondagem SPT?", "estudo de solo para fundação"]}
topics:
  - {name: baixar_laudo, examples: ["onde baixo meu laudo?", "segunda via do laudo"], answer: "Os laudos ficam em terraroxa.example/laudos. Entre com o número do protocolo."}
  - {name: financeiro, examples: ["preciso da nota fiscal", "o boleto venceu"], team: financeiro}
  - {name: convenio, examples: ["somos uma cooperativa e queremos parceria", "convênio para revendas"], team: diretoria}
