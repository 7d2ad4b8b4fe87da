name: Sentinela Segurança Eletrônica
business_hours: {mon-sat: ["08:00-18:00"]}
segments:
  CAMERAS:
    label: Câmeras
    description: Venda e instalação de câmeras
    examples: [instalar câmeras em casa, kit de 4 câmeras, ver a loja pelo celular, câmera para a garagem, sistema de gravação]
    fields:
      - {name: cameras, question: "Quantas câmeras?", type: number}
      - {name: local, question: "É casa, comércio ou condomínio?", type: choice, options: [Casa, Comércio, Condomínio]}
  ALARME:
    label: Alarme monitorado
    description: Alarme com monitoramento 24 horas e cerca elétrica
    examples: [colocar alarme, contratar monitoramento, cerca elétrica no muro, sensor de presença, fui assaltado e quero proteger a casa]
    fields:
      - {name: bairro, question: "Em qual bairro?"}
  SUPORTE:
    label: Assistência técnica
    description: Conserto de equipamentos já instalados
    examples: [a câmera está sem imagem, o alarme dispara sozinho, não consigo ver pelo aplicativo, o interfone parou, o gravador está apitando]
    fields:
      - {name: problema, question: "O que está acontecendo?"}
      - {name: periodo, question: "Prefere a visita de manhã ou à tarde?", type: choice, options: [Manhã, Tarde]}
out_of_scope: [{service: vigilância armada, examples: [contratar um segurança, vigia noturno]}, {service: rastreador de veículos}]
topics:
  - {name: curriculo, examples: [onde envio currículo], answer: Envie para rh@sentinela.example.}
