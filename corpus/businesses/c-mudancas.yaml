subjects:
  segment RESIDENCIAL: ["Mudança residencial", "Levamos sua casa inteira, na cidade ou para outro estado", "orçamento de mudança", "vou mudar de apartamento", "mudança interestadual"]
  segment COMERCIAL: ["Mudança comercial", "Escritórios, lojas e consultórios, sem parar sua operação", "mudar meu escritório", "transferir a loja de ponto", "mudança de empresa"]
  segment CARRETO: ["Carreto", "Poucos itens em veículo pequeno", "levar uma geladeira", "frete de um sofá", "carreto rápido"]
  segment GUARDA: ["Guarda-móveis", "Box fechado no nosso depósito, por mês", "guardar meus móveis", "alugar um box", "armazenar durante a reforma"]
  topic alterar_data: ["mudar a data agendada", "adiar minha mudança"]
  topic avaria: ["um móvel chegou danificado", "sumiu uma caixa"]
  decline veículos: ["transporte de carro", "cegonha para moto ou automóvel"]
  decline internacional: ["mudança internacional", "enviar para o exterior"]
  decline entulho: ["retirada de entulho", "descarte de móveis velhos"]
knowledge: |
  # Transportes Irmãos Vieira
  ## Como calculamos o preço
  Depende do volume, da distância e das escadas. Dentro de Curitiba, um apartamento de dois quartos costuma ficar entre R$ 1.200 e R$ 1.900. Carretos partem de R$ 180.
  ## Vistoria
  É gratuita e sem compromisso, presencial ou por chamada de vídeo.
  ## Embalagem
  Fornecemos caixas, plástico-bolha e cabideiros. Se preferir, nossa equipe embala tudo, inclusive louças, por R$ 400.
  ## Desmontagem e montagem
  Camas, mesas e guarda-roupas comuns estão incluídos. Não mexemos em planejados nem em ar-condicionado.
  ## Içamento
  O que não passa no elevador ou na escada sobe pela sacada, até o 10º andar, a partir de R$ 350.
  ## Seguro
  Toda carga viaja segurada contra acidente e roubo, pelo valor declarado.
  ## O que não vai no caminhão
  Botijão, inflamáveis, joias, dinheiro, animais e passageiros.
  ## Agenda
  Reserve com dez dias. Trabalhamos também aos domingos e feriados, com acréscimo de 20%.
  ## Prazos de viagem
  Sul e Sudeste em até 3 dias, Nordeste em até 10. Carga compartilhada é mais barata e leva até 20.
  ## Nosso depósito
  Boxes a partir de R$ 220 mensais, secos, dedetizados e vigiados. Acesso em horário comercial.
  ## Pagamento
  Sinal de 30% e o restante na descarga, por Pix ou cartão em até 6 vezes.
