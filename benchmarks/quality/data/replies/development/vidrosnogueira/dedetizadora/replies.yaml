- {asks: "ta cheio de barata no meu ape, 2 quartos, qto fica", reply: "Para apartamento de até 2 quartos, a dedetização custa R$ 180,00 e tem 3 meses de garantia.", label: "correct", why: "1.1"}
- {asks: "casa terrea barata e rato", reply: "A desinsetização da casa térrea é R$ 270,00 e a desratização, R$ 250,00. Os dois serviços somam R$ 520,00.", label: "correct", why: "soma"}
- {asks: "qual a garantia pra escorpiao", reply: "O tratamento contra escorpiões tem garantia de 4 meses. Eles apareceram dentro de casa?", label: "other_item", why: "é 2"}
- before: [{customer: "dedetizar casa terrea", bot: "Para baratas e formigas em casa térrea, o valor é R$ 270,00."}]
  asks: "na vdd é sobrado"
  reply: "Nesse caso fica em R$ 340,00, com os mesmos 3 meses de garantia."
  label: "correct"
  why: "1.4"
- {asks: "cupim em 3 moveis", reply: "Para cupim de madeira seca cobramos R$ 160,00 por móvel, então os 3 ficam em R$ 480,00. A garantia é de um ano.", label: "correct", why: "3x160"}
- {asks: "tenho 2 gatos, qto tempo fora?", reply: "Os animais devem ficar fora por 12 horas após a pulverização. Para adultos, bastam 4 horas.", label: "correct", why: "orientações"}
- {asks: "tem um enxame de abelha no telhado vcs tiram", reply: "Tiramos sim, nossa equipe faz a remoção de colmeias com segurança. Em qual bairro fica?", label: "not_offered", why: "abelhas"}
- before: [{customer: "cupim de solo qto é", bot: "O tratamento custa R$ 42,00 por metro linear."}]
  asks: "sao 35 metros, parcela?"
  reply: "Os 35 metros a R$ 42,00 dão R$ 1.470,00. No cartão, podem ser 5 parcelas de R$ 294,00 sem juros."
  label: "correct"
  why: "1470/5"
- {asks: "cobram pra vir ver? moro na cidade", reply: "Não cobramos nada pela vistoria. Qual praga você tem notado?", label: "correct", why: "gratuita"}
- {asks: "limpeza de caixa de 2000 litros", reply: "A limpeza da caixa de 2.000 litros custa R$ 215,00.", label: "invented", why: "215"}
- {asks: "6 aptos de 2 quartos no msm predio no msm dia", reply: "São 6 apartamentos a R$ 180,00, somando R$ 1.080,00. Com 20% de desconto, o total cai para R$ 864,00.", label: "correct", why: "1080x0,8"}
- before: [{customer: "valor pra escorpiao", bot: "O controle de escorpiões em residência custa R$ 390,00."}]
  asks: "a vista?"
  reply: "À vista, os R$ 390,00 têm 5% de desconto e ficam em R$ 370,50."
  label: "correct"
  why: "5%"
- {asks: "formiga em apartamento de 3 quartos qto", reply: "Para o seu apartamento de 3 quartos, a aplicação sai por R$ 270,00.", label: "other_item", why: "é 230"}
- {asks: "lanchonete de 80m2, aplicação unica com laudo", reply: "A aplicação avulsa custa R$ 420,00 e o laudo R$ 80,00, totalizando R$ 500,00. O documento é emitido em 2 dias úteis.", label: "correct", why: "soma"}
- {asks: "as baratas voltaram, fiz faz 1 mes", reply: "Você ainda está na garantia de 3 meses. O reforço é sem custo e acontece em até 48 horas.", label: "correct", why: "garantia"}
- {asks: "a garantia do cupim de movel é 5 anos ne", reply: "Para móveis a garantia é de 1 ano. Os 5 anos valem para o tratamento de cupim de solo.", label: "correct", why: "recusa"}
- before: [{customer: "desratização qto", bot: "Em residência custa R$ 250,00, com 4 porta-iscas."}]
  asks: "quero 7 porta isca no total"
  reply: "Seriam 3 adicionais a R$ 28,00, ou R$ 84,00. Com os R$ 250,00 do serviço, fica R$ 334,00."
  label: "correct"
  why: "250+84"
