subjects:
  segment ABERTURA: ["Abertura de empresa", "Cuidamos de tudo para o seu CNPJ sair, do contrato social ao alvará", "quero abrir uma empresa", "preciso de um CNPJ", "abrir MEI"]
  segment MENSAL: ["Contabilidade mensal", "Impostos, escrituração e folha para empresas que já funcionam", "quero trocar de contador", "proposta de contabilidade para minha loja", "preciso de contador todo mês"]
  segment IRPF: ["Imposto de renda", "Declaração de pessoa física, inclusive atrasada ou retificadora", "fazer meu imposto de renda", "caí na malha fina", "declaração atrasada"]
  topic guias: ["preciso da guia do DAS", "recalcular imposto vencido"]
  topic documentos_contabeis: ["preciso do balanço", "me envia a declaração de faturamento"]
  decline aposentadoria: ["pedido de aposentadoria", "dar entrada em benefício do INSS"]
  decline advocacia: ["serviço de advogado", "entrar com processo"]
  decline registro de marca: ["registro de marca", "patente no INPI"]
  urgent 1: ["tem um fiscal na minha empresa", "recebi intimação com prazo para hoje"]
knowledge: |
  # Moraes Contabilidade
  ## Quanto custa a mensalidade?
  Para MEI, R$ 89. Para empresas do Simples, a partir de R$ 390, mais R$ 40 por empregado. Lucro presumido a partir de R$ 800.
  ## Quanto custa declarar o imposto de renda?
  A declaração simples sai por R$ 150. Com ações, cripto ou venda de imóvel, R$ 320.
  ## Em quanto tempo sai o CNPJ?
  Normalmente de 5 a 10 dias úteis após as assinaturas.
  ## O que separar para a declaração?
  Informes de rendimentos, recibos de saúde e escola, documentos dos bens e a declaração anterior.
  ## Posso usar o endereço de casa?
  Prestadores de serviço geralmente podem, mesmo em apartamento. Também oferecemos endereço fiscal.
  ## Preciso de certificado digital?
  Sim, exceto MEI. Emitimos o A1 por R$ 190, válido por um ano.
  ## Existe fidelidade?
  Não. Pedimos apenas aviso de 30 dias, sem multa.
  ## Como envio o movimento do mês?
  Extratos e notas vão pelo portal do cliente, até o dia 5.
  ## Vocês atendem a distância?
  Sim, em todo o Brasil, por vídeo e com assinatura eletrônica.
  ## Como pago os honorários?
  Boleto ou Pix, com vencimento no dia 10.
  ## Onde e quando atendem?
  Av. Paraná, 900, sala 32, de segunda a sexta, das 8h30 às 17h30.
