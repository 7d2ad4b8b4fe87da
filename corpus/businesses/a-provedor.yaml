subjects:
  segment RESIDENCIAL: ["Internet residencial", "Fibra óptica para casa ou apartamento, cliente novo", "quero contratar internet", "quero instalar fibra em casa", "quero assinar um plano"]
  segment EMPRESA: ["Link empresarial", "Internet para comércio e escritório, com IP fixo", "internet para minha empresa", "preciso de link dedicado", "quero um plano no CNPJ"]
  segment UPGRADE: ["Aumento de velocidade", "Quem já é cliente e quer um plano maior", "quero aumentar meu plano", "fazer upgrade", "quero mais velocidade"]
  topic segunda_via: ["segunda via do boleto", "me manda a fatura"]
  topic mudanca_endereco: ["vou mudar de endereço", "transferir a internet para outra casa"]
  topic curriculo: ["quero enviar meu currículo", "tem vaga de emprego?"]
  decline TV por assinatura: ["TV por assinatura", "quero pacote de canais"]
  decline chip de celular: ["chip de celular", "vocês têm plano móvel?"]
  decline conserto de computador: ["conserto de computador", "formatar notebook"]
  urgent 1: ["cabo caído na rua", "o equipamento está soltando fumaça"]
  notice 1: ["estou sem internet", "a internet caiu no bairro?"]
knowledge: |
  # Vale Fibra
  ## Planos e preços
  300 mega por R$ 79,90, 500 mega por R$ 99,90 e 800 mega por R$ 129,90 ao mês. Sem franquia de dados.
  ## Cobertura
  Atendemos Centro, Vila Nova, São Judas e Jardim Europa. Ainda não chegamos à zona rural.
  ## Instalação
  Gratuita, em até 3 dias úteis. Leva umas duas horas e precisa de um maior de idade no local.
  ## Fidelidade
  Contrato de 12 meses. Saindo antes, a multa é de R$ 25 por mês restante.
  ## Roteador
  Wi-Fi 6, redes 2.4 e 5 GHz, em comodato. Deve ser devolvido no fim do contrato.
  ## Senha do Wi-Fi
  Troque o nome e a senha da rede no aplicativo Vale Fibra, menu Minha Rede.
  ## Pagamento
  Boleto, Pix ou cartão recorrente. Vencimento nos dias 5, 10 ou 20.
  ## Atraso e bloqueio
  Com 15 dias de atraso o sinal é suspenso. Volta em até 1 hora após o Pix ou 2 dias úteis após o boleto.
  ## Indique um amigo
  Cada indicado que instalar vale uma mensalidade grátis.
  ## Atendimento
  Loja na Rua Bahia, 210, de segunda a sexta das 8h às 18h. Suporte todos os dias até as 22h.
