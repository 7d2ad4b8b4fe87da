subjects:
  segment REMEDIO: ["Medicamentos", "Pedido de remédio de marca ou genérico, para entrega ou retirada", "quero pedir um remédio", "tem dipirona?", "separar os itens da receita"]
  segment PERFUMARIA: ["Higiene e perfumaria", "Fraldas, cosméticos e cuidados pessoais", "quero fralda", "tem protetor solar?", "pedir xampu e sabonete"]
  segment SERVICOS: ["Serviços farmacêuticos", "Injeção, pressão, glicemia e furo de orelha", "preciso tomar uma injeção", "medir a pressão", "furar a orelha"]
  topic entrega_status: ["cadê meu pedido?", "o entregador já saiu?"]
  topic encarte: ["manda o encarte", "quais as ofertas da semana?"]
  topic curriculo: ["deixar currículo", "tem vaga de balconista?"]
  decline manipulados: ["remédio manipulado", "vocês manipulam fórmula?"]
  decline veterinários: ["remédio veterinário", "antipulgas para cachorro"]
  decline vacinas: ["vacinas", "aplicam vacina da gripe?"]
  urgent 1: ["tomou remédio demais", "reação alérgica com falta de ar"]
knowledge: |
  # Drogaria Santa Rita
  ## Vocês entregam?
  Sim, na cidade toda, em até 50 minutos. Taxa de R$ 5, grátis acima de R$ 60.
  ## Que horas abre?
  Todo dia, inclusive feriado, das 7h às 23h.
  ## Onde fica?
  Praça da Matriz, 15, em frente à lotérica.
  ## Precisa de receita?
  Antibiótico e controlado, só com receita. A de antibiótico vale 10 dias. Aceitamos a digital com QR code, mas foto não serve.
  ## Tem Farmácia Popular?
  Tem. Remédios de pressão, diabetes e asma saem de graça com documento, CPF e receita. Outra pessoa só retira com procuração.
  ## Genérico é igual?
  Tem o mesmo princípio ativo e o mesmo efeito, e costuma custar 35% menos.
  ## Quanto custam os serviços?
  Injeção R$ 10, glicemia R$ 8, furo de orelha R$ 45 com brinco. Pressão é grátis.
  ## Como pago?
  Pix, dinheiro ou cartão, em 3x acima de R$ 90. O motoboy leva a maquininha.
  ## Tem desconto?
  Cadastrados têm 10% e aposentados, 15%.
  ## Posso trocar?
  Perfumaria lacrada, em 7 dias, com cupom. Medicamento só por defeito.
  ## Onde descarto remédio vencido?
  No coletor da entrada. Agulhas devem vir em garrafa rígida fechada.
