subjects:
  segment SITES: ["Sites e lojas", "Criação de sites e lojas virtuais", "quero um site", "montar uma loja virtual", "página de vendas", "refazer meu site", "vender pela internet"]
  segment REDES: ["Redes sociais", "Gestão de Instagram e anúncios", "cuidar do meu Instagram", "fazer posts", "anunciar no Google", "tráfego pago", "conseguir mais seguidores"]
  segment MARCA: ["Identidade visual", "Logotipo e identidade visual", "criar um logotipo", "modernizar minha marca", "escolher cores e fontes", "manual da marca", "logo para a empresa"]
  topic fornecedor: ["sou fornecedor e quero apresentar meus serviços"]
  decline desenvolvimento de aplicativos: ["desenvolvimento de aplicativos"]
  decline recuperação de conta hackeada: ["recuperação de conta hackeada", "invadiram meu Instagram"]
knowledge: |
  # Logotipo
  R$ 950, com três propostas e duas rodadas de ajustes. O registro no INPI não está incluso.

  # Pagamento
  Metade no início e metade na entrega, por Pix ou boleto. Emitimos nota fiscal.

  # Redes sociais
  ## Gestão de Instagram
  R$ 1.100 por mês, com 12 posts. O contrato mínimo é de 3 meses.
  ## Anúncios
  A gestão custa R$ 800 por mês. A verba é paga direto à plataforma.
  ## Relatórios
  Enviamos os resultados todo mês.

  # Sites
  ## Site institucional
  A partir de R$ 2.400, com até 5 páginas. Entregamos em 20 dias.
  ## Loja virtual
  A partir de R$ 4.900, com pagamento e frete integrados.
  ## Hospedagem e domínio
  O primeiro ano é por nossa conta. Depois, R$ 480 por ano.
  ## Alterações
  Você mesmo edita textos e fotos, e damos um treinamento.
messages: |
  segment SITES <= sou dentista e preciso de um site pro consultorio
  segment SITES <= queria vender minhas roupas online
  segment SITES <= nosso site ta muito antigo, queremos um novo
  segment REDES <= nao tenho tempo de postar, queria alguem pra cuidar do insta
  segment REDES <= quero fazer anuncio no google pra minha oficina
  segment REDES <= preciso de gestor de trafego
  segment MARCA <= to abrindo uma hamburgueria e preciso da logo
  segment MARCA <= Gostaria de um orçamento de identidade visual.
  answer Site institucional <= quanto custa um site simples
  answer Site institucional <= em quantos dias o site fica pronto
  answer Loja virtual <= valor do ecommerce
  answer Hospedagem e domínio <= o dominio ta incluso?
  answer Alterações <= depois eu consigo mexer no site sozinha?
  answer Gestão de Instagram <= sao quantos posts por mes
  answer Gestão de Instagram <= tem contrato minimo?
  answer Anúncios <= a verba dos anuncios ja ta dentro do valor?
  answer Relatórios <= vcs mandam relatorio?
  answer Logotipo <= qto é a logo
  answer Logotipo <= vcs registram no inpi?
  answer Pagamento <= como funciona o pagamento
  answer Pagamento <= emite nf?
  unanswered <= gravam video pro youtube?
  unanswered <= onde fica o escritorio?
  decline desenvolvimento de aplicativos <= queria criar um aplicativo
  decline recuperação de conta hackeada <= hackearam meu insta, vcs recuperam?
