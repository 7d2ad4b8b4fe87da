subjects:
  segment PAPELARIA: ["Cartões e panfletos", "Cartão de visita, panfleto, folder e papel timbrado em quantidade", "quero fazer cartão de visita", "orçamento de 5000 panfletos", "preciso de folder para a empresa"]
  segment BANNER: ["Banners e faixas", "Impressão grande em lona para loja, evento e congresso", "quero um banner", "faixa de aluga-se", "lona para fachada"]
  segment ADESIVO: ["Adesivos e rótulos", "Etiquetas em vinil ou papel, com recorte", "rótulo para meu produto", "adesivo com a minha logo", "etiquetas personalizadas"]
  topic nota_fiscal: ["preciso da nota fiscal", "não recebi a NF do pedido"]
  topic reimpressao_defeito: ["o material veio com defeito", "a impressão saiu errada"]
  decline camisetas: ["estampa de camiseta", "uniforme personalizado"]
  decline carimbos: ["carimbo", "fazer carimbo automático"]
  decline envelopamento: ["envelopamento de veículo", "plotar carro"]
knowledge: |
  # Gráfica Ponto Certo
  ## Tabela de preços
  1000 cartões R$ 95. 2500 panfletos 10x14 R$ 190. Lona R$ 60 o m². Vinil R$ 70 o m².
  ## Prazos de produção
  Cartões e panfletos em 4 dias úteis. Lona e adesivo em 2. Conta da aprovação da arte.
  ## Envio de arquivos
  PDF ou Corel em curvas, CMYK, 300 dpi, sangria de 3 mm. Do Canva, exporte PDF para impressão.
  ## Criação de arte
  Nosso designer cria por R$ 50, com duas alterações.
  ## Papéis e acabamentos
  Couchê de 90 a 300 g, kraft e reciclado. Laminação fosca, verniz localizado, canto arredondado.
  ## Quantidade mínima
  Cartão 100 unidades, panfleto 500, adesivo meio metro.
  ## Pagamento
  Metade no pedido, metade na retirada. Pix, dinheiro ou cartão em 3x.
  ## Entrega
  Motoboy na cidade por R$ 12. Para fora, Correios.
  ## Durabilidade
  Lona e vinil resistem a água, geladeira e sol por cerca de dois anos.
  ## Endereço e horário
  Rua XV de Novembro, 410, Centro. Segunda a sexta, 8h às 18h, sem fechar para almoço.
messages: |
  segment PAPELARIA <= to precisando de um milheiro de cartaozinho com meu contato
  segment PAPELARIA <= vou inaugurar uma hamburgueria e queria uns flyer pra distribuir no sinal
  segment PAPELARIA <= orça pra mim 300 folheto de duas dobras
  segment PAPELARIA <= carimbo ja tenho, agora quero as folhas timbradas do escritorio
  segment PAPELARIA <= vendo camiseta e quero mandar rodar uns panfleto da loja
  segment PAPELARIA <= meus cartoes acabaram, faz mais 500
  segment BANNER <= preciso imprimir o poster do congresso 90x120 com cordinha
  segment BANNER <= qro uma faixa de 3 metro escrito vende-se
  segment BANNER <= a lona da frente do mercado rasgou com o vento, vou fazer outra
  segment BANNER <= nao é pra plotar o carro, quero so uma faixa pra amarrar no portao
  segment BANNER <= painel grande com foto da minha filha pro niver, faz um pra mim
  segment BANNER <= dois baner pra por na calçada pfv
  segment ADESIVO <= faço bolo de pote e queria aquelas bolinha de colar na tampa
  segment ADESIVO <= cotação de 800 rotulos pra garrafa de cerveja
  segment ADESIVO <= quero lacre com minha marca pra fechar sacola de delivery
  segment ADESIVO <= preciso de etiqueta pra colar no saquinho das camisetas q eu vendo
  segment ADESIVO <= queria encomendar uns sticker da minha banda
  segment ADESIVO <= adezivo com nome pro material escolar do meu filho, vou querer
  topic nota_fiscal <= o financeiro ta me cobrando a nota dos banners
  topic nota_fiscal <= manda o xml da compra de ontem
  topic nota_fiscal <= emite a nfe no meu cnpj pfv
  topic nota_fiscal <= cade a danfe? nao veio na caixa
  topic reimpressao_defeito <= os cartao vieram tudo cortado torto
  topic reimpressao_defeito <= aprovei vermelho e saiu laranja, quero q refaça
  topic reimpressao_defeito <= metade dos panfletos ta borrado
  topic reimpressao_defeito <= abri o banner e tem uma listra branca no meio
  decline camisetas <= vcs estampam blusa?
  decline camisetas <= quero 30 abada pro bloco
  decline camisetas <= preciso por a logo nas polo dos funcionarios
  decline carimbos <= faz carimbo com coren?
  decline carimbos <= queria um carinbo de cnpj
  decline envelopamento <= quero adesivar minha fiorino inteira
  decline envelopamento <= vcs envelopam teto de carro de preto?
  answer Tabela de preços <= qto ta o metro da lona
  answer Tabela de preços <= mil cartao sai por quanto
  answer Tabela de preços <= valor do m2 do vinil
  answer Prazos de produção <= fica pronto em qts dias?
  answer Prazos de produção <= se eu aprovar hj o banner sai ate quinta?
  answer Envio de arquivos <= fiz no canva serve?
  answer Envio de arquivos <= qual a resolução pra impressão nao sair errada
  answer Envio de arquivos <= tem q deixar margem de corte?
  answer Criação de arte <= nao tenho o desenho, vcs montam?
  answer Criação de arte <= cobra a parte pra bolar o layout?
  answer Papéis e acabamentos <= tem aquele brilho so em cima da logo?
  answer Papéis e acabamentos <= qual a gramatura mais grossa
  answer Quantidade mínima <= da pra fazer so 50 cartoes?
  answer Quantidade mínima <= a partir de quantos vcs rodam
  answer Pagamento <= precisa dar sinal?
  answer Pagamento <= divide no cartao?
  answer Entrega <= vcs trazem aqui ou tenho q buscar
  answer Entrega <= moro em outra cidade, despacha?
  answer Durabilidade <= o rotulo solta se molhar?
  answer Durabilidade <= desbota rapido no tempo?
  answer Endereço e horário <= abre sabado?
  answer Endereço e horário <= onde fica a grafica
  answer Endereço e horário <= meio dia tem gente ai?
  answer Tabela de preços / answer Criação de arte <= qto fica mil cartoes ja com a arte
  unanswered <= qual o preço da encadernação
  unanswered <= tem desconto pra revendedor?
  unanswered <= por quanto tempo vcs guardam meu arquivo
  unanswered <= a tinta é atoxica?
  unanswered <= tem onde parar o carro ai
  unanswered <= o papel tem selo fsc?
  unanswered <= qto custa plastificar documento
  unanswered <= qual a marca da impressora de vcs
  none <= o pedido 2231 ja ficou pronto?
  none <= cancela os panfletos, o evento caiu
  none <= queria deixar curriculo de arte finalista
  none <= o moço do balcao foi mto grosso
  none <= esqueci meu pendrive ai
  none <= sou representante de toner, posso fazer uma visita
