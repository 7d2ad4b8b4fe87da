subjects:
  segment BOX: ["Alugar um box", "Box para guardar móveis, caixas e estoque", "preciso guardar meus móveis", "quero alugar um box"]
  segment MUDANCAS: ["Fazer mudança", "Mudanças com caminhão e ajudantes", "orçamento de mudança", "levar minhas coisas para outro apartamento"]
  segment ARQUIVO: ["Guardar documentos", "Guarda e digitalização de documentos de empresas", "guardar o arquivo morto do escritório"]
  topic boleto: ["preciso do boleto"]
  topic acesso: ["perdi a chave do cadeado", "esqueci a senha do portão"]
  decline guarda de veículos: ["guarda de veículos", "guardar meu carro", "vaga para moto"]
  decline mudança internacional: ["mudança internacional"]
knowledge: |
  # Acesso ao box
  Clientes entram 24 horas, com biometria. Você pode autorizar mais duas pessoas.

  # Boxes
  ## Tamanhos e preços
  Pequeno (2 m²): R$ 190 por mês. Médio (6 m²): R$ 390. Grande (12 m²): R$ 690.
  ## O que cabe
  O médio comporta um apartamento de um quarto. O grande, um de três quartos.

  # Contrato
  ## Tempo mínimo
  O mínimo é de 1 mês. Depois, basta avisar a saída com 10 dias.
  ## Fiador e caução
  Não pedimos fiador nem caução.
  ## Documentos
  RG, CPF e comprovante de endereço.

  # Digitalização
  Custa R$ 0,15 por página.

  # Embalagens
  Vendemos caixas de papelão por R$ 12, além de fita e plástico bolha.

  # Mudanças
  ## Preço da mudança
  Dentro da cidade, a partir de R$ 650, com dois ajudantes.
  ## Montagem de móveis
  Desmontamos e montamos por R$ 80 a peça.
  ## Içamento
  O que não passa na escada sobe pela janela, por R$ 300.

  # Itens proibidos
  Não é permitido guardar alimentos, inflamáveis, armas, plantas ou animais.

  # Proteção
  ## Segurança
  Há câmeras, alarme e vigia. Só você tem a chave.
  ## Seguro
  O seguro contra incêndio e roubo cobre até R$ 20.000.
  ## Umidade e pragas
  O galpão é ventilado e dedetizado todo mês.

  # Unidade
  ## Localização
  Avenida dos Armazéns, 2000, perto do anel viário.
  ## Pagamento
  Boleto ou cartão, todo mês. O primeiro mês tem 50% de desconto.
messages: |
  segment BOX <= vou morar fora 6 meses e preciso deixar meus moveis em algum lugar
  segment BOX <= to sem espaço pro estoque da minha lojinha
  segment BOX <= qro aluga um box
  segment BOX <= vou reformar e preciso guardar sofá, cama e geladeira
  segment MUDANCAS <= vou me mudar dia 15 e preciso de caminhão
  segment MUDANCAS <= preciso de um carreto
  segment MUDANCAS <= Solicito orçamento para mudança de um apartamento de 2 quartos
  segment ARQUIVO <= temos 10 anos de papelada no escritório e queremos digitalizar
  segment ARQUIVO <= preciso armazenar prontuários antigos da clínica
  answer Tamanhos e preços <= quanto custa o box pequeno?
  answer Tamanhos e preços <= quais os tamanhos?
  answer Tamanhos e preços <= qual o valor mensal do box
  answer O que cabe <= o que cabe no box médio?
  answer Tempo mínimo <= tem fidelidade?
  answer Tempo mínimo <= posso ficar só um mês?
  answer Fiador e caução <= precisa de fiador
  answer Fiador e caução <= tem que deixar caução?
  answer Documentos <= que documentos pedem pro contrato?
  answer Acesso ao box <= posso acessar o box de madrugada?
  answer Acesso ao box <= minha irmã pode entrar no meu box?
  answer Segurança <= tem câmera?
  answer Seguro <= se pegar fogo tem seguro?
  answer Umidade e pragas <= não pega umidade?
  answer Itens proibidos <= o que é proibido guardar?
  answer Itens proibidos <= pode guardar alimento?
  answer Preço da mudança <= quanto vcs cobram numa mudança?
  answer Montagem de móveis <= vcs desmontam guarda roupa?
  answer Içamento <= fazem içamento de sofá?
  answer Embalagens <= vendem caixa de papelão?
  answer Digitalização <= qual o preço pra digitalizar
  answer Localização <= qual endereço?
  answer Pagamento <= tem alguma promoção?
  unanswered <= tem tomada dentro do box?
  unanswered <= posso usar como endereço fiscal?
  unanswered <= vocês compram móveis usados?
  unanswered <= quanto custa transportar um piano?
  decline guarda de veículos <= queria guardar meu carro por uns meses
  decline mudança internacional <= fazem mudança internacional pra Portugal?
  topic boleto <= boleto de janeiro por favor
  topic acesso <= perdi minha chave