messages: |
  segment ABERTURA <= me contrataram como pj e ainda n tenho firma
  segment ABERTURA <= eu e meu cunhado vamos montar uma oficina e queremos legalizar
  segment ABERTURA <= vendo marmita em casa quero me formalizar
  segment ABERTURA <= a marca eu ja registrei, falta tirar o cnpj
  segment ABERTURA <= sou advogada e quero constituir minha sociedade unipessoal
  segment ABERTURA <= qro virar microempreendedor
  segment MENSAL <= meu contador sumiu, queria levar a empresa pra vcs
  segment MENSAL <= tenho padaria com 6 funcionario e preciso de alguem pra folha e os impostos
  segment MENSAL <= manda uma proposta pra assumir a escrita da minha clinica
  segment MENSAL <= nao preciso abrir nada, ja tenho ltda, quero so o acompanhamento
  segment MENSAL <= meu contador pediu aposentadoria e to procurando outro escritorio
  segment MENSAL <= quero contratar vcs pra cuidar do fiscal do meu ecommerce
  segment IRPF <= preciso acertar as contas com o leao
  segment IRPF <= faz 3 anos q nao declaro e meu cpf ficou pendente
  segment IRPF <= minha mae recebe aposentadoria e precisa declarar, faz pra ela
  segment IRPF <= esqueci de por um dependente, quero retificar
  segment IRPF <= ganhei um processo ano passado e quero q vcs façam meu ir
  segment IRPF <= minha restituição travou na malha me ajuda
  topic guias <= manda o boleto do simples desse mes
  topic guias <= o darf venceu ontem, atualiza pra mim
  topic guias <= nao achei o fgts pra pagar
  topic guias <= perdi o codigo de barras do inss da firma
  topic documentos_contabeis <= o banco pediu o faturamento dos ultimos 12 meses assinado
  topic documentos_contabeis <= me ve a dre do ano passado
  topic documentos_contabeis <= preciso do balancete pra uma licitação
  topic documentos_contabeis <= envia o balanço patrimonial no meu email
  decline aposentadoria <= tenho 65 anos quero me aposentar
  decline aposentadoria <= vcs dao entrada no loas?
  decline aposentadoria <= queria pedir auxilio doença pro meu marido
  decline advocacia <= quero botar meu ex patrao na justiça
  decline advocacia <= tem adv ai pra fazer divorcio?
  decline registro de marca <= quero patentear o nome da minha loja
  decline registro de marca <= vcs mexem com inpi?
  urgent 1 <= a fiscalização ta aqui na loja pedindo os livros oq eu faço
  urgent 1 <= so vi agora a notificação da receita e vence hj
  urgent 1 <= auditor do trabalho acabou de chegar na obra
  urgent 1 <= o pessoal da sefaz ta querendo lacrar meu deposito agora
  answer Quanto custa a mensalidade? <= qual o honorario pra mei
  answer Quanto custa a mensalidade? <= aumenta mto se eu tiver funcionario?
  answer Quanto custa a mensalidade? <= lucro presumido fica qto por mes
  answer Quanto custa declarar o imposto de renda? <= qto cobram o ir
  answer Quanto custa declarar o imposto de renda? <= quem tem bitcoin paga mais caro pra declarar?
  answer Em quanto tempo sai o CNPJ? <= demora mto pra firma ficar aberta?
  answer Em quanto tempo sai o CNPJ? <= qual o prazo da abertura
  answer O que separar para a declaração? <= q papelada levo pro ir
  answer O que separar para a declaração? <= precisa dos recibo do dentista?
  answer Posso usar o endereço de casa? <= da pra registrar no meu ape?
  answer Posso usar o endereço de casa? <= vcs tem endereço fiscal?
  answer Preciso de certificado digital? <= qto é o ecnpj a1
  answer Preciso de certificado digital? <= o certificado vale por qto tempo
  answer Existe fidelidade? <= se eu quiser sair depois tem multa?
  answer Existe fidelidade? <= fico preso por um ano no contrato?
  answer Como envio o movimento do mês? <= ate q dia mando os extratos
  answer Como envio o movimento do mês? <= por onde eu subo as notas
  answer Vocês atendem a distância? <= sou de manaus, pegam cliente daqui?
  answer Vocês atendem a distância? <= tenho q ir ai assinar?
  answer Como pago os honorários? <= q dia vence o boleto do escritorio
  answer Como pago os honorários? <= aceitam pix
  answer Onde e quando atendem? <= qual o numero da sala
  answer Onde e quando atendem? <= ficam ate q hrs
  answer Vocês atendem a distância? / answer Onde e quando atendem? <= tem escritorio fisico ou é td online
  unanswered <= quanto custa pra dar baixa num cnpj
  unanswered <= qual o teto de faturamento do mei
  unanswered <= quando cai o segundo lote da restituição
  unanswered <= o portal integra com o bling?
  unanswered <= qual o crc do responsavel
  unanswered <= ganho desconto na mensalidade se indicar alguem?
  unanswered <= mei perde o seguro desemprego?
  unanswered <= qual aliquota de icms pra vender pra bahia
  none <= pede pra sandra me ligar
  none <= quero encerrar o contrato com vcs
  none <= tem vaga de estagio? segue meu cv
  none <= ja saiu meu alvara?
  none <= faz 3 dias q ninguem responde meu email
  none <= desmarca a reuniao de amanha
