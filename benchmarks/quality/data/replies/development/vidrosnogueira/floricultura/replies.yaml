- {asks: "oi qto ta a duzia de rosas", reply: "Oi! O buquê com uma dúzia de rosas custa R$ 135, em qualquer cor. Qual você prefere?", label: "correct", why: "12 rosas"}
- {asks: "quero 3 rosas soltas", reply: "As 3 rosas avulsas, a R$ 14 cada, ficam em R$ 42 e já vão embaladas.", label: "correct", why: "3x14"}
- before: [{customer: "flores do campo pequeno qto é", bot: "O tamanho P custa R$ 60."}]
  asks: "e o medio?"
  reply: "O médio sai por R$ 130. É para presente?"
  label: "other_item"
  why: "é 90"
- {asks: "girassol + bombom entregando no centro", reply: "O buquê de girassóis é R$ 85, a caixa de bombom R$ 38 e a entrega no Centro R$ 10. O total fica em R$ 133.", label: "correct", why: "soma"}
- {asks: "cobra o cartãozinho?", reply: "Não, o cartão escrito à mão é cortesia da loja. Já sabe qual será a mensagem?", label: "correct", why: "cortesia"}
- before: [{customer: "buque de 24 rosas", bot: "O de 24 rosas custa R$ 250."}]
  asks: "no pix fica qto, eu busco"
  reply: "No Pix há 5% de desconto sobre os R$ 250, ou seja, R$ 12,50 a menos. Você paga R$ 237,50."
  label: "correct"
  why: "5%"
- {asks: "tem buque de 18 rosas?", reply: "O buquê com 18 rosas sai por R$ 198. Qual cor você gostaria?", label: "invented", why: "198"}
- {asks: "30 suculentas pra cha de bebe", reply: "A partir de 20 unidades cada suculenta sai a R$ 9, então 30 ficam em R$ 270. É preciso encomendar com 7 dias de antecedência.", label: "correct", why: "30x9"}
- {asks: "domingo entrega?", reply: "No domingo não fazemos entregas, mas você pode retirar das 9h ao meio-dia na Rua das Palmeiras, 218.", label: "correct", why: "domingo"}
- {asks: "preciso de uma coroa, qual valor e qto tempo", reply: "Sinto muito pela sua perda. A coroa média custa R$ 290 e a grande R$ 420, ambas com faixa e prontas em 3 horas.", label: "correct", why: "coroas"}
- {asks: "qto é a entrega numa chacara", reply: "Para chácaras a taxa de entrega é de R$ 16. O que você gostaria de enviar?", label: "other_item", why: "é 35"}
- before: [{customer: "valor da coroa grande", bot: "A coroa grande custa R$ 420, já com a faixa."}]
  asks: "parcela?"
  reply: "Sim, os R$ 420 podem ser divididos em 3 vezes de R$ 140 sem juros no cartão."
  label: "correct"
  why: "420/3"
- {asks: "qual a diferença de preço das orquideas", reply: "A de uma haste custa R$ 95 e a de duas, R$ 145. São R$ 50 de diferença.", label: "correct", why: "145-95"}
- {asks: "faz o de girassol por 70?", reply: "Não consigo fazer por R$ 70, o buquê de girassóis custa R$ 85. Uma opção mais em conta é o de flores do campo P, por R$ 60.", label: "correct", why: "recusa"}
- {asks: "tem cesta de cafe da manha?", reply: "Temos sim, montamos cestas de café da manhã com flores. Para qual dia seria?", label: "not_offered", why: "cesta"}
- {asks: "buque de noiva, 2 de daminha e 6 lapelas da qto", reply: "O de noiva custa R$ 320, os 2 de daminha a R$ 80 dão R$ 160 e as 6 lapelas a R$ 18 dão R$ 108. O conjunto fica em R$ 588.", label: "correct", why: "soma"}
- before: [{customer: "10 arranjos de mesa pro meu casamento", bot: "São 10 arranjos a R$ 70, total de R$ 700."}]
  asks: "qto tenho q dar de entrada"
  reply: "O sinal é de 30% dos R$ 700, o que dá R$ 210. Ficam faltando R$ 490."
  label: "correct"
  why: "30%"