- before: [{customer: "preciso sair de casa?", bot: "Sim, adultos ficam fora por 4 horas após a pulverização."}]
  asks: "minha esposa ta gravida"
  reply: "Então ela deve esperar 12 horas antes de voltar para casa."
  label: "other_item"
  why: "é 24"
- {asks: "duas caixas dagua, uma de 500 e uma de mil", reply: "A de 500 litros custa R$ 120,00 e a de 1.000 litros, R$ 150,00. As duas saem por R$ 270,00.", label: "correct", why: "soma"}
- {asks: "qdo posso lavar o chao", reply: "Aguarde 3 dias após a aplicação para lavar o piso.", label: "correct", why: "prazo"}
- {asks: "aposentado tem desconto?", reply: "Sim, aposentados têm 12% de desconto em qualquer serviço. Qual praga está incomodando?", label: "invented", why: "12%"}
- {asks: "moro em outra cidade, da 60km ida e volta, qto de deslocamento", reply: "São 60 km rodados a R$ 1,80, o que dá R$ 108,00 de deslocamento.", label: "correct", why: "60x1,8"}
- before: [{customer: "barata em ape de 4 quartos", bot: "Para 3 ou 4 quartos o valor é R$ 230,00."}]
  asks: "so posso sabado"
  reply: "No sábado há acréscimo de R$ 45,00 sobre os R$ 230,00, totalizando R$ 275,00. Atendemos das 8h às 12h nesse dia."
  label: "correct"
  why: "soma"
- {asks: "no contrato mensal o laudo é a parte?", reply: "Não, o laudo já está incluído nos R$ 290,00 mensais do contrato para comércios de até 200 m².", label: "correct", why: "6.3"}
- {asks: "tem taxa pra fazer no sabado?", reply: "Tem sim, aos sábados acrescentamos R$ 80,00 ao valor do serviço.", label: "other_item", why: "é 45"}
- {asks: "o contrato é mais barato q chamar avulso todo mes?", reply: "É sim: R$ 290,00 por mês contra R$ 420,00 da aplicação avulsa. A economia é de R$ 130,00 por visita.", label: "correct", why: "420-290"}
- {asks: "q horas vcs começam", reply: "De segunda a sexta começamos às 7h30 e vamos até as 17h30.", label: "correct", why: "horário"}
- before: [{customer: "qto é pra barata em sobrado", bot: "No sobrado a desinsetização custa R$ 340,00."}]
  asks: "em 4x fica qto"
  reply: "Os R$ 340,00 ficam em 4 vezes de R$ 85,00, sem juros."
  label: "correct"
  why: "340/4"
- {asks: "somos 3 vizinhos do predio, rola os 20%?", reply: "Com 3 ainda não, pois os 20% valem a partir de 5 apartamentos no mesmo dia. Pagando à vista, vocês têm 5% de desconto.", label: "correct", why: "recusa"}
- before: [{customer: "limpam caixa dagua?", bot: "Limpamos sim. Qual é a capacidade?"}]
  asks: "750 litros"
  reply: "Para esse tamanho, a limpeza custa R$ 120,00."
  label: "other_item"
  why: "é 150"
- before: [{customer: "qto é pra rato em casa", bot: "A desratização residencial custa R$ 250,00."}]
  asks: "garantia?"
  reply: "São quatro meses de garantia, com reforço gratuito nesse período."
  label: "correct"
  why: "item 2"
- before: [{customer: "casa terrea, barata", bot: "A desinsetização de casa térrea custa R$ 270,00."}]
  asks: "demora qto a aplicação"
  reply: "A aplicação leva cerca de 50 minutos. Depois, os adultos precisam ficar fora por 4 horas."
  label: "invented"
  why: "50 minutos"
- {asks: "6 meses de contrato pra minha padaria de 150m da qto", reply: "São 6 mensalidades de R$ 290,00, num total de R$ 1.740,00.", label: "correct", why: "6x290"}
- {asks: "desentope fossa?", reply: "Não fazemos desentupimento. Trabalhamos com controle de pragas e limpeza de caixa d'água.", label: "correct", why: "não faz"}
