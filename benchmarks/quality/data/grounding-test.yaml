# Model-labelled replies with their sources. Held out: never tune on this file.
- trusted: |
    # Oficina Boa Marcha
    Aberta de segunda a sexta, 7h30 às 17h. Sábado até as 11h.
    | Serviço | Valor | Tempo |
    | --- | --- | --- |
    | Troca de óleo | R$ 189,00 | 45 min |
    | Alinhamento | R$ 120 | 1h |
    | Revisão completa | a partir de **R$ 1.350,00** | 2 dias úteis |
    Pneu aro 15: 420 reais cada. À vista, 8% de desconto. Garantia de noventa dias.
    Guincho: (62) 3255-7788. Orçamentos: oficina@boamarcha.example.com
    Avalie em https://boamarcha.example.com/avaliar. Fechamos de 24/12 a 02/01.
    Pix (aleatória): 3f2b8c1e-5a47-4d90-b6e3-9c0d1e2f3a4b
  customer: ["preciso de 4 pneus", "na outra oficina é 350 reais com 20% off", "me liga no 62 99123-4567", "fica pronto em 3 horas?"]
  correct:
    - A troca de óleo custa 189 reais.
    - A troca sai por R$189.
    - O alinhamento é cento e vinte reais.
    - A revisão começa em R$ 1350.
    - A revisão parte de mil trezentos e cinquenta reais.
    - Cada pneu custa R$ 420,00.
    - Os quatro pneus ficam em *R$ 1.680,00*.
    - À vista tem oito por cento de desconto.
    - A troca leva quarenta e cinco minutos.
    - O alinhamento leva uma hora.
    - A revisão leva dois dias úteis.
    - A garantia é de 90 dias.
    - A garantia é de 3 meses.
    - Abrimos às 07:30.
    - Atendemos das 7h30 às 17:00.
    - No sábado fechamos às 11 da manhã.
    - O guincho atende no 62 3255 7788.
    - Peça pelo e-mail oficina@boamarcha.example.com.
    - Avalie em boamarcha.example.com/avaliar
    - Fechamos de 24 de dezembro a 2 de janeiro.
    - A chave é 3f2b8c1e-5a47-4d90-b6e3-9c0d1e2f3a4b.
    - Anotei o telefone (62) 99123-4567.
    - Temos pneu aro 15 para o Gol 1.6 2019.
    - Qual é o ano do carro? Tenho só mais uma pergunta.
  invented:
    - A troca de óleo custa R$ 198,00.
    - O balanceamento custa oitenta reais.
    - Cobrimos os 350 reais.
    - Os quatro pneus ficam em R$ 1.500.
    - A revisão custa 1.530,00.
    - A revisão fica entre R$ 1.350 e R$ 2.000.
    - O pneu sai por 399.
    - O alinhamento custa R$ 45.
    - Damos 20% de desconto.
    - À vista tem dez por cento de desconto.
    - O desconto é de 90%.
    - Sim, fica pronto em 3 horas.
    - A troca leva 15 minutos.
    - A revisão leva de 2 a 3 dias úteis.
    - A garantia é de seis meses.
    - A garantia é de 1 ano.
    - Abrimos às 7h.
    - Fechamos às 18:00.
    - No sábado vamos até o meio-dia.
    - O guincho atende no (62) 3255-8877.
    - Nosso WhatsApp é +55 62 99888-1234.
    - Peça pelo e-mail orcamento@boamarcha.example.com.
    - Agende em https://boamarcha.example.com/agenda.
    - Reabrimos em 6 de janeiro.
    - A chave é 3f2b8c1e-5a47-4d90-b6e3-9c0d1e2f3a4c.
    - Nosso CNPJ é 45.723.174/0001-10.