messages: |
  segment REMEDIO <= me ve 2 cx de losartana 50
  segment REMEDIO <= manda um dorflex e um eno aqui em casa
  segment REMEDIO <= quero omeprazol de caixinha msm, nao o manipulado
  segment REMEDIO <= tomei vacina ontem e o braço ta doido, traz um paracetamol
  segment REMEDIO <= acabou meu anticoncepcional, guarda um selene q passo ai
  segment REMEDIO <= sai do medico agora e preciso comprar amoxicilina
  segment REMEDIO <= minha rinite atacou por causa do cachorro, quero uma loratadina
  segment PERFUMARIA <= tem pampers G? quero 2 pacote
  segment PERFUMARIA <= preciso de absorvente noturno e um desodorante
  segment PERFUMARIA <= queria uma tinta de cabelo 6.0
  segment PERFUMARIA <= vou querer o hidratante nivea q vi no encarte
  segment PERFUMARIA <= separa lenço umedecido e cotonete
  segment PERFUMARIA <= manda escova e pasta de dente pfv
  segment SERVICOS <= to com a ampola de b12 aqui, posso ir aplicar?
  segment SERVICOS <= queria por brinquinho na minha bebe
  segment SERVICOS <= vou levar meu pai pra fazer a picadinha do dedo da diabete
  segment SERVICOS <= nao é vacina, é uma benzetacil q preciso q apliquem
  segment SERVICOS <= quero passar ai pra aferir a pressao de rotina
  topic entrega_status <= pedi faz 1 hora e nada
  topic entrega_status <= o motoboy ta vindo? preciso sair
  topic entrega_status <= minhas fralda ja foram despachadas?
  topic encarte <= tem o folheto de promoçao desse mes
  topic encarte <= quero ver o jornalzinho de vcs
  topic encarte <= passa a lista do q ta em oferta
  topic curriculo <= sou farmaceutica recem formada, tao precisando?
  topic curriculo <= tenho moto e queria trabalhar de entregador ai
  decline manipulados <= a dermato passou uma formula pra mandar fazer, vcs fazem?
  decline manipulados <= queria orçar 60 capsulas manipuladas de magnesio
  decline manipulados <= preparam creme na dosagem da receita?
  decline veterinários <= tem bravecto
  decline veterinários <= quero vermifugo pra gato
  decline vacinas <= queria tomar a da dengue ai
  decline vacinas <= vcs vacinam contra hpv?
  urgent 1 <= meu filho de 2 anos bebeu o vidro inteiro de xarope
  urgent 1 <= tomei o comprimido e minha garganta ta fechando
  urgent 1 <= minha vo errou a insulina e nao ta acordando
  urgent 1 <= meu marido ta com dor forte no peito suando frio
  answer Vocês entregam? <= qto cobra pra trazer
  answer Vocês entregam? <= geralmente o motoboy leva qto tempo
  answer Vocês entregam? <= a partir de q valor nao paga frete
  answer Que horas abre? <= é 24h?
  answer Que horas abre? <= domingo de noite ta funcionando
  answer Onde fica? <= qual o ponto de referencia de vcs
  answer Precisa de receita? <= vende azitromicina sem papel do medico?
  answer Precisa de receita? <= prescrição de teleconsulta vale ai
  answer Precisa de receita? <= receita de antibiotico de 2 semanas atras ainda serve
  answer Tem Farmácia Popular? <= vcs tem aquele programa do governo
  answer Tem Farmácia Popular? <= posso pegar os gratuito no lugar da minha mae?
  answer Genérico é igual? <= o da tarja amarela com G funciona igual o de marca?
  answer Quanto custam os serviços? <= qto ta pra furar orelha
  answer Quanto custam os serviços? <= paga pra ver a pressao?
  answer Como pago? <= da pra passar cartao na porta de casa
  answer Como pago? <= parcela?
  answer Tem desconto? <= quem é aposentado paga menos
  answer Tem desconto? <= qual a vantagem de fazer cadastro
  answer Posso trocar? <= se a fralda nao servir e tiver fechada vcs trocam?
  answer Posso trocar? <= remedio comprado errado pode devolver
  answer Onde descarto remédio vencido? <= tenho remedio demais fora da validade aqui, onde jogo
  answer Onde descarto remédio vencido? <= recebem seringa usada?
  answer Tem Farmácia Popular? / answer Tem desconto? <= tem algum jeito de gastar menos no remedio de pressao
  answer Onde fica? / answer Que horas abre? <= me passa endereço e horario
  unanswered <= qto custa o teste de covid
  unanswered <= pode beber cerveja tomando antibiotico?
  unanswered <= tem desconto pra quem é da unimed
  unanswered <= alugam muleta?
  unanswered <= fazem recarga de celular
  unanswered <= qual o nome do farmaceutico responsavel
  unanswered <= qto cobra pra furar o nariz
  unanswered <= tem rampa pra cadeirante
  none <= cancela o pedido ja comprei em outra
  none <= o troco veio faltando 10 reais
  none <= fui mal atendida no caixa hj
  none <= esqueci meu rg no balcao
  none <= tira meu numero da lista de transmissao
  none <= queria pedir uma doação pro bingo da igreja
