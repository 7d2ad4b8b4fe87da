subjects:
  segment PRESENTE: ["Buquês e presentes", "Buquês, orquídeas e cestas para alegrar quem você ama", "quero um buquê", "mandar flores de aniversário", "orquídea para presente"]
  segment EVENTOS: ["Flores para eventos", "Decoração floral de casamentos, festas e empresas", "decoração de casamento", "arranjos de mesa", "buquê de noiva"]
  segment LUTO: ["Coroas e condolências", "Homenagens entregues em velórios e cemitérios", "coroa de flores", "arranjo de pêsames", "flores para velório"]
  topic catalogo: ["me manda o catálogo", "quero ver fotos dos modelos"]
  topic rastrear: ["meu pedido já foi entregue?", "as flores já saíram?"]
  decline jardinagem: ["jardinagem", "paisagismo e poda"]
  decline flores artificiais: ["flores artificiais", "arranjo permanente"]
  decline telemensagem: ["telemensagem", "carro de som e serenata"]
knowledge: |
  # Flor de Maio
  ## Rosas e buquês
  Meia dúzia de rosas por R$ 85, a dúzia por R$ 150. Girassóis R$ 95. Flores do campo R$ 70.
  ## Orquídeas
  Phalaenopsis branca, rosa ou amarela, no cachepô, R$ 120.
  ## Coroas
  De 1 m por R$ 350 e de 1,5 m por R$ 590, com faixa escrita inclusa. Ficam prontas em duas horas.
  ## Casamentos e festas
  Projetos a partir de R$ 2.500, com montagem e desmontagem. Reserve com 60 dias.
  ## Complementos
  Chocolates, pelúcias, balões e espumante. O cartão escrito à mão é cortesia.
  ## Entregas
  Taxa de R$ 15 em toda Londrina e R$ 30 em Cambé. Pedidos até 15h chegam no mesmo dia.
  ## Destinatário ausente
  Deixamos na portaria ou ligamos para você. Nova tentativa paga outra taxa.
  ## Surpresa
  Podemos enviar sem identificar o remetente e nunca revelamos quem mandou.
  ## Cuidados
  Troque a água do buquê todo dia e corte as hastes: dura até uma semana. Orquídea pede rega semanal e sombra clara.
  ## Pagamento
  Pix ou link de cartão, sempre antecipado.
  ## Nossa loja
  Av. Higienópolis, 640. De segunda a sábado das 8h às 19h, domingo até 12h.
messages: |
  segment PRESENTE <= pisei na bola com a patroa preciso de umas rosas
  segment PRESENTE <= minha mae faz 70 amanha queria mandar algo bonito
  segment PRESENTE <= quero girassol de vdd, nada de artificial, pra minha namorada
  segment PRESENTE <= faço 10 anos de casamento e quero mandar um buque pra ela
  segment PRESENTE <= amiga ganhou nenem, manda um vasinho na maternidade
  segment PRESENTE <= sem serenata kkk so um ramalhete no serviço dela
  segment PRESENTE <= ve uma cesta com flor e bombom pra professora
  segment EVENTOS <= caso em outubro e queria orçar igreja e salao
  segment EVENTOS <= preciso de 20 centros de mesa pros 15 anos da minha filha
  segment EVENTOS <= vai ter jantar da firma e queremos enfeitar o palco
  segment EVENTOS <= a cerimonia vai ser num jardim, quero um arco florido
  segment EVENTOS <= quero o buque pra eu entrar na igreja e as lapelas dos padrinhos
  segment EVENTOS <= ornamentar um batizado pra 50 pessoas
  segment LUTO <= faleceu o pai de um colega, queremos mandar em nome da equipe
  segment LUTO <= preciso de uma coroa na capela 3 o enterro é as 16
  segment LUTO <= minha vizinha perdeu o marido queria enviar lirios com meus sentimentos
  segment LUTO <= quero algo pra por no tumulo da minha vó
  segment LUTO <= homenagem pro sepultamento do meu tio com saudades eternas
  topic catalogo <= tem foto do q vcs tem?
  topic catalogo <= me mostra as opções
  topic catalogo <= passa o link com os arranjos
  topic catalogo <= tem um pdf pra eu escolher
  topic rastrear <= ela ja recebeu?
  topic rastrear <= comprei de manha, o motoboy ta a caminho?
  topic rastrear <= confirma se a coroa chegou la
  topic rastrear <= nada do meu buque ate agora
  decline jardinagem <= vcs cortam grama?
  decline jardinagem <= queria alguem pra refazer os canteiros de casa
  decline jardinagem <= preciso podar minhas roseiras
  decline flores artificiais <= tem orquidea de plastico?
  decline flores artificiais <= quero um vaso daquelas de silicone q nao morre
  decline telemensagem <= fazem loucura de amor com carro e locutor?
  decline telemensagem <= queria um violeiro cantando na porta dela
  answer Rosas e buquês <= qto ta 12 rosas
  answer Rosas e buquês <= qual o buque mais baratinho
  answer Orquídeas <= q cores tem a falenopsis
  answer Orquídeas <= a orquidea ja vem com vaso?
  answer Coroas <= a faixa com os dizeres paga separado?
  answer Coroas <= quais os tamanhos de coroa
  answer Casamentos e festas <= com qta antecedencia tem q fechar a decoração
  answer Casamentos e festas <= dps da festa vcs recolhem tudo?
  answer Complementos <= da pra ir um ursinho junto?
  answer Complementos <= cobra pelo bilhetinho?
  answer Entregas <= qto é o frete pra cambe
  answer Entregas <= ate q horas da pra pedir pra ser entregue hj
  answer Destinatário ausente <= e se ela nao tiver em casa
  answer Destinatário ausente <= se precisar voltar outra hora cobra de novo?
  answer Surpresa <= pode ser anonimo?
  answer Surpresa <= se ela ligar ai vcs contam q fui eu?
  answer Cuidados <= como faço pra nao murchar
  answer Cuidados <= molho a orquidea qts vezes
  answer Pagamento <= posso acertar na hora q entregar?
  answer Pagamento <= aceita cartao
  answer Nossa loja <= abrem domingo?
  answer Nossa loja <= qual endereço pra eu passar ai
  answer Rosas e buquês / answer Orquídeas <= oq tem ate uns 120 reais
  answer Rosas e buquês / answer Entregas <= meia duzia com a taxa da quanto
  unanswered <= qual o valor da tulipa
  unanswered <= lirio faz mal pra gato?
  unanswered <= as rosas sao colombianas?
  unanswered <= tem curso de arranjo?
  unanswered <= o chocolate é sem lactose?
  unanswered <= vende adubo?
  unanswered <= oq significa rosa amarela
  unanswered <= a loja tem estacionamento
  none <= cancela o pedido, terminamos
  none <= as flores vieram murchas q decepção
  none <= sou produtor de holambra e quero fornecer
  none <= preciso da nota fiscal
  none <= escrevi o nome errado no cartao, corrige pra thais
  none <= quero trabalhar de entregador ai
