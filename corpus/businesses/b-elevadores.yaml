subjects:
  segment CONTRATO: ["Contrato de manutenção", "Conservação preventiva mensal para condomínios e empresas", "quero proposta de manutenção", "queremos trocar de conservadora", "cotação de contrato mensal"]
  segment CONSERTO: ["Conserto", "Chamado técnico para defeito, sem passageiro retido", "o elevador está com defeito", "a porta não fecha", "está fazendo barulho"]
  segment MODERNIZACAO: ["Modernização", "Troca de quadro de comando, botoeiras e reforma de cabina", "quero modernizar o elevador", "reformar a cabina", "trocar o comando antigo"]
  topic boleto: ["segunda via do boleto", "enviar a fatura do mês"]
  topic documentos: ["preciso do RIA", "enviar ART e relatórios das visitas"]
  decline escada rolante: ["escada rolante", "atendem esteira rolante?"]
  decline elevador automotivo: ["elevador automotivo", "consertam elevador de oficina?"]
  decline portão: ["portão automático", "arrumam motor de portão?"]
  urgent 1: ["tem gente presa no elevador", "acidente com ferido ou fumaça no elevador"]
  notice 1: ["o elevador parou depois do apagão", "faltou energia no bairro e ele não voltou"]
knowledge: |
  # Vertical Sul Elevadores
  ## Planos
  Básico: R$ 490 mensais por elevador, peças à parte. Integral: R$ 890, peças incluídas, exceto cabos de tração e vandalismo.
  ## Vigência
  12 meses. Rescisão sem multa com aviso de 30 dias. Reajuste anual pelo IPCA.
  ## Visita preventiva
  Mensal, com cerca de uma hora de parada. Inclui lubrificação, ajuste de portas e teste de freio e alarme.
  ## Plantão
  24 horas, todos os dias. Resgate em até 30 minutos, sem custo para contratantes. Demais chamados em até 4 horas.
  ## Atendimento avulso
  Sem contrato, a visita técnica custa R$ 280.
  ## Fabricantes
  Atlas Schindler, Otis, TKE, Sûr e Villares.
  ## Obra de modernização
  De 20 a 30 dias por elevador, um de cada vez. Economia de energia de até 40%. Parcelamento em 24 vezes.
  ## Garantia
  Um ano para peças e dois para quadros de comando.
  ## Responsabilidade técnica
  Registro no CREA, engenheiro mecânico próprio e seguro de responsabilidade civil de R$ 1 milhão.
  ## Mudanças e limpeza
  Use acolchoado, respeite a carga da placa e não calce a porta. Limpe o inox com pano úmido e detergente neutro.
  ## Região
  Porto Alegre, Canoas, Gravataí e Novo Hamburgo.
