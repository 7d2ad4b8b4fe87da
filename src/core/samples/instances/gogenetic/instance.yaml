# A fictional genetics lab that sells to businesses. Every price, address and company is invented.
name: GoGenetic
agent_name: Mel
timezone: America/Sao_Paulo
business_hours:
  mon-fri: ["08:00-12:00", "13:00-18:00"]
holidays: BR-PR
strategic_companies: [Cooperativa Vale Dourado, AgroNorte Sementes, Farmacêutica Boreal, Hospital Santa Aurora]

segments:
  AGRO:
    label: Solo e lavoura
    description: Análises de solo, plantas, sementes e bioinsumos para o agronegócio
    examples:
      - quero analisar o microbioma do solo da fazenda
      - preciso identificar um fungo na lavoura de soja
      - orçamento para controle de qualidade de bioinsumo
      - teste de pureza genética em sementes de milho
      - detectar nematoide na plantação
    team: comercial
    fields:
      - {name: cultura, question: "Qual é a cultura ou o produto a analisar?"}
      - {name: amostras, question: "Quantas amostras são?", type: number}
      - {name: cidade, question: "De qual cidade saem as amostras?"}
  HUMANO:
    label: Saúde humana
    description: Exames genéticos de pacientes para clínicas, hospitais e laboratórios parceiros
    examples:
      - sou médica e quero pedir um painel genético para paciente
      - minha clínica quer terceirizar PCR para HPV
      - preciso de exoma para um paciente
      - painel de câncer hereditário para o hospital
    team: saude
    fields:
      - {name: exame, question: "Qual exame você procura?"}
      - {name: amostras, question: "Quantas amostras por mês, mais ou menos?", type: number}
  PESQUISA:
    label: Pesquisa científica
    description: Sequenciamento e bioinformática para universidades e laboratórios de pesquisa
    examples:
      - estou em um laboratório de pesquisa e preciso avaliar uma amostra
      - preciso sequenciar amostras do meu doutorado
      - orçamento de sequenciamento Sanger
      - metagenômica 16S para um projeto da universidade
      - genoma completo de bactéria para um artigo
    team: pesquisa
    fields:
      - name: analise
        question: Qual análise você precisa?
        type: choice
        options: [Sanger, Metagenômica, Genoma completo, Outra]
      - {name: amostras, question: "Quantas amostras são?", type: number}
      - {name: email, question: "Para qual e-mail vai a proposta?", type: email}
  ANIMAL:
    label: Genética animal
    description: Testes de DNA para rebanhos, criadores e clínicas veterinárias
    examples:
      - quero genotipar meu rebanho de gado
      - teste de parentesco para cavalos
      - sexagem de aves
      - sou veterinário e preciso de teste genético em cães
    team: comercial
    fields:
      - name: especie
        question: Qual é a espécie?
        type: choice
        options: [Bovinos, Equinos, Aves, Cães ou gatos, Outra]
      - {name: animais, question: "Quantos animais são?", type: number}

out_of_scope:
  - {service: hemograma, examples: [exame de sangue de rotina, colesterol, glicemia]}
  - {service: exame toxicológico, examples: [toxicológico para CNH]}
  - {service: exames de imagem, examples: [raio-x, ultrassom, ressonância]}
  - {service: análise química de solo, examples: [medir pH e NPK]}

topics:
  - name: segunda_via
    examples: [preciso da segunda via do boleto, me manda o boleto, perdi a fatura]
    team: financeiro
    fields:
      - {name: documento, question: "Qual é o CNPJ ou CPF do cadastro?"}
  - name: curriculo
    examples: [onde mando currículo, tem vaga de emprego, quero trabalhar com vocês, tem estágio]
    answer: Que bom ter seu interesse! Envie o currículo para vagas@gogenetic.example.
  - name: fornecedor
    examples: [sou fornecedor, segue a nota fiscal, quero apresentar nossos produtos, falar com o setor de compras]
    team: compras
    fields:
      - {name: fornecedor, question: "Qual empresa você representa?"}
  - name: interpretar_resultado
    description: Qualquer pedido para interpretar um resultado de saúde
    examples:
      - o que significa meu resultado
      - pode interpretar meu laudo
      - não entendi o resultado do exame
      - meu exame deu positivo
      - meu resultado deu alterado
      - esse resultado é grave
      - apareceu uma variante no laudo
      - o exame mostrou uma mutação
    team: saude

canned_replies:
  Boas-vindas: Olá! Sou da equipe GoGenetic e sigo com você daqui.
  Proposta enviada: Enviei a proposta para o seu e-mail. Pode conferir?
  Despedida: Agradecemos o contato! Quando precisar, é só chamar.
