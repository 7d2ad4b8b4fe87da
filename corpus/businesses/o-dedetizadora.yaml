subjects:
  segment RESIDENCIAL: ["Residencial", "Dedetização de casas e apartamentos", "tem barata na minha cozinha", "quero dedetizar meu apartamento"]
  segment COMERCIAL: ["Comercial", "Controle de pragas para empresas e condomínios, com laudo", "preciso do laudo para a vigilância sanitária", "contrato para restaurante"]
  segment CAIXA_DAGUA: ["Caixa dagua", "Limpeza de caixa d'água e cisterna", "lavar a caixa d'água"]
  decline remoção de abelhas: ["remoção de abelhas", "tirar um enxame", "colmeia no telhado"]
  decline desentupimento: ["desentupimento"]
knowledge: |
  # Área de atendimento
  Atendemos Recife, Olinda e Jaboatão.

  # Limpeza de caixa d'água
  Até 1.000 litros, custa R$ 180 e leva 2 horas. Recomendamos a cada 6 meses.

  # Garantia
  Se a praga voltar em 90 dias, reaplicamos sem custo.

  # Laudo e licenças
  Emitimos certificado aceito pela vigilância sanitária. Temos licença ambiental e biólogo responsável.

  # Pagamento
  Pague ao fim do serviço, por Pix ou cartão em 3 vezes. Emitimos nota fiscal.

  # Preços
  ## Baratas e formigas
  Apartamentos a partir de R$ 190 e casas a partir de R$ 260. Usamos gel sem cheiro.
  ## Ratos
  A desratização custa R$ 280, com iscas lacradas.
  ## Cupins
  O valor depende de vistoria, que é gratuita.

  # Antes e depois
  ## Como preparar o imóvel
  Guarde alimentos e louças. Afaste os móveis da parede.
  ## Limpeza depois do serviço
  Espere 3 dias para passar pano com produto.

  # Segurança
  ## Preciso sair de casa?
  Com gel, não. Com pulverização, fique fora por 4 horas.
  ## Crianças, gestantes e animais
  Devem ficar fora por 24 horas depois da pulverização. Cubra os aquários.
messages: |
  segment RESIDENCIAL <= meu apê tá infestado de formiga
  segment RESIDENCIAL <= achei um escorpião no quarto do meu filho, socorro
  segment RESIDENCIAL <= tem rato no forro da minha casa
  segment RESIDENCIAL <= preciso detetizar minha casa antes de mudar
  segment RESIDENCIAL <= Gostaria de agendar uma dedetização residencial
  segment COMERCIAL <= sou síndica e preciso dedetizar as áreas comuns
  segment COMERCIAL <= a vigilância vem semana que vem na minha lanchonete
  segment COMERCIAL <= preciso de controle de pragas num galpão de 2000m2
  segment CAIXA_DAGUA <= queria limpar a caixa dagua
  segment CAIXA_DAGUA <= a água tá saindo suja, acho que é a cisterna
  answer Baratas e formigas <= quanto custa pra barata em apartamento?
  answer Baratas e formigas <= o gel tem cheiro?
  answer Ratos <= qual o valor da desratização
  answer Ratos <= e pra rato, quanto é?
  answer Cupins <= vcs trabalham com cupim?
  answer Preciso sair de casa? <= tenho que sair de casa?
  answer Preciso sair de casa? <= quanto tempo tem que ficar fora de casa
  answer Crianças, gestantes e animais <= faz mal pra cachorro?
  answer Crianças, gestantes e animais <= minha esposa tá grávida, tem problema?
  answer Crianças, gestantes e animais <= tenho um bebê de 6 meses, é seguro?
  answer Como preparar o imóvel <= precisa guardar as louças?
  answer Como preparar o imóvel <= o que eu tenho que fazer antes de vocês virem?
  answer Limpeza depois do serviço <= quando posso limpar a casa depois?
  answer Garantia <= e se as baratas voltarem?
  answer Garantia <= dão garantia
  answer Laudo e licenças <= vcs fornecem certificado?
  answer Laudo e licenças <= a empresa é licenciada?
  answer Limpeza de caixa d'água <= quanto tá a limpeza da caixa de 1000 litros
  answer Área de atendimento <= vcs vêm em Olinda?
  answer Área de atendimento <= quais cidades vocês atendem?
  answer Pagamento <= como é o pagamento
  answer Pagamento <= emite NF?
  unanswered <= quanto custa pra pombo?
  unanswered <= vendem o veneno separado?
  unanswered <= qual o nome do produto que vocês usam?
  unanswered <= qual o endereço de vocês?
  decline remoção de abelhas <= tem um enxame na minha varanda
  decline desentupimento <= fazem desentupimento de pia?
