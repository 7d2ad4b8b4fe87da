# One business. Only `name` and `segments` are required. Check your changes with `balcao chat`.
# What customers read is in Portuguese; keep its sentences to 15 words or fewer.
name: Minha Empresa
agent_name: Bia
timezone: America/Sao_Paulo

# Leave this out to be always open. The bot answers at any hour; a handoff says when the team opens.
business_hours:
  mon-fri: ["08:00-12:00", "13:00-18:00"]
holidays: BR # Add the state for its holidays too: BR-SP.

# Who writes to you: consumer, or business. Only a business is asked for its company.
audience: consumer
# instructions: Trate o cliente por você. # For a hosted model.
# texts: {greeting: "Oi! Aqui é a Bia, a assistente virtual."} # Any fixed text can be reworded.
# strategic_companies: [Transportes Aurora]

# The kinds of request that become leads. Give each five or more examples, in your customers' words.
segments:
  ORCAMENTO:
    label: Pedir orçamento # Shown on a button, which holds 20 characters.
    description: Orçamento de um serviço novo
    examples:
      - quero um orçamento
      - gostaria de contratar o serviço
      - preciso de uma proposta
    team: comercial
    # Asked one at a time. Types: text (the default), number, choice, date, email, phone, cpf, cnpj, cep.
    fields:
      - {name: necessidade, question: "O que você precisa, em poucas palavras?"}
      - {name: urgencia, question: "Para quando você precisa?", type: choice, options: [Esta semana, Este mês, Sem pressa]}

# What cannot wait. It wins over forms and goes to the top of the queue.
# urgent:
#   - examples: [está vazando gás, cheiro de queimado]
#     answer: "Saia do local e ligue 193."
#     team: plantao

# What people ask for and you do not offer. Each request is declined and counted.
# out_of_scope:
#   - {service: aluguel de equipamentos, examples: [alugar uma máquina]}

# Neither a lead nor a knowledge question. With `answer` the bot replies; without it, the team does.
topics:
  - name: segunda_via
    examples: [preciso da segunda via do boleto, me manda o boleto]
    team: financeiro
  - name: curriculo
    examples: [onde mando currículo, tem vaga de emprego]
    answer: Envie seu currículo para vagas@minhaempresa.example.
  - name: fornecedor
    examples: [sou fornecedor, segue a nota fiscal]
    team: compras

# A handoff goes to the team for its reason, or else to the segment's team.
# routing: {cancelamento: retencao}

# Try the bot on a few numbers first. Everyone else goes straight to the queue.
# answer: pilot
# pilot_numbers: ["5541988887777"]

# Ready-made replies for operators.
canned_replies:
  Boas-vindas: Olá! Sou da equipe e sigo com você daqui.

# ${NAME} reads the environment or the .env file. A channel without its secret refuses to start.
# channels:
#   meta:
#     phone_number_id: "123456789"
#     app_secret: "${META_APP_SECRET}"
#     verify_token: "${META_VERIFY_TOKEN}"
#     access_token: "${META_ACCESS_TOKEN}"
