subjects:
  segment COPIAS: ["Cópia de chave", "Chave comum, tetra e de cadeado", "fazer uma cópia", "copiar chave tetra", "chave extra de casa"]
  segment FECHADURAS: ["Fechaduras", "Troca, conserto e instalação, comum ou digital", "trocar a fechadura", "mudar o segredo", "instalar fechadura digital"]
  segment AUTO: ["Chave de carro e moto", "Codificada, canivete, carcaça e controle", "chave reserva do carro", "codificar chave", "consertar chave canivete"]
  topic nota: ["preciso de nota fiscal", "recibo do serviço"]
  topic reagendar: ["mudar o dia da visita", "remarcar o técnico"]
  decline cofres: ["abertura de cofre", "conserto de cofre"]
  decline afiação: ["amolar alicate", "afiar faca"]
  decline motor de portão: ["motor de portão", "automatizar portão"]
  urgent 1: ["estou trancado para fora", "criança presa no carro", "arrombaram minha porta"]
knowledge: |
  # Chaveiro do Tonho
  ## Preço das cópias
  Comum 12. Tetra 35. Sai em 5 minutos.
  ## Preço de fechadura
  Troca de segredo 90. Instalação comum 120, digital 250. Peça à parte.
  ## Preço automotivo
  Codificada a partir de 220. Canivete a partir de 350. Tem que trazer o veículo.
  ## Plantão
  24 horas, feriado também. Depois das 20h tem adicional de 70.
  ## Visita
  Zona norte e Guarulhos. Deslocamento 30, abatido se fizer o serviço.
  ## Documentos
  Para abrir imóvel ou veículo pedimos documento com foto e prova de que é seu ou alugado por você.
  ## Marcas
  Vendo Pado, Stam, Papaiz e Intelbras. Instalo também a que o cliente comprou.
  ## Garantia
  90 dias. Cópia que não gira eu refaço de graça.
  ## Pagamento
  Pix, dinheiro, cartão. Acima de 300 faço em 3x.
  ## Balcão
  Av. Tucuruvi, 315, ao lado do metrô. Seg a sáb, 8h às 18h.
messages: |
  segment COPIAS <= preciso de mais 2 chave pra deixar com a diarista
  segment COPIAS <= quero duplicar aquela de 4 lados
  segment COPIAS <= sou sindico, vou precisar de 40 iguais da entrada do predio
  segment COPIAS <= o portao nao tem motor, é de chave msm, quero tirar outra
  segment COPIAS <= morro de medo de ficar trancada pra fora, queria fazer uma reserva do ape
  segment COPIAS <= tira uma do cadeado da bike pra mim
  segment FECHADURAS <= inquilino saiu e quero trocar os miolo tudo
  segment FECHADURAS <= comprei uma de senha e biometria preciso q coloque
  segment FECHADURAS <= a maçaneta do quarto ta bamba e a lingueta agarra
  segment FECHADURAS <= nao é urgente mas quero por uma tranca a mais na porta da sala
  segment FECHADURAS <= trocar o cilindro da porta do escritorio onde fica o cofre
  segment FECHADURAS <= separei e nao quero q a chave dele abra mais aqui
  segment AUTO <= comprei um onix q so veio com uma, quero a segunda
  segment AUTO <= os botao da chave do hb20 esfarelou
  segment AUTO <= preciso de uma copia pra minha cg 160
  segment AUTO <= quero transformar a do gol naquela q dobra
  segment AUTO <= o controle do corolla desprogramou, queria levar semana q vem
  segment AUTO <= fazer uma com chip pro palio
  topic nota <= manda um comprovante do serviço pra imobiliaria me reembolsar
  topic nota <= o condominio pediu a nf das copias
  topic nota <= faz um recibinho da abertura de ontem
  topic nota <= emite no cnpj da firma aquela troca
  topic reagendar <= nao vou ta em casa as 14, vem as 17?
  topic reagendar <= passa a instalação pra sabado
  topic reagendar <= a porta nova nao chegou, vamos ter q adiar
  topic reagendar <= da pro rapaz vir um dia antes do combinado
  decline cofres <= esqueci a senha do cofre, vc abre?
  decline cofres <= mexe com caixa forte antiga?
  decline afiação <= amola tesoura ai?
  decline afiação <= tenho 10 alicate de unha sem corte
  decline motor de portão <= o motor da garagem queimou
  decline motor de portão <= vcs deixam portao automatico?
  decline motor de portão <= quero instalar um ppa no basculante
  urgent 1 <= a porta bateu com a chave dentro e a panela no fogo
  urgent 1 <= o carro travou com meu bebe la dentro corre
  urgent 1 <= cheguei agora e estouraram a fechadura, a casa nao fecha
  urgent 1 <= perdi o molho na festa to na calçada sem conseguir entrar
  answer Preço das cópias <= qto ta a simples
  answer Preço das cópias <= a copia fica pronta na hora?
  answer Preço das cópias <= valor da tetra
  answer Preço de fechadura <= qto é a mao de obra da eletronica
  answer Preço de fechadura <= nesses 120 ja vem a peça?
  answer Preço automotivo <= canivete ta saindo a qto
  answer Preço automotivo <= pra codificar precisa levar o carro?
  answer Plantão <= so pra saber, vcs atendem de madrugada?
  answer Plantão <= a noite é mais caro?
  answer Visita <= cobra pra vir olhar?
  answer Visita <= vai em guarulhos
  answer Documentos <= tem q provar q moro no lugar?
  answer Documentos <= contrato de aluguel serve de comprovante pra abrir?
  answer Marcas <= trabalha com intelbras?
  answer Marcas <= posso comprar pela internet e vc so por?
  answer Garantia <= e se eu chegar em casa e nao abrir
  answer Garantia <= o serviço é garantido por qto tempo
  answer Pagamento <= parcela?
  answer Pagamento <= pode ser no pix
  answer Balcão <= é perto da estação?
  answer Balcão <= onde fica a banca
  answer Balcão <= a loja fecha q hrs no sabado
  answer Plantão / answer Balcão <= domingo funciona?
  answer Preço de fechadura / answer Visita <= qto da no total pra vir aqui e mudar o segredo
  unanswered <= qual o preço do olho magico
  unanswered <= atende pela porto seguro?
  unanswered <= a pilha da digital dura qto
  unanswered <= da curso de chaveiro?
  unanswered <= tem chave colorida de time?
  unanswered <= qto custa mola aerea
  unanswered <= a papaiz enferruja na praia?
  unanswered <= compra chave velha por quilo?
  none <= nao precisa mais vir, achei a chave
  none <= o rapaz riscou minha porta toda
  none <= esqueci meu oculos no balcao
  none <= ja chegou a peça q encomendei?
  none <= fiz o pix a mais, devolve a diferença
  none <= to procurando emprego de ajudante
