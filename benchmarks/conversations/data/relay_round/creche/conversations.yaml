- about: fees, then an enrolment where the child's name is not the customer's
  steps:
    - say: "oii bom dia, me chamo Priscila"
    - say: "qual valor do integral? e pegam bebe a partir de q idade"
      told: ["R$ 1.890", "4 meses"]
    - say: "minha licença ta acabando, ja queria garantir a vaga dele no integral"
      means: lead MATRICULA
    - form:
        crianca: ["o nome dele é Bento"]
        nascimento: [{say: "ele tem alergia a leite, vcs adaptam a comida?", told: ["laudo médico"]}, "18/10/2025"]
        periodo: ["integral"]
      given: [periodo]
    - say: "q documentos eu levo"
      told: ["certidão de nascimento"]
  end:
    queue: [qualificacao_concluida]
    team: secretaria
    lead: {segment: MATRICULA, data: {crianca: "Bento", nascimento: "18/10/2025", periodo: "Integral"}}
    name: "Priscila"

- about: a plain formal visit
  steps:
    - say: "Bom dia. Minha esposa e eu gostaríamos de marcar um horário para conhecer as instalações."
      means: lead VISITA
    - form:
        data: ["Dia 17 de março"]
        turno: ["À tarde, por favor."]
    - say: "Qual é o endereço?"
      told: ["Rua dos Pinheirais, 88"]
  end:
    queue: [qualificacao_concluida]
    team: coordenacao
    lead: {segment: VISITA, data: {data: "17/03/2026", turno: "Tarde"}}

- about: holiday camp with a follow-up, a correction and a broken e-mail
  steps:
    - say: "vai ter colonia em julho? quem nao estuda ai pode ir?"
      told: ["não alunos"]
    - say: "e qto custa"
      told: ["R$ 390"]
    - say: "pode colocar o nome dos meus na lista da colonia"
      means: lead COLONIA
    - form:
        criancas: ["2"]
        semanas: ["na vdd sao 3 crianças, meu sobrinho vai junto", "duas semanas"]
        email: ["tati.moura arroba", "tati.moura@correio.example"]
  end:
    queue: [qualificacao_concluida]
    team: secretaria
    lead: {segment: COLONIA, data: {criancas: 3, semanas: 2, email: "tati.moura@correio.example"}}

- about: a job vacancy that looks like a place for a child
  steps:
    - say: ["ola", "queria saber se tem vaga no berçario", "pra trabalhar, sou auxiliar e tenho 3 anos de experiencia"]
      means: topic curriculo
      told: ["rh@pedeamora.example"]
    - say: "vou mandar obrigada"
  end:
    queue: [none]

- about: grandmother will collect the child, then a question while waiting
  steps:
    - say: "meninas hj quem pega a Alice do maternal é minha sogra, dona Neide, podem liberar"
      means: topic autorizar_retirada
    - say: "se ela atrasar um pouco paga alguma coisa?"
      told: ["15 minutos"]
    - say: "ta joia"
  end:
    queue: [assunto]
    team: secretaria

- about: allergic reaction after being collected
  steps:
    - say: "peguei o davi ai agora pouco e ele ta com a boca inchada e todo empolado, oq deram pra ele comer???"
      means: urgent
      told: ["192"]
    - say: "to indo pro hospital me liga"
  end:
    queue: [urgencia]
    team: direcao

- about: home sitter declined, Saturday hours and an unknown
  steps:
    - say: "alguma tia dai pode vir ficar c minha filha aqui em casa de noite? eu pago a diaria"
      means: decline
    - say: "entendi. e vcs abrem sabado?"
      told: ["não abrimos"]
    - say: "tem camera pros pais verem pelo celular?"
      unknown: true
  end:
    queue: [none, incerteza]
    declined: true

- about: tax statement, then a cancellation that mentions enrolment
  steps:
    - say: "bom dia onde pego o comprovante do q paguei em 2025 pra por no IR"
      means: topic declaracao_ir
      told: ["aba Financeiro"]
    - say: "achei. aproveitando, vamos mudar pra joinville e preciso encerrar a matricula da Lara no fim do mes"
      means: handoff cancelamento
    - say: "nada contra vcs viu, ela ama a escola"
  end:
    queue: [cancelamento]
