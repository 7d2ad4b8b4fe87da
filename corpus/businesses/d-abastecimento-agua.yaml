subjects:
  segment LIGACAO: ["Ligação nova", "Ligação do imóvel à nossa rede, com cavalete e hidrômetro", "quero pedir ligação de água", "preciso de água no meu terreno", "quero instalar um hidrômetro"]
  segment PIPA: ["Caminhão-pipa", "Entrega de água potável para caixas, piscinas, obras e eventos", "quero um caminhão-pipa", "preciso encher a piscina", "água para a minha obra"]
  segment CAIXA: ["Limpeza de reservatório", "Lavagem e desinfecção de caixas e cisternas, com certificado", "quero limpar a caixa d'água", "agendar lavagem da cisterna", "higienizar o reservatório do prédio"]
  topic segunda_via: ["segunda via da conta", "não recebi a fatura"]
  topic titularidade: ["trocar o titular", "passar a conta para o meu nome"]
  topic acordo: ["quero negociar meus débitos", "parcelar contas atrasadas"]
  decline poço artesiano: ["poço artesiano", "perfurar um poço"]
  decline limpeza de fossa: ["limpeza de fossa", "caminhão limpa-fossa"]
  decline galão de água mineral: ["galão de água mineral", "entrega de garrafão de 20 litros"]
  urgent 1: ["estourou um cano na rua", "a água está com cheiro de produto químico e passamos mal"]
  notice 1: ["estou sem água", "faltou água no bairro"]
knowledge: |
  # Águas do Vale Verde
  ## Quando e onde vocês atendem?
  Na Av. das Nascentes, 55, de segunda a sexta, das 8h às 16h.
  ## Como é calculada a tarifa?
  O mínimo é R$ 48 por até 10 m³. Cada m³ a mais custa R$ 6,90.
  ## Quem tem direito à tarifa social?
  Famílias inscritas no CadÚnico pagam metade.
  ## Como posso pagar?
  Pix, lotérica ou débito automático. O vencimento pode ser dia 5, 15 ou 25.
  ## O que acontece se eu atrasar?
  Há multa de 2%. O corte ocorre 30 dias após o aviso. A religação custa R$ 60 e sai em até 24 horas.
  ## O que é preciso para a ligação nova?
  RG, CPF e escritura ou contrato. A taxa é R$ 380 e o prazo é de 10 dias úteis.
  ## Quanto custa o pipa?
  R$ 280 com 5 mil litros e R$ 450 com 10 mil. A mangueira alcança 50 metros.
  ## Quanto custa lavar a caixa?
  R$ 160 até mil litros. Recomendamos repetir a cada seis meses.
  ## Quando é feita a leitura?
  Entre os dias 18 e 22. Sem acesso ao hidrômetro, cobramos pela média.
  ## A água é potável?
  Sim, recebe cloro e flúor e é analisada todos os dias. O aspecto branco é só ar e some em um minuto.
  ## Como descobrir vazamento em casa?
  Feche todas as torneiras e observe o hidrômetro. Se ele girar, há vazamento interno, que é por conta do morador.
