subjects:
  segment planejados: ["Planejados", "Cozinhas, closets e painéis sob medida"]
  segment restauracao: ["Restauracao", "Reforma e restauração de móveis antigos"]
  segment portas: ["Portas", "Portas, janelas e decks de madeira"]
knowledge: |
  # Condições
  Entrada de 40% e o saldo em 10 vezes no cartão ou boleto.

  # Quem somos
  Estamos há 22 anos em Caxias do Sul, na Rua Tronca, 900. Atendemos toda a Serra Gaúcha.
  Veja nossos trabalhos em https://cedro.example/fotos.

  # Materiais
  Usamos MDF de 18 mm e madeira maciça de reflorestamento. As corrediças têm amortecedor.
  Para banheiro e cozinha, usamos chapa resistente à umidade.

  # Depois da montagem
  ## Garantia
  Cinco anos para a estrutura e um ano para ferragens.
  ## Como limpar
  Use pano úmido e sabão neutro. Evite álcool e lustra-móveis.

  # Fabricação
  Entregamos e montamos em 45 dias após a assinatura.

  # Projeto e medição
  Vamos até você tirar as medidas, sem custo. O desenho em 3D fica pronto em 5 dias.

  # Valores
  O metro quadrado de planejado custa a partir de R$ 1.100.
messages: |
  segment planejados <= peguei as chaves do ape e preciso mobiliar tudo
  segment planejados <= queria um guarda roupa embutido
  segment planejados <= painel pra tv de 65
  segment planejados <= fazem armario de cozinha?
  segment planejados <= Solicito orçamento de closet conforme projeto da arquiteta.
  segment restauracao <= tenho uma comoda da minha vó toda descascada
  segment restauracao <= da pra restaurar uma mesa com cupim?
  segment restauracao <= minhas cadeiras tao bambas, queria arrumar
  segment portas <= deck pra area da piscina, uns 20m
  segment portas <= a porta da frente empenou e quero trocar
  answer Materiais <= é mdf ou mdp?
  answer Materiais <= que madeira vcs usam
  answer Materiais <= no banheiro nao estufa com a umidade?
  answer Materiais <= as gavetas tem amortecedor
  answer Projeto e medição <= vcs vem medir?
  answer Projeto e medição <= cobram o projeto?
  answer Projeto e medição <= consigo ver em 3d antes
  answer Fabricação <= qual o prazo de entrega
  answer Fabricação <= a montagem ta inclusa?
  answer Valores <= qual a media do m2
  answer Condições <= quanto tenho q dar de entrada
  answer Condições <= faz no boleto?
  answer Condições <= quais as formas de pagto
  answer Garantia <= qnts anos de garantia
  answer Como limpar <= posso passar alcool no movel?
  answer Quem somos <= tem foto de trabalhos de vcs?
  answer Quem somos <= atendem a serra toda?
  answer Quem somos <= onde é a fabrica
  unanswered <= trabalham com marmore tambem?
  unanswered <= vcs levam os moveis velhos embora?
