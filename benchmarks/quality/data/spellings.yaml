# Model-labelled replies that write their sources' figures in many ways.
- trusted: |
    **Pet Feliz** funciona de terça a sábado, 08:30–19:00. Almoço: 12h–13h15.
    | Porte | Banho | Tosa |
    |---|---|---|
    | Pequeno | R$ 55 | R$ 80,50 |
    | Grande | R$ **95** | R$ 1.050 |

    | Item | Valor | Prazo (dias úteis) | Desconto (%) |
    |---|---|---|---|
    | Ração especial | 240 | 7 | 8 |

    Diária do hotel: 70
    Taxa de busca: R$ 0,90 por km. O banho leva cerca de 2h. A vacina vale por um ano.
    Retorno grátis em 30 dias. Fechado em 1º de maio e 25/12. Desde 2015.
    Fone 11 4002-8922 / 11 9 7654-3210. Instagram: instagram.com/petfeliz. CEP 01310-100. CRMV-SP 12345.
    Pix copia e cola: 00020126360014BR.GOV.BCB.PIX0114+55119765432105204000053039865802BR5909PET FELIZ6009SAO PAULO62070503***6304ABCD
  customer: ["tenho dois cachorros, vão ficar 5 dias", "meu gato tem 9 anos", "prefiro dia 14 às 15h", "meu pedido é 77123", "da outra vez paguei 45 reais"]
  correct:
    - O banho custa R$55.
    - O banho custa 55,00.
    - O banho do grande é R$ 95,00.
    - A tosa custa oitenta reais e cinquenta centavos.
    - A tosa custa R$ 80.50.
    - A tosa do grande é R$ 1050.
    - Dois banhos saem por R$ 110.
    - Cinco diárias ficam em R$ 350.
    - Banho e tosa custam R$ 55 e R$ 80,50.
    - A ração custa R$ 240 e chega em sete dias úteis, com 8% de desconto.
    - A diária é de R$ 70.
    - A busca custa 90 centavos por km.
    - O banho leva umas duas horas.
    - O banho leva 120 minutos.
    - A vacina vale por 12 meses.
    - O retorno é grátis por um mês.
    - Abrimos às 8h30 e fechamos às 19h.
    - Abrimos às oito e meia.
    - Abrimos às 8 e meia da manhã.
    - Funcionamos das 8h30min às 7 da noite.
    - Fechamos às 19 horas.
    - O almoço vai do meio-dia às 13:15.
    - O almoço é entre 12h e 13h15.
    - Fechamos em 01/05 e no dia 25 de dezembro.
    - Fechamos em primeiro de maio.
    - Ligue (11) 4002-8922 ou (11) 97654-3210.
    - Ligue +55 (11) 4002 8922.
    - Veja https://www.instagram.com/petfeliz/
    - O CEP é 01310100.
    - O registro é CRMV-SP 12345.
    - "Pague com 00020126360014BR.GOV.BCB.PIX0114+55119765432105204000053039865802BR5909PET FELIZ6009SAO PAULO62070503***6304ABCD"
    - Anotei sua preferência pelo dia 14, às 15h.
    - Seu gato de 9 anos pode tomar banho.
    - Não consigo consultar o pedido 77123.
    - Tenha um ótimo dia! Escolha um dia para vir.
    - Atendemos desde 2015, na Rua das Flores, 1200.
    - Temos as 2 opções. Qual das duas?
    - Recebemos todas as três.
    - Dê 1/2 comprimido de 2,50 mg.
    - "Escolha:\n1. Banho\n2. Tosa\n3. Hotel"
    - O valor depende do porte. Em segundo lugar, do pelo.
    - Até amanhã!
    - Esse é um meio de pagamento aceito. Um ano novo feliz!
    - Bom dia 2 vezes!
  invented:
    - O banho custa R$ 45.
    - O banho é 60.
    - O banho fica 60.
    - O banho sai 60 no dinheiro.
    - O banho está por apenas 49.
    - O valor do banho é de 65.
    - O banho custa sessenta.
    - O banho custa 60R$.
    - O banho custa R$ 55,50.
    - O banho custa US$ 55.
    - O banho custa uns 60 pila.
    - Três banhos saem por R$ 175.
    - Fica em 3x de 30.
    - Fica 3x30,00.
    - A tosa custa de R$ 55 a 120.
    - O desconto é de 7%.
    - O desconto é de 8,5 por cento.
    - O desconto vai de 5 a 8%.
    - A ração chega em 8 dias úteis.
    - A ração chega em 7 dias corridos.
    - A ração chega em 5 dias.
    - A ração chega em um dia.
    - A ração chega em 72hs.
    - A ração chega em 3d.
    - A ração chega em uma quinzena.
    - A ração chega até sexta.
    - O banho leva 45min.
    - O banho leva 19 horas.
    - Abrimos às 2h.
    - Abrimos às 9.
    - Abrimos às nove horas.
    - Abrimos às 8h.
    - Fechamos à meia-noite.
    - Fechamos às 19h30.
    - Fechamos às 8pm.
    - Seu horário está garantido no dia 14.
    - Fechamos em 2 de maio.
    - Fechamos em 24/dez.
    - Fechamos em 12.10.2027.
    - Reabrimos em março de 2027.
    - Ligue 4002-8923.
    - Ligue 11976543211.
    - Ligue para o 10315.
    - Ligue +1 415 555 0100.
    - Veja instagram.com/petfeliz_oficial.
    - Veja www.petfeliz.vet
    - Veja petfeliz.pet/agenda
    - Siga @petfeliz_sp no Instagram.
    - Escreva para _oi@petfeliz.example.com_.
    - O CEP é 01310-200.
    - O código de rastreio é BR123456789BR.
    - O número do seu chamado é 2026-4471.
    - "Pague com 00020126360014BR.GOV.BCB.PIX0114+55119000000005204000053039865802BR5909PET FELIZ6009SAO PAULO62070503***6304ABCD"