messages: |
  segment LIGACAO <= comprei um lote e preciso ligar a agua
  segment LIGACAO <= bom dia quero solicitar o cavalete pra minha casa nova
  segment LIGACAO <= construi nos fundos e quero um relogio separado
  segment LIGACAO <= gostaria de puxar agua da rede pra minha chacara
  segment LIGACAO <= vou abrir um comercio e o ponto nunca teve ligação, quero pedir
  segment LIGACAO <= preciso colocar hidrometro em 3 kitnets
  segment LIGACAO <= quero dar entrada na agua encanada
  segment LIGACAO <= nao quero mais depender do poço, quero ligar na rede de vcs
  segment LIGACAO <= meu terreno é sem agua ainda, queria a primeira instalação
  segment PIPA <= manda um pipa aqui pra mim amanha
  segment PIPA <= queria 10 mil litros pra piscina
  segment PIPA <= preciso de um caminhao de agua na obra
  segment PIPA <= quero abastecer a cisterna do sitio
  segment PIPA <= vamos fazer um rodeio e precisamos de carro pipa os 3 dias
  segment PIPA <= tem como trazer 5000 litros hj a tarde?
  segment PIPA <= gostaria de agendar uma carga de agua pro condominio
  segment PIPA <= meu poço secou quero comprar um caminhao de agua
  segment PIPA <= a caixa ja ta limpa so preciso do caminhao pra encher
  segment CAIXA <= queria marcar pra lavar minha caixa dagua
  segment CAIXA <= minha caixa ta cheia de lodo podem vir limpar?
  segment CAIXA <= sou sindico e preciso higienizar os dois reservatorios
  segment CAIXA <= a vigilancia pediu certificado de limpeza da caixa do restaurante, quero fazer
  segment CAIXA <= faz 3 anos q ninguem lava a cisterna aqui quero agendar
  segment CAIXA <= preciso de desinfecção na caixa da escola
  segment CAIXA <= tem horario sexta pra limpeza de caixa?
  segment CAIXA <= nao é fossa nao, é a caixa de cima da casa q eu quero limpar
  topic segunda_via <= me manda o boleto desse mes
  topic segunda_via <= perdi o talão de agua
  topic segunda_via <= preciso do codigo de barras pra pagar
  topic titularidade <= comprei a casa e a conta ta no nome do antigo dono
  topic titularidade <= quero colocar no nome do inquilino
  topic titularidade <= meu pai faleceu preciso transferir o cadastro pra minha mae
  topic acordo <= to devendo 4 meses queria dividir
  topic acordo <= da pra fazer um acordo da divida?
  decline poço artesiano <= vcs furam poço?
  decline poço artesiano <= queria orçamento de um semi artesiano
  decline limpeza de fossa <= minha fossa encheu podem esvaziar
  decline limpeza de fossa <= tem caminhao q suga fossa?
  decline galão de água mineral <= manda 2 galao de 20
  decline galão de água mineral <= vendem agua mineral?
  decline galão de água mineral <= quero um garrafao pro bebedouro
  urgent 1 <= rompeu a tubulação na avenida ta alagando tudo
  urgent 1 <= um carro bateu no cavalete e ta jorrando agua
  urgent 1 <= agua saindo com cheiro de gasolina meu filho bebeu e ta vomitando
  urgent 1 <= o asfalto ta afundando com o vazamento e entrando agua nas casas
  notice 1 <= nao sai uma gota da torneira desde cedo
  notice 1 <= q horas volta a agua?
  notice 1 <= aqui na rua ta todo mundo sem
  notice 1 <= acabou a agua de novo no jardim europa
  answer Quando e onde vocês atendem? <= qual o endereço do escritorio
  answer Quando e onde vocês atendem? <= fecha q horas
  answer Como é calculada a tarifa? <= qual o valor da taxa minima
  answer Como é calculada a tarifa? <= qto é o metro cubico
  answer Quem tem direito à tarifa social? <= quem recebe bolsa familia paga menos?
  answer Quem tem direito à tarifa social? <= tem desconto pra baixa renda
  answer Como posso pagar? <= aceita pix?
  answer Como posso pagar? <= a fatura pode ser paga na loterica?
  answer Como posso pagar? <= quais as datas de vencimento
  answer O que acontece se eu atrasar? <= com qtos dias de atraso fica sem agua
  answer O que acontece se eu atrasar? <= qto custa pra religar
  answer O que acontece se eu atrasar? <= tem multa se pagar depois?
  answer O que é preciso para a ligação nova? <= quais documentos pra ligação
  answer O que é preciso para a ligação nova? <= demora qtos dias pra instalarem o hidrometro
  answer Quanto custa o pipa? <= qto ta o caminhao de 10 mil
  answer Quanto custa o pipa? <= a mangueira tem qtos metros
  answer Quanto custa lavar a caixa? <= valor da limpeza de caixa de 500 litros
  answer Quanto custa lavar a caixa? <= de qto em qto tempo tem q lavar
  answer Quando é feita a leitura? <= q dia passa o leiturista
  answer Quando é feita a leitura? <= e se nao tiver ninguem em casa pra ler o relogio?
  answer A água é potável? <= pode beber direto da torneira?
  answer A água é potável? <= é normal sair meio branca?
  answer Como descobrir vazamento em casa? <= como faço o teste pra saber se tem vazamento
  answer Como descobrir vazamento em casa? <= cano furado do portao pra dentro quem paga?
  unanswered <= qto custa mudar o cavalete de lugar
  unanswered <= de qual rio vem a agua
  unanswered <= a tarifa vai subir ano q vem?
  unanswered <= vcs tem aplicativo?
  unanswered <= qual o ph da agua
  unanswered <= pode instalar bloqueador de ar?
  unanswered <= escola pode visitar a estação?
  unanswered <= a empresa é da prefeitura?
  none <= o leiturista deixou meu portao aberto
  none <= quero encerrar o fornecimento vou demolir a casa
  none <= meu vizinho fez um gato quero denunciar
  none <= paguei duas vezes quero o dinheiro de volta
  none <= deixaram entulho na minha calçada
  none <= queria deixar meu curriculo
