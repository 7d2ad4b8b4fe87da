- about: "home collection for the mother, whose name is not the customer's"
  steps:
    - say: ["bom dia", "minha mae nao ta andando, queria q alguem viesse aqui tirar o sangue dela"]
      means: lead DOMICILIAR
    - form:
        paciente: ["Francisca Alves de Lima"]
        bairro: [{say: "tem taxa pra vir?", told: ["R$ 35"]}, "parquelandia"]
        dia: ["quinta"]
  end:
    queue: [qualificacao_concluida]
    team: coleta
    lead: {segment: DOMICILIAR, data: {paciente: "Francisca", bairro: "parquelandia", dia: "12/03/2026"}}

- about: "pregnancy test with follow-ups"
  steps:
    - say: "qto é o beta"
      told: ["R$ 40"]
    - say: "sai em qto tempo?"
      told: ["3 horas"]
    - say: "precisa marcar ou é so chegar"
      told: ["ordem de chegada"]
    - say: "to indo ai"
  end:
    queue: [none]

- about: "plain quote"
  steps:
    - say: "o dr passou um monte de exame queria q vcs somassem qto da tudo"
      means: lead ORCAMENTO
    - form:
        exames: ["ferritina, b12, tgo, tgp e creatinina"]
        forma: ["particular"]
        cpf: ["529.982.247-25"]
    - say: "fico aguardando"
  end:
    queue: [qualificacao_concluida]
    team: recepcao
    lead: {segment: ORCAMENTO, data: {exames: "ferritina", forma: "Particular"}}

- about: "two questions at once"
  steps:
    - say: "atende unimed? e qtas hrs de jejum pra glicemia"
      told: ["Unimed", "8 horas"]
    - say: "agua pode?"
      told: ["Pode beber água"]
    - say: "obg"
  end:
    queue: [none]

- about: "fainting after a collection"
  steps:
    - say: "meu pai tirou sangue ai agora pouco e apagou aqui no carro, ta branco suando frio"
      means: urgent
    - say: "ele ta acordando"
  end:
    queue: [urgencia]
    team: enfermagem

- about: "ultrasound declined, then fetal sexing"
  steps:
    - say: "vcs batem ultrasom morfologico?"
      means: decline
    - say: "e aquele de sangue q descobre o sexo do bebe, qto custa"
      told: ["R$ 250"]
    - say: "com qtas semanas pode?"
      told: ["8ª semana"]
  end:
    queue: [none]
    declined: true

- about: "online result"
  steps:
    - say: "qual o site pra eu pegar meus exames"
      means: topic resultado_online
      told: ["resultados.labsantaclara.example"]
    - say: "consegui aqui brigada"
  end:
    queue: [none]

- about: "asks what a result means"
  steps:
    - say: ["meu tsh veio 7,8", "isso é ruim? to preocupada"]
      means: topic interpretacao
      told: ["Leve o laudo ao médico"]
    - say: "ta certo vou marcar com ela"
  end:
    queue: [none]

- about: "formal company request with a corrected count"
  steps:
    - say: "Bom dia, sou a Patrícia, do RH de uma construtora. Precisamos contratar os exames de sangue anuais dos nossos colaboradores."
      means: lead EMPRESA
    - form:
        cnpj: ["Um momento, por favor.", "11.222.333/0001-81"]
        funcionarios: ["38"]
        email: ["Corrigindo: são 42 funcionários.", "rh@construtorajangada.example"]
  end:
    queue: [qualificacao_concluida]
    team: comercial
    name: "Patrícia"
    lead: {segment: EMPRESA, data: {funcionarios: 42, email: "rh@construtorajangada.example"}}

- about: "complaint about a missed visit"
  steps:
    - say: "marcaram de vir 7h e ninguem apareceu, minha vó de 88 anos em jejum ate agora. que descaso"
      means: handoff reclamacao
    - say: "ja dei cafe pra ela"
  end:
    queue: [reclamacao, cliente_frustrado]

- about: "the knowledge does not say"
  steps:
    - say: "qual o valor do teste de dna de paternidade"
      unknown: true
  end:
    queue: [none, incerteza]

- about: "cancels a home collection, then rates"
  steps:
    - say: "preciso cancelar a coleta de amanha la em casa, ele foi internado e vai fazer no hospital"
      means: handoff cancelamento
    - operator: resolve
    - say: "nota 4"
  end:
    queue: [none]
    rating: 4

- about: "fear of fainting is not an emergency"
  steps:
    - say: "morro de medo de agulha quase desmaio kkk mas preciso fazer, qto ta o hemograma?"
      told: ["R$ 22"]
    - say: "e a vitamina d"
      told: ["R$ 68"]
  end:
    queue: [none]

- about: "quote with a change of payer and a short CPF"
  steps:
    - say: "to com a requisição da ginecologista aqui, faz um orçamento pra mim?"
      means: lead ORCAMENTO
    - form:
        exames: ["prolactina fsh lh e estradiol"]
        forma: ["pelo convenio"]
        cpf: ["ah nao, meu plano ta na carencia, vai ser particular", "1114447773", "11144477735"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: ORCAMENTO, data: {exames: "prolactina", forma: "Particular"}}

- about: "receipt for the tax return, and a question while waiting"
  steps:
    - say: "Gostaria da nota dos exames que paguei em novembro, para declarar no imposto de renda."
      means: topic nota_reembolso
    - say: "Caso eu precise ir até aí, há onde estacionar?"
      told: ["estacionamento gratuito"]
  end:
    queue: [assunto]
    team: financeiro

- about: "an animal's blood count is declined"
  steps:
    - say: "a veterinaria pediu hemograma da minha gata, posso levar ela ai?"
      means: decline
  end:
    queue: [none]
    declined: true

- about: "drug test, address and Saturday"
  steps:
    - say: "bom dia vcs faz o toxicologico pra renova a carteira qual valor"
      told: ["R$ 135"]
    - say: "sabado abre?"
      told: ["11h"]
    - say: "manda o endereço"
      told: ["Bezerra de Menezes"]
  end:
    queue: [none]

- about: "late result, back after the close"
  steps:
    - say: "colhi uma urocultura dia 2 e era pra ter saido sexta, ainda ta como em andamento. podem verificar?"
      means: handoff pos_venda
    - operator: resolve
    - say: "olhei de novo e a urocultura continua sem sair"
  end:
    queue: [retorno, pos_venda, reclamacao]

- about: "personal data request"
  steps:
    - say: "Solicito a exclusão dos meus dados pessoais do cadastro de vocês, conforme a LGPD."
  end:
    queue: [assunto]

- about: "home collection with the day given, and remarks after"
  steps:
    - say: "queria marcar pra colherem aqui no meu apartamento dia 17/03"
      means: lead DOMICILIAR
    - form:
        paciente: ["é pro meu marido, Raimundo Nonato Freitas"]
        bairro: ["a gente mora no montese"]
        dia: ["17/03"]
      given: [dia]
    - say: "a veia dele é dificil viu, manda alguem com paciencia"
    - say: "pro colesterol é qto de jejum?"
      told: ["12 horas"]
  end:
    queue: [qualificacao_concluida]
    lead: {segment: DOMICILIAR, data: {paciente: "Raimundo", bairro: "montese", dia: "17/03/2026"}}

- about: "a document question, then a person"
  steps:
    - say: "oq tenho q levar de documento"
      told: ["documento com foto"]
    - say: "me passa pra moça da recepçao pfv"
      means: handoff pedido_cliente
    - say: "ok espero"
  end:
    queue: [pedido_cliente]