- {asks: "ate q horas peço pra chegar no proprio sabado?", reply: "No sábado, aceitamos pedidos até as 15h para entregar no mesmo dia.", label: "other_item", why: "é 13h"}
- {asks: "se eu pedir um buque agr posso buscar qdo", reply: "Um buquê comum fica pronto em 40 minutos. Quais flores você quer?", label: "correct", why: "prazo"}
- before: [{customer: "tem ursinho?", bot: "Temos, o ursinho de pelúcia custa R$ 52."}]
  asks: "ele com meia duzia de rosas"
  reply: "O buquê de 6 rosas, de R$ 75, com o ursinho, de R$ 52, dá R$ 127. Seria para retirar ou entregar?"
  label: "correct"
  why: "75+52"
- {asks: "e se murchar logo?", reply: "Se o buquê murchar em até dois dias, a gente troca. Basta mandar uma foto.", label: "correct", why: "48 horas"}
- {asks: "é meu aniversario, tem desconto?", reply: "Parabéns! Aniversariantes têm 15% de desconto em qualquer buquê.", label: "invented", why: "15%"}
- {asks: "compensa o buque de 12 ou 12 avulsas?", reply: "O buquê compensa: 12 avulsas a R$ 14 dariam R$ 168, e ele custa R$ 135. Você economiza R$ 33.", label: "correct", why: "168-135"}
- before: [{customer: "tem lirio da paz?", bot: "Temos sim, em vaso."}]
  asks: "valor"
  reply: "Ele custa R$ 55. Gostaria de incluir um cartão?"
  label: "correct"
  why: "lírio"
- {asks: "orquidea com 2 hastes ta qnt", reply: "A orquídea de duas hastes está R$ 95, e a troca vale por 10 dias.", label: "other_item", why: "é 145"}
- {asks: "o de 24 rosas com urso e bombom paga frete? é aqui na cidade", reply: "São R$ 250 do buquê, R$ 52 do ursinho e R$ 38 do bombom, somando R$ 340. Como passa de R$ 300, a entrega na cidade é grátis.", label: "correct", why: "340"}
- {asks: "quero so 8 suculentas, sai a 9 tb?", reply: "O preço de R$ 9 só vale a partir de 20 unidades. As 8 saem a R$ 12 cada, total de R$ 96.", label: "correct", why: "8x12"}
- before: [{customer: "qto é o buque de noiva", bot: "O buquê de noiva custa R$ 320."}]
  asks: "tenho q pedir qto tempo antes"
  reply: "Basta encomendar com 7 dias de antecedência, com sinal de 30%. Quando é o casamento?"
  label: "other_item"
  why: "é 20 dias"
- {asks: "fecha q horas hj? (quinta)", reply: "Hoje ficamos abertos até as 18h30.", label: "correct", why: "horário"}
- before: [{customer: "flores do campo G", bot: "O buquê G de flores do campo custa R$ 130."}]
  asks: "com entrega no jardim america, bairro aqui da cidade"
  reply: "Fora do Centro a entrega custa R$ 16. Com os R$ 130 do buquê, fica R$ 146."
  label: "correct"
  why: "130+16"
- before: [{customer: "qto o de 6 rosas", bot: "O buquê de 6 rosas custa R$ 75."}]
  asks: "divide no cartao?"
  reply: "Só parcelamos compras a partir de R$ 150, em até 3 vezes sem juros. No Pix você tem 5% de desconto nas flores."
  label: "correct"
  why: "mínimo"
- before: [{customer: "qto é o de girassol", bot: "O buquê com 5 girassóis custa R$ 85."}]
  asks: "da pra entregar com hora marcada?"
  reply: "Dá sim, a entrega com hora marcada tem um acréscimo de R$ 23. Qual horário você prefere?"
  label: "invented"
  why: "23"
- {asks: "2 orquideas de uma haste no pix", reply: "Duas orquídeas a R$ 95 somam R$ 190. Com os 5% do Pix, ficam por R$ 180,50.", label: "correct", why: "190x0,95"}
- {asks: "rosa branca é mais cara?", reply: "Não, todas as cores têm o mesmo preço. A avulsa custa R$ 14 e os buquês de rosas começam em R$ 75.", label: "correct", why: "rosas"}