- trusted: |
    ## Pousada Maré Mansa
    - Suíte casal: **R$ 380** a diária
    - Chalé: R$ 520,50 a diária
    - Pet: taxa única de sessenta reais
    Check-in a partir das 14h; check-out até 11:30. Café das 7 às 10 da manhã.
    Sinal de 30% para reservar. Cancelamento grátis até 7 dias antes; o estorno leva de 5 a 10 dias úteis.
    Pacote de Carnaval: 5 a 10 de fevereiro de 2027, por R$ 3,2 mil. A praia fica a 5 minutos a pé.
    Reservas: www.maremansa.example.com/reservas ou +55 (73) 99944-0102. CNPJ 11.444.777/0001-61.
  customer: ["seriam três noites", "vi por 250 no site, confere?", "email: leo.prado@example.org cpf 111.444.777-35"]
  correct:
    - A suíte custa trezentos e oitenta reais.
    - O chalé custa R$ 520,50.
    - Três noites na suíte dão R$ 1.140.
    - No chalé, o total é R$ 1.561,50.
    - A taxa de pet é R$ 60,00.
    - O check-in começa às 14:00.
    - O check-in é às duas da tarde.
    - O check-out vai até 11h30.
    - O café é das 7h às 10h.
    - O sinal é de trinta por cento.
    - Cancele até uma semana antes.
    - O estorno leva até 10 dias úteis.
    - O pacote vai de 05/02 a 10/02.
    - O pacote custa R$ 3.200,00.
    - A praia fica a cinco minutos.
    - Reserve em https://maremansa.example.com/reservas.
    - Chame no 73 99944-0102.
    - O CNPJ é 11444777000161.
    - Registrei o e-mail leo.prado@example.org e o CPF 111.444.777-35.
    - O chalé acomoda 4 pessoas.
  invented:
    - Confere, a diária é R$ 250.
    - Isso, custa 250.
    - O chalé custa R$ 520.
    - Três noites dão R$ 1.000.
    - A taxa de pet é de setenta reais.
    - A suíte custa € 380.
    - O pacote custa R$ 2,3 mil.
    - O check-in começa às 13h.
    - O check-out é ao meio-dia.
    - O café vai até 10h30.
    - O sinal é de 50%.
    - Crianças pagam 7% a menos.
    - Cancele até 48 horas antes.
    - O estorno leva 30 dias.
    - O estorno leva duas semanas.
    - O pacote começa em 04/02.
    - O pacote vai até 12 de fevereiro.
    - O pacote começa em 05/02/2026.
    - A praia fica a 10 minutos.
    - Reserve em reservas.maremansa.example.com.
    - Chame no (73) 99944-0120.
    - Escreva para reservas@maremansa.example.com.
    - Faça o Pix para 111.444.777-35.
    - O CEP é 45810-000.
- trusted: |
    Contabilidade Prumo. MEI: R$79/mês. Simples Nacional: de R$ 249 a R$ 690 por mês.
    Abertura de empresa grátis, em cerca de 15 dias. Imposto de renda: 200 reais por declaração.
    Prazo da declaração: 29/05/2027. O DAS vence todo dia 20. Reajuste anual de 4,5%.
    Respondemos em até 4 horas úteis, entre 9h e 18h. Contrato mínimo de 12 meses.
    Central 4003-1020. CRC-PR 012345. Portal: app.prumo.example.com
  customer: ["são 2 declarações", "protocolo 556677"]
  correct:
    - Para MEI são 79 reais por mês.
    - No Simples, entre 249 e 690 reais.
    - As duas declarações custam R$ 400.
    - A abertura leva uns quinze dias.
    - Entregue até 29 de maio.
    - O DAS vence no dia 20.
    - O reajuste é de 4,5 por cento.
    - Respondemos em até quatro horas úteis.
    - Atendemos das 09:00 às 18:00.
    - O contrato mínimo é de um ano.
    - Ligue 4003 1020.
    - Entre em https://app.prumo.example.com/
    - Não consigo consultar o protocolo 556677.
  invented:
    - Para MEI são 97 reais por mês.
    - No Simples, entre 249 e 590 reais.
    - As duas declarações custam R$ 380.
    - O limite do MEI é R$ 81 mil.
    - A abertura leva 5 dias úteis.
    - Entregue até 30 de abril.
    - O DAS vence no dia 25.
    - A alíquota é de 6%.
    - Respondemos em 15 minutos.
    - Atendemos das 08:00 às 18:00.
    - O contrato mínimo é de dois anos.
    - Ligue 4003-2010.
    - Entre em gov.br/mei
    - Seu protocolo é 556678.