messages: |
  segment RESIDENCIAL <= peguei a chave do ape novo e preciso levar tudo dia 20
  segment RESIDENCIAL <= fui transferido pra recife, vai a casa toda, 3 quartos
  segment RESIDENCIAL <= o carro eu levo dirigindo, quero cotar so a mobilia da casa pra floripa
  segment RESIDENCIAL <= minha mae vem morar cmg e temos q trazer todas as coisas dela
  segment RESIDENCIAL <= dono pediu o imovel, preciso de caminhao e ajudante ate o fim do mes
  segment COMERCIAL <= vamos trocar de sede, sao 25 estações de trabalho
  segment COMERCIAL <= meu salao vai pra outra rua, tem lavatorio espelho e cadeiras
  segment COMERCIAL <= somos uma agencia de turismo internacional e vamos mudar de predio no centro
  segment COMERCIAL <= preciso levar prateleira e estoque da farmacia pro ponto novo
  segment CARRETO <= comprei uma maquina de lavar na olx, busca pra mim
  segment CARRETO <= é so uma cama e 4 caixa pro bairro do lado
  segment CARRETO <= nao é descarte, quero levar um sofa velho pra casa da minha irma
  segment CARRETO <= preciso de um fretinho hj a tarde
  segment CARRETO <= nao chega a ser mudança, so um fogao e uma mesa
  segment GUARDA <= vou passar um ano no exterior e preciso deixar minhas coisas em algum lugar
  segment GUARDA <= vendi a casa e a nova atrasou, quero estocar tudo 3 meses
  segment GUARDA <= procuro um espaço tipo self storage
  segment GUARDA <= a casa ta em obra cheia de entulho, queria deixar a mobilia com vcs ate acabar
  topic alterar_data <= o pintor atrasou, joga a minha pra outra semana
  topic alterar_data <= condominio nao liberou sabado, troca pra segunda
  topic alterar_data <= da pra antecipar do dia 15 pro 12?
  topic alterar_data <= ja fechei com vcs mas preciso de outro dia
  topic avaria <= liguei a tv e a tela ta trincada
  topic avaria <= amassaram a porta da minha geladeira
  topic avaria <= nao acho o volume das panelas, nao desceu do caminhao
  topic avaria <= a mesa veio sem um pe, quero ressarcimento
  decline veículos <= levam meu corolla pra salvador?
  decline veículos <= preciso despachar uma moto
  decline internacional <= vou morar em portugal, fazem container?
  decline internacional <= quero mandar minha mudança pro paraguai
  decline entulho <= vcs recolhem resto de obra?
  decline entulho <= tenho um colchao podre pra jogar fora
  decline entulho <= preciso de caçamba
  answer Como calculamos o preço <= cobram por km ou por quantidade de coisa
  answer Como calculamos o preço <= predio sem elevador encarece?
  answer Vistoria <= paga pra virem avaliar?
  answer Vistoria <= posso mostrar as coisas por video?
  answer Embalagem <= tenho q arrumar papelao ou vcs dao
  answer Embalagem <= qto fica pra vcs empacotarem tudo
  answer Desmontagem e montagem <= deixam o roupeiro montado la?
  answer Desmontagem e montagem <= tiram o split da parede?
  answer Içamento <= e se o sofa nao couber no elevador
  answer Içamento <= sobem pela janela ate q andar
  answer Seguro <= se roubarem o caminhao eu perco tudo?
  answer Seguro <= a carga tem cobertura?
  answer O que não vai no caminhão <= posso ir de carona na cabine
  answer O que não vai no caminhão <= o bujao de gas pode ir?
  answer Agenda <= qto tempo antes tem q reservar a data
  answer Agenda <= feriado é mais caro?
  answer Prazos de viagem <= pra bahia chega em qts dias
  answer Prazos de viagem <= tem aproveitamento de carga com outra pessoa?
  answer Nosso depósito <= la no box nao mofa?
  answer Nosso depósito <= posso entrar pra pegar algo q ta guardado?
  answer Pagamento <= tem q dar entrada?
  answer Pagamento <= divide em qtas
  answer Como calculamos o preço / answer Prazos de viagem <= oq faz ficar mais barato
  answer Embalagem / answer Desmontagem e montagem <= oq ta incluso no serviço
  unanswered <= qual a altura do caminhao
  unanswered <= tenho q dar almoço pros ajudantes?
  unanswered <= qto custa faxina pos mudança
  unanswered <= qual o registro antt de vcs
  unanswered <= espero qtas horas pra ligar a geladeira
  unanswered <= qual o nome da seguradora
  unanswered <= estudante tem desconto?
  unanswered <= ha qts anos a empresa existe
  none <= nao vou mais mudar, cancela
  none <= onde ta o caminhao com minhas coisas
  none <= tenho um bau 3/4 e queria agregar
  none <= manda a nota fiscal pro meu rh
  none <= ficaram 2 cobertor de vcs aqui
  none <= o motorista de vcs me fechou no transito