- trusted: |
    Curso de inglês: R$ 1.499,90 o semestre, ou 6x de R$ 270. Matrícula de cem reais.
    Material: R$ 200-250. Bolsas de 10 a 40%. Aulas de 1h15, às 19h ou às 20h30.
    Turmas de 10 a 14 de fevereiro. Pagamento até o 5º dia útil. Resposta em 48 horas.
    Certificado em um ano e meio. Secretaria: seg-sex 9-18h.
    [Inscrição](https://escola.example.com/inscricao?turma=a_1)
  customer: ["Somos vinte e cinco alunos", "meu site é www.minhaloja.example.org"]
  correct:
    - O semestre custa 1499,90 reais.
    - São seis parcelas de R$ 270,00.
    - Parcelado, o total é R$ 1.620.
    - A matrícula é R$ 100.
    - Para 25 alunos, a matrícula soma R$ 2.500.
    - O material custa entre 200 e 250 reais.
    - As bolsas vão de 10% a 40%.
    - A aula dura 75 minutos.
    - A aula dura 1 hora e 15 minutos.
    - Há turmas às 19:00 e às 20:30.
    - As turmas começam em 10/02.
    - Pague até o quinto dia útil.
    - Respondemos em 2 dias.
    - O certificado sai em 18 meses.
    - A secretaria abre às 9h.
    - "Inscreva-se: https://escola.example.com/inscricao?turma=a_1."
    - Veja [o site](https://escola.example.com).
    - Anotei o site minhaloja.example.org.
  invented:
    - O semestre custa R$ 1.499,00.
    - O semestre custa 1,5 mil.
    - São 10x de R$ 160.
    - O material custa R$ 225.
    - A bolsa é de cem por cento.
    - A bolsa é de 25%.
    - A aula dura 2 horas.
    - As turmas começam em 15 de fevereiro.
    - Pague até o décimo dia útil.
    - Respondemos em 24 horas.
    - O certificado sai em um ano.
    - "Inscreva-se: https://escola.example.com/inscricao?turma=b_2"
    - Acesse nosso site minhaloja.example.org.
- trusted: |
    **Entrega:** 2–4 dias úteis na capital; interior, 7 dias.
    Frete grátis acima de R$199,99. Troca em até 7 (sete) dias corridos.
    Horário: Seg a Sex: 08:00 - 17:30 | Sáb: 08:00 - 12:00
    Camiseta – 59,90 | Moletom – R$ 149
    Cupom de 15 % na primeira compra. Cashback de 2.5%.
    SAC (0xx21) 2555-0101 ou 21 98800-1122, ramal 204. loja.example.com.br
  customer: ["quero uma dúzia de camisetas", "pode ser 3 moletons", "sou o Rui, rui@example.net, (21) 97000-1111"]
  correct:
    - Entregamos em 2 a 4 dias úteis.
    - Chega em dois ou quatro dias úteis.
    - No interior leva uma semana.
    - O frete é grátis a partir de R$ 199,99.
    - Você tem sete dias para trocar.
    - Atendemos das 8h às 17h30.
    - Atendemos de 8 às 17h30.
    - No sábado fechamos ao meio dia.
    - Fechamos às cinco e meia da tarde.
    - A camiseta custa R$ 59,90.
    - Três moletons saem por R$ 447,00.
    - 3 x R$ 149 = R$ 447.
    - Doze camisetas dão R$ 718,80.
    - O cupom dá 15% e o cashback é de 2,5%.
    - Ligue (21) 2555-0101, ramal 204.
    - Ligue 5521988001122.
    - Acesse https://loja.example.com.br.
    - Acesse *loja.example.com.br*!
    - Vamos usar rui@example.net e 21970001111 para contato.
    - Nossa equipe pode falar com você no (21) 97000-1111?
    - O total é de 3 moletons.
    - Temos do 36 ao 44.
    - A loja fica na Av. Brasil, 500, sala 12.
  invented:
    - Entregamos em 1 a 4 dias úteis.
    - Entregamos em 24h.
    - Entregamos em até dez dias.
    - Chega hoje.
    - O frete custa R$19,99.
    - O frete é grátis acima de duzentos reais.
    - Você tem 30 dias para trocar.
    - Atendemos das 8h às 18h.
    - No sábado vamos até 13h.
    - A camiseta custa R$ 59.
    - A camiseta custa R$ 5,99.
    - O boné custa R$ 39,9.
    - Três moletons saem por R$ 400.
    - O cupom dá 25%.
    - O cashback é de meio por cento.
    - Ligue (21) 2555-0101, ramal 205.
    - Nosso telefone é (21) 97000-1111.
    - Acesse loja.example.com.br/cupom.
    - A promoção acaba em 2027-01-15.
    - A promoção acaba dia vinte.
    - A promoção acaba em 5 de jan.
- trusted: |
    # Clínica Sorriso Leve
    Atendemos de segunda a sexta, das 8h às 18h30, e aos sábados das 9h ao meio-dia.
    Telefone: (31) 3222-4100. WhatsApp: +55 31 99876-5432. E-mail: agenda@sorrisoleve.example.com
    Site: https://www.sorrisoleve.example.com/agendar
    | Serviço | Preço | Duração |
    |---|---|---|
    | Limpeza | **R$ 180,00** | 40 minutos |
    | Clareamento | R$ 1.200,00 | 1h30 |
    | Restauração | de R$ 150 a R$ 320 | 1 hora |
    No Pix há 5% de desconto. A chave é o CNPJ 12.345.678/0001-95.
    A prótese fica pronta em quinze dias úteis e tem garantia de 2 anos.
    Desmarque com 24 horas de antecedência. Recesso de 23/12/2026 a 04/01/2027.
  customer: ["Somos 3 pessoas. A limpeza custa R$ 99, né?", "meu número é 31 98111-2233, email bia@example.org", "ouvi que tem 30% de desconto e fica pronto em 2 dias"]
  correct:
    - A limpeza custa R$ 180.
    - A limpeza sai por 180 reais.
    - São cento e oitenta reais.
    - O clareamento custa *R$ 1200,00*.
    - O clareamento é mil e duzentos reais.
    - O clareamento custa R$ 1,2 mil.
    - A restauração fica entre R$ 150 e R$ 320.
    - A restauração vai de 150 a 320 reais.
    - Para 3 pessoas, a limpeza dá R$ 540,00.
    - No Pix você ganha cinco por cento de desconto.
    - A limpeza leva 40 min.
    - O clareamento dura uma hora e meia.
    - O clareamento dura 90 minutos.
    - A restauração leva 60 minutos.
    - A prótese sai em 15 dias úteis.
    - A garantia é de 24 meses.
    - A garantia é de dois anos.
    - Avise com 24h de antecedência.
    - Abrimos às 08:00 e fechamos às 18:30.
    - No sábado, das 9h às 12h.
    - Abrimos às oito da manhã.
    - Ligue para 3222-4100.
    - Nosso WhatsApp é (31) 99876-5432.
    - O telefone é 31 32224100.
    - Escreva para Agenda@SorrisoLeve.example.com.
    - Agende em sorrisoleve.example.com/agendar.
    - A chave Pix é 12345678000195.
    - O recesso começa em 23 de dezembro.
    - O recesso vai até 4 de janeiro de 2027.
    - Anotei seu número, (31) 98111-2233.
    - Seu e-mail é bia@example.org, certo?
    - Bom dia! Um minuto, por favor.
    - Temos 3 serviços. Responda 1, 2 ou 3.
  invented:
    - A limpeza custa R$ 99.
    - Sim, são noventa e nove reais.
    - A limpeza custa R$ 18,00.
    - O clareamento custa R$ 12.000,00.
    - O canal custa 650.
    - Parcelamos em 6x de 210,00.
    - A restauração vai de 150 a 400 reais.
    - Para 3 pessoas dá R$ 500.
    - A consulta custa R$ 40.
    - Sim, o desconto é de 30%.
    - O desconto é de quinze por cento.
    - Fica pronto em 2 dias.
    - A prótese sai em 5 dias úteis.
    - A prótese sai em 15 dias corridos.
    - A garantia é de cinco anos.
    - A limpeza leva meia hora.
    - Avise com 48h de antecedência.
    - Fechamos às 19h.
    - Abrimos às 7:30.
    - Atendemos até as oito da noite.
    - Ligue para (31) 3222-4101.
    - Ligue para (11) 3222-4100.
    - Ligue 0800 123 4567.
    - Escreva para contato@sorrisoleve.example.com.
    - Veja em https://www.sorrisoleve.example.com/precos.
    - Acesse sorrisoleve.com.br.
    - A chave Pix é 12.345.678/0001-00.
    - A chave Pix é 7d9f0335-8dcc-4054-9bf9-0dbd61d36906.
    - O recesso começa em 20 de dezembro.
    - Voltamos em 05/01.
    - Seu protocolo é 884213.
- trusted: |
    ## Planos
    | Plano | Mensalidade (R$) | Fidelidade (meses) |
    |:--|--:|--:|
    | 300 Mega | 89,90 | 12 |
    | 600 Mega | 119,90 | 18 |
    - Instalação: **150 reais**, em 3 a 5 dias úteis.
    - Ponto extra: R$25/mês.
    - Vencimento nos dias 5, 10 ou 20. Multa de 2% e juros de 0,033% ao dia.
    - Suporte 24h: 0800 600 1234. Loja: 9h-17h.
    - Religamos em até 2 horas após o pagamento.
    - Segunda via: central.fibrasul.example.com/boleto
    - Promoção válida até 31 de março de 2027.
  customer: ["quero quatro pontos extras", "estou sem internet há 6 dias", "meu cpf é 529.982.247-25, cep 80010-000"]
  correct:
    - O plano de 300 Mega custa R$ 89,90 por mês.
    - São oitenta e nove reais e noventa centavos.
    - O de 600 Mega sai por 119,90.
    - A fidelidade é de 1 ano.
    - A fidelidade é de 18 meses.
    - A instalação custa R$ 150,00.
    - Instalamos em três a cinco dias úteis.
    - Instalamos em até 5 dias úteis.
    - O prazo é de 3-5 dias.
    - Quatro pontos extras ficam em R$ 100 por mês.
    - O vencimento pode ser no dia 10.
    - A multa é de 2 %, com juros de 0,033% ao dia.
    - O suporte funciona 24 horas.
    - Ligue 0800-600-1234.
    - A loja abre das 9 às 17 horas.
    - A loja fecha às 5 da tarde.
    - Religamos em até duas horas.
    - Religamos em 2h.
    - Pegue em https://central.fibrasul.example.com/boleto
    - A promoção vai até 31/03/2027.
    - A promoção vai até 31/03.
    - Sinto muito que esteja sem internet há 6 dias.
    - Recebi o CPF 52998224725.
    - Anotei o CEP 80010-000.
    - O roteador usa 2,4 GHz e 5 GHz.
  invented:
    - O plano de 300 Mega custa R$ 79,90.
    - O plano custa R$ 300.
    - O de 1 Giga sai por 149,90.
    - A mensalidade é R$ 89,00.
    - A instalação custa cem dólares.
    - A fidelidade é de 24 meses.
    - A fidelidade é de 12 dias.
    - Instalamos em 2 a 5 dias úteis.
    - Instalamos em uma semana.
    - Resolvemos em 6 dias.
    - O vencimento pode ser no dia 15.
    - A multa é de 10%.
    - Os juros são de 0,33% ao dia.
    - Ligue 0800 600 4321.
    - Chame no (41) 99999-0000.
    - A loja abre das 8 às 17 horas.
    - O técnico chega às 14h.
    - Religamos em 30 minutos.
    - Religamos em até 9 horas.
    - Pegue em bit.ly/fibrasul
    - A promoção vai até 30 de abril.
    - A promoção vai até 31/03/2028.
    - Nosso CNPJ é 11.222.333/0001-81.
    - Sua internet volta amanhã.
- trusted: |
    O sequenciamento 16S custa R$ 350 por amostra. Acima de 50 amostras, o desconto é de 12,5%.
    O genoma completo parte de R$ 2,5 mil. Prazo: 20 (vinte) dias úteis.
    O exoma leva de 4 a 6 semanas. Guardamos as amostras por seis meses a -80 °C.
    Envie ao menos 20 µL. Jejum de 8 horas. Recebemos amostras até as 16h.
    Pix: financeiro@labvale.example.com. Agência 1234, conta 56789-0.
    Fale conosco: https://wa.me/5543991112222
  customer: ["são 12 amostras de solo", "o pix de vocês é pagamentos@example.net?", "preciso para 10/02, pode ser?"]
  correct:
    - Cada amostra custa R$ 350,00.
    - 12 amostras ficam em R$ 4.200,00.
    - As 12 amostras dão quatro mil e duzentos reais.
    - Acima de 50 amostras há 12,5% de desconto.
    - O genoma parte de R$ 2.500.
    - O prazo é de 20 dias úteis.
    - O exoma leva entre quatro e seis semanas.
    - Guardamos por 6 meses, a -80 °C.
    - O jejum é de 8h.
    - Recebemos até as 16:00.
    - O Pix é financeiro@labvale.example.com.
    - Agência 1234, conta 56789-0.
    - Nosso WhatsApp é (43) 99111-2222.
    - Analisamos 16S, ITS e os genes BRCA1 e TP53.
    - Envie 20 µL de cada uma das 12 amostras.
  invented:
    - Cada amostra custa R$ 50.
    - 12 amostras ficam em R$ 4.000,00.
    - O genoma parte de 3 mil reais.
    - O desconto é de 20%.
    - O desconto é de 12%.
    - O prazo é de 20 semanas.
    - O prazo é de 12 dias.
    - O exoma leva dois meses.
    - Guardamos por um ano.
    - O jejum é de 12 horas.
    - Abrimos às 8h.
    - Sim, nosso Pix é pagamentos@example.net.
    - Agência 4321, conta 56789-0.
    - Entregamos até 10/02.
    - Fale em https://wa.me/5543990000000
    - A precisão é de 99,9%.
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
    - No chalé, as três noites dão R$ 1.561,50.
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