messages: |
  segment CONTRATO <= assumi como sindico e to cotando empresa pra cuidar dos 2 elevadores
  segment CONTRATO <= a atual so enrola, queremos mudar pra vcs
  segment CONTRATO <= preciso de 3 orçamentos de preventiva pra assembleia, manda o de vcs
  segment CONTRATO <= a escada rolante ja tem quem cuide, quero mensal so pros elevadores
  segment CONTRATO <= predio novo, acaba a cobertura da construtora e precisamos de conservadora
  segment CONTRATO <= quero fechar o integral pra clinica
  segment CONSERTO <= o social ta parando com degrau no 5
  segment CONSERTO <= nao tem ninguem preso mas o de serviço travou no terreo
  segment CONSERTO <= botao do 8 nao funciona manda um tecnico
  segment CONSERTO <= ta dando uns tranco e rangendo qdo sobe
  segment CONSERTO <= nao faltou luz nem nada, a porta so fica abrindo e fechando sozinha
  segment CONSERTO <= o elevador nao desce ate o andar do portao da garagem
  segment CONSERTO <= queimou o ventilador da cabine
  segment MODERNIZACAO <= o nosso é de 1978 de porta de grade, queremos atualizar tudo
  segment MODERNIZACAO <= orçamento pra revestir de inox e por espelho e led
  segment MODERNIZACAO <= queria tirar o painel de rele e botar um eletronico
  segment MODERNIZACAO <= chega de conserto, aprovamos o retrofit
  segment MODERNIZACAO <= queremos botoes novos com braile e aviso de voz
  topic boleto <= nao veio a cobrança de março do ed aurora
  topic boleto <= a mensalidade venceu, atualiza pra eu pagar
  topic boleto <= me passa a linha digitavel
  topic boleto <= sou da administradora, reenvia o boleto do conserto
  topic documentos <= fiscal da prefeitura pediu o relatorio anual de inspeçao
  topic documentos <= manda a art pra renovar o seguro do predio
  topic documentos <= o conselho quer as fichas das ultimas preventivas
  topic documentos <= cade a copia do laudo desse ano
  decline escada rolante <= a escada rolante da galeria parou, vcs vem?
  decline escada rolante <= fazem contrato pra esteira de supermercado
  decline elevador automotivo <= o elevador de carro da minha mecanica nao sobe
  decline elevador automotivo <= vcs revisam elevacar de 2 colunas?
  decline elevador automotivo <= tenho um auto center, preciso de manutençao nas rampas hidraulicas
  decline portão <= aproveita e ve o motor da garagem q nao abre
  decline portão <= mexem com portao basculante?
  urgent 1 <= to trancada aqui dentro entre dois andares
  urgent 1 <= acabou a luz e ficou uma idosa la dentro gritando
  urgent 1 <= a porta prensou o braço de uma criança
  urgent 1 <= saindo fumaça da casa de maquinas corre
  notice 1 <= a luz voltou mas os dois continuam desligados
  notice 1 <= caiu a energia no temporal e ele nao religou, ta vazio
  notice 1 <= aqui no menino deus tb estamos sem elevador desde o blecaute
  notice 1 <= dps da queda de luz de hj ficou morto no terreo
  answer Planos <= qual a diferença do basico pro integral
  answer Planos <= qto fica por mes cada elevador
  answer Planos <= cabo de aço ta coberto?
  answer Vigência <= tem multa pra sair?
  answer Vigência <= o valor do boleto sobe por qual indice
  answer Visita preventiva <= de qto em qto tempo o tecnico passa
  answer Visita preventiva <= fica parado mto tempo na revisao?
  answer Visita preventiva <= o q vcs checam todo mes
  answer Plantão <= atendem domingo de madrugada?
  answer Plantão <= duvida do conselho: se um dia alguem ficar preso vcs chegam em qto tempo
  answer Atendimento avulso <= nao sou cliente, qto cobram pra vir
  answer Atendimento avulso <= precisa ter contrato pra chamar?
  answer Fabricantes <= trabalham com otis
  answer Fabricantes <= sao multimarcas?
  answer Obra de modernização <= na reforma param os dois juntos?
  answer Obra de modernização <= comando novo baixa a conta de luz?
  answer Obra de modernização <= da pra dividir a obra em qtas vezes
  answer Garantia <= peça trocada tem cobertura de qto tempo
  answer Responsabilidade técnica <= vcs tem engenheiro?
  answer Responsabilidade técnica <= a empresa é segurada em caso de acidente?
  answer Mudanças e limpeza <= q produto a faxineira pode passar na cabine
  answer Mudanças e limpeza <= morador vai subir moveis, algum cuidado?
  answer Região <= atendem canoas
  answer Região <= quais cidades vcs cobrem
  unanswered <= qto custa um cabo de traçao novo
  unanswered <= criança pode andar sozinha a partir de q idade
  unanswered <= qual a vida util de um elevador
  unanswered <= é obrigatorio ter camera na cabine?
  unanswered <= q tamanho de gerador segura um elevador num apagao
  unanswered <= tem desconto no plano pra 6 elevadores?
  unanswered <= vcs tem aplicativo pro sindico
  unanswered <= ha qtos anos a empresa existe
  none <= o tecnico sujou o hall todo de graxa
  none <= vamos encerrar o contrato mes q vem
  none <= mudou o sindico, troca o contato ai
  none <= sou eletromecanico e procuro vaga
  none <= a peça q encomendaram ja chegou?
  none <= vendo uniformes e epi, com quem falo
