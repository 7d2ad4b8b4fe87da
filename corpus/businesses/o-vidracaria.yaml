subjects:
  segment BOX: ["Box", "Box de banheiro", "box para o banheiro", "box de correr", "fechar o chuveiro"]
  segment ESPELHOS: ["Espelhos", "Espelhos sob medida", "espelho para a sala", "espelho com led"]
  segment SACADAS: ["Sacadas", "Envidraçamento de sacadas e guarda-corpos", "fechar a varanda", "guarda-corpo para a escada"]
  segment REPAROS: ["Reparos", "Troca de vidros quebrados e conserto de roldanas", "o vidro da janela quebrou", "a porta do box não corre"]
  decline vidro automotivo: ["vidro automotivo", "parabrisa do carro"]
  decline aquários: ["aquários"]
knowledge: |
  # Dúvidas
  ## A medição é cobrada?
  Não. Vamos até você sem compromisso.
  ## Qual é o prazo de instalação?
  Box e espelhos em 7 dias úteis. Sacadas em 25 dias.
  ## Qual é a garantia?
  Um ano nas ferragens e na vedação.
  ## Como posso pagar?
  Entrada de 40% e o resto em até 6 vezes no cartão.
  ## Como limpar o vidro?
  Use água e detergente neutro. Evite palha de aço.
  ## Onde atendemos
  Porto Alegre, Canoas e Viamão.

  # Película de segurança
  Segura os cacos se o vidro estourar. Custa R$ 190 por box.

  # Preços
  ## Box de banheiro
  A partir de R$ 690, instalado, em vidro temperado de 8 mm.
  ## Espelho
  R$ 280 o metro quadrado. Com bisotê, R$ 360.
  ## Fechamento de sacada
  R$ 850 o metro quadrado, com ART do engenheiro.
messages: |
  segment BOX <= to reformando o banheiro e preciso colocar o box
  segment BOX <= orçamento box ate o teto
  segment BOX <= Boa noite. Preciso de dois boxes para um apartamento novo.
  segment ESPELHOS <= queria um espelho grandão pro quarto
  segment ESPELHOS <= vcs fazem espelho redondo?
  segment ESPELHOS <= preciso espelhar a parede da minha academia
  segment SACADAS <= quero envidraçar minha sacada
  segment SACADAS <= entra muita chuva na varanda, queria fechar com vidro
  segment REPAROS <= meu filho chutou a bola e quebrou o vidro da porta
  segment REPAROS <= a rodinha do box ta emperrada
  segment REPAROS <= trincou o vidro da janela da cozinha, vcs trocam?
  answer Box de banheiro <= qnto ta um box
  answer Box de banheiro <= o vidro do box é temperado?
  answer Espelho <= valor do m2 do espelho
  answer Fechamento de sacada <= o condominio pede ART, vcs fornecem?
  answer A medição é cobrada? <= cobram pra vir medir?
  answer Qual é o prazo de instalação? <= em qto tempo instala
  answer Qual é a garantia? <= e se começar a vazar depois?
  answer Como posso pagar? <= da pra parcelar
  answer Como posso pagar? <= precisa dar algum valor antes?
  answer Como limpar o vidro? <= qual produto uso pra limpar
  answer Onde atendemos <= atendem gravataí?
  answer Película de segurança <= tenho medo de estourar, tem alguma proteção?
  unanswered <= fazem moldura de quadro?
  unanswered <= abre domingo?
  unanswered <= quanto custa um tampo de mesa
  decline vidro automotivo <= trocam parabrisa?
  decline aquários <= queria mandar fazer um aquario de 200 litros
