name: Estúdio Luz de Janela
business_hours: {tue-fri: ["09:00-19:00"], sat: ["09:00-16:00"]}
holidays: BR
audience: consumer
survey: true
segments:
  ENSAIO:
    label: Agendar ensaio
    description: "Ensaio de gestante, recém-nascido, família ou retrato profissional"
    examples: ["quero agendar um ensaio", "gostaria de fazer fotos de gestante", "preciso de retratos profissionais"]
    team: agenda
    fields:
      - {name: tipo, question: "Qual ensaio você quer fazer?", type: choice, options: ["Gestante", "Newborn", "Família", "Profissional"]}
      - {name: pessoas, question: "Quantas pessoas vão aparecer nas fotos?", type: number}
      - {name: data, question: "Qual data você prefere?", type: date}
  EVENTO:
    label: Cobertura de evento
    description: "Fotógrafo para casamento, aniversário ou batizado"
    examples: ["orçamento para fotografar meu casamento", "preciso de fotógrafo para uma festa", "cobertura de batizado"]
    team: eventos
    fields:
      - {name: evento, question: "Qual é o evento?", type: choice, options: ["Casamento", "Aniversário", "Batizado"]}
      - {name: data, question: "Quando vai ser?", type: date}
      - {name: local, question: "Em que local?"}
      - {name: email, question: "Para qual e-mail enviamos a proposta?", type: email}
  PRODUTOS:
    label: Fotos de produtos
    description: "Fotos para loja virtual, catálogo ou cardápio"
    examples: ["fotos para meu e-commerce", "quero fotografar meus produtos", "fotos para cardápio"]
    team: comercial
    fields:
      - {name: produto, question: "Que tipo de produto vamos fotografar?"}
      - {name: quantidade, question: "Quantos itens são?", type: number}
out_of_scope:
  - {service: filmagem e drone, examples: ["vocês fazem vídeo?", "quero imagens de drone"]}
  - {service: conserto de câmeras, examples: ["consertam máquina fotográfica?", "limpeza de lente e sensor"]}
topics:
  - {name: portfolio, examples: ["quero ver o portfólio", "qual é o Instagram de vocês?"], answer: "Nossos trabalhos estão em luzdejanela.example/portfolio."}
  - {name: senha_galeria, examples: ["esqueci a senha da galeria", "perdi o link das minhas fotos"], answer: "Entre em luzdejanela.example/galeria e toque em Recuperar acesso, usando o e-mail do contrato."}
  - {name: parceria, examples: ["proposta de parceria", "sou influenciadora e queria fazer permuta"], team: marketing}