messages: |
  segment RESIDENCIAL <= boa tarde queria por net aqui no meu ape
  segment RESIDENCIAL <= cansei da minha operadora vive caindo, quero passar pra vcs
  segment RESIDENCIAL <= quero so a internet sem tv
  segment RESIDENCIAL <= acabei de mudar pra cidade e ainda nao tenho provedor, bora fechar
  segment RESIDENCIAL <= minha mae mora sozinha e so usa os dados do chip, queria botar wifi pra ela
  segment RESIDENCIAL <= vi o panfleto e vou querer o de 300
  segment RESIDENCIAL <= como faso pra virar cliente, é pra minha kitnet
  segment EMPRESA <= to abrindo uma padaria e preciso de conexao pro caixa e pras maquininhas
  segment EMPRESA <= gostaria de uma proposta pra um escritorio com 25 maquinas
  segment EMPRESA <= preciso contratar ip fixo pro servidor da firma
  segment EMPRESA <= tenho uma loja de conserto de computador e quero por a fibra de vcs la
  segment EMPRESA <= nossa clinica nao pode ficar sem internet, queremos um segundo link de reserva
  segment EMPRESA <= queria assinar como pessoa juridica
  segment UPGRADE <= tenho o de 300 e quero ir pro de 800
  segment UPGRADE <= meus filho joga o dia todo e ja nao da conta, sobe meu pacote ai
  segment UPGRADE <= da pra colocar mais mega na minha?
  segment UPGRADE <= comprei uma tv 4k entao quero trocar meu plano por um mais forte
  segment UPGRADE <= ja sou assinante, me passa pro mais rapido q tiver
  topic segunda_via <= perdi o papel de pagar desse mes
  topic segunda_via <= manda o codigo de barras pfv
  topic segunda_via <= a conta de marco nao chegou no meu email
  topic mudanca_endereco <= aluguei outra casa e queria levar a net junto
  topic mudanca_endereco <= saio desse ap dia 20, tem q religar no novo
  topic mudanca_endereco <= preciso passar meu ponto pra rua goias onde vou morar
  topic curriculo <= sou instalador de fibra com nr35, tao contratando?
  topic curriculo <= queria trabalhar ai no atendimento
  decline TV por assinatura <= vcs tem canal de futebol tipo premiere?
  decline TV por assinatura <= quero por tv a cabo na sala
  decline TV por assinatura <= trabalham com aqueles aparelho de canais fechados
  decline chip de celular <= queria uma linha com 5g pra usar na rua
  decline chip de celular <= faz portabilidade do meu cel da tim?
  decline conserto de computador <= meu pc nao liga vcs arruma?
  decline conserto de computador <= preciso de alguem pra tirar virus do note
  urgent 1 <= caminhao arrancou o fio de vcs e ta pendurado na altura do pescoço dos motoqueiro
  urgent 1 <= a caixinha do poste ta pegando fogo
  urgent 1 <= o modem estourou ta um cheiro de queimado e saindo faisca
  urgent 1 <= tem fiação de vcs no chao na frente da escola, uma criança ja se enroscou
  notice 1 <= to sem net desde cedo
  notice 1 <= luz los vermelha piscando aqui e no vizinho tbm
  notice 1 <= deu pau geral ai? nada carrega
  notice 1 <= alguma previsao de voltar o sinal na vila nova
  answer Planos e preços <= qto ta o de 500
  answer Planos e preços <= tem limite de gigas no mes?
  answer Planos e preços <= qual a mensalidade mais em conta
  answer Cobertura <= chega no sao judas?
  answer Cobertura <= o cabo de vcs passa em sitio
  answer Cobertura <= quais bairros vcs pegam
  answer Instalação <= paga alguma coisa pro tecnico vir ligar a primeira vez?
  answer Instalação <= depois q assina demora qts dias pra colocarem
  answer Instalação <= meu filho de 15 pode receber o instalador?
  answer Fidelidade <= fico preso por quanto tempo
  answer Fidelidade <= se eu sair com 6 meses pago algo?
  answer Roteador <= o aparelho fica pra mim ou é emprestado
  answer Roteador <= o modem pega rede 5g?
  answer Senha do Wi-Fi <= vizinho descobriu minha senha como mudo
  answer Senha do Wi-Fi <= onde altera o nome q aparece da rede
  answer Pagamento <= so tem boleto ou da pra deixar no credito
  answer Pagamento <= quais datas posso escolher pra fatura vencer
  answer Atraso e bloqueio <= com quantos dias devendo fico sem internet?
  answer Atraso e bloqueio <= pagando no pix libera em qto tempo
  answer Indique um amigo <= ganho algo se meu cunhado assinar por minha causa
  answer Atendimento <= qual o endereço de vcs
  answer Atendimento <= domingo tem alguem no suporte?
  answer Fidelidade / answer Roteador <= o que acontece quando encerra o contrato
  answer Planos e preços / answer Instalação <= quais os custos pra ter a fibra
  unanswered <= qto custa um segundo roteador pro andar de cima
  unanswered <= qual a velocidade de upload
  unanswered <= a rede tem ipv6?
  unanswered <= aposentado tem desconto no plano?
  unanswered <= fazem consulta no serasa
  unanswered <= quantos ms de ping da no valorant
  unanswered <= posso pausar a assinatura nas ferias?
  unanswered <= a loja tem estacionamento
  none <= quero cancelar meu contrato
  none <= o tecnico furou minha parede toda errada
  none <= ja paguei o boleto segue comprovante
  none <= e o protocolo 5521 ficou como
  none <= parem de me ligar oferecendo coisa
  none <= o rapaz esqueceu um alicate aqui
