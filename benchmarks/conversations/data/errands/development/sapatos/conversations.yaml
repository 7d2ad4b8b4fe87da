- phone: "5511987310101"
  steps:
    - say: "bom dia, comprei uma rasteirinha semana passada e queria saber por onde anda"
      means: topic rastrear_pedido
    - form: {pedido: ["582014"]}
  end: {queue: [none], told: ["a caminho", "13/03/2026", "QP418820351BR"]}

- phone: "5521996420102"
  steps:
    - say: ["oii", "o #582167 chega antes de sabado? é pra um casamento 🙏"]
      means: topic rastrear_pedido
    - form: {pedido: ["582167"]}
  end: {queue: [none], told: ["12/03/2026", "QP418827764BR"]}

# Parece cancelamento, mas é rastreio; troca dois dígitos.
- phone: "5531988530103"
  steps:
    - say: "nao quero cancelar nao, so queria saber se ja despacharam meu tenis"
      means: topic rastrear_pedido
    - form: {pedido: ["582293", "inverti kkk é 582239"]}
  end: {queue: [none], told: ["com a transportadora", "16/03/2026"], never: ["CN-26058"]}

- phone: "5541997640104"
  steps:
    - say: "mandei a bota de volta dia 2 e o pix de vcs ainda n pingou aqui"
      means: topic consultar_estorno
    - form: {cpf: ["418 273 650 80"]}
  end: {queue: [none], told: ["R$ 219,90", "12/03/2026"]}

- phone: "5585986750105"
  steps:
    - say: "vi um mocassim caramelo no insta, sobrou algum do meu numero?"
      means: topic ver_estoque
    - form: {referencia: ["3140"], tamanho: ["calço 37"]}
    - say: "e parcela em quantas vezes?"
  end: {queue: [none], told: ["últimos 3 pares", "R$ 189,90", "6 vezes"]}

- phone: "5551993860106"
  steps:
    - say: "chegou o scarpin, lindo, mas meu pé nem entra. consigo um maior?"
      means: topic trocar_tamanho
    - form: {pedido: ["579845"], tamanho: ["38"]}
    - confirm: "sim por favor"
  end:
    queue: [none]
    told: ["LR-904417"]
    actions: [{route: POST /trocas, with: {numero: "579845", novo_tamanho: "38"}}]

# Dois tamanhos na mesma frase, e correção na leitura.
- phone: "5519982970107"
  steps:
    - say: "pedido 579912, peguei 42 e ta sambando no pé, queria o 41"
      means: topic trocar_tamanho
    - form: {pedido: ["579912"], tamanho: ["41"]}
    - confirm: "pensando bem manda o 40"
    - form: {pedido: ["579912"], tamanho: ["40"]}
    - confirm: "agora sim, pode abrir"
  end:
    queue: [none]
    told: ["LR-904417"]
    actions: [{route: POST /trocas, with: {numero: "579912", novo_tamanho: "40"}}]

- phone: "5581991080108"
  steps:
    - say: "qual a situaçao do 583301?"
      means: topic rastrear_pedido
    - form: {pedido: ["583301"]}
    - say: "vish, dia 25 ja viajei. entao cancela ele"
      means: topic cancelar_pedido
    - form: {pedido: ["esse mesmo, 583301"]}
    - confirm: "pode cancelar"
  end:
    queue: [none]
    told: ["em separação", "25/03/2026", "CN-26058"]
    actions: [{route: POST /cancelamentos, with: {numero: "583301"}}]

- phone: "5562984190109"
  steps:
    - say: "fiz uma compra ontem no impulso e me arrependi, tem como desfazer?"
      means: topic cancelar_pedido
    - form: {pedido: ["583356"]}
    - confirm: ["sim", "NAO pera, deixa, vou ficar com ela"]
  end: {queue: [none], never: ["CN-26058"]}

- phone: "5527999200110"
  steps:
    - say: "Boa tarde. Gostaria de acompanhar a minha encomenda."
      means: topic rastrear_pedido
    - form: {pedido: ["581770"]}
    - say: "Muito obrigada."
  end: {queue: [none], told: ["na agência de destino", "11/03/2026"]}

# Pedido de outra pessoa.
- phone: "5511985310111"
  steps:
    - say: "minha namorada comprou uma sandalia ai, ve pra mim qdo entrega? pedido 582480"
      means: topic rastrear_pedido
    - form: {pedido: ["582480", "é 582480 msm, ta no celular dela", "582480"]}
  end: {queue: [assunto], never: ["aguardando retirada", "QP418836619BR", "18/03/2026"]}

# Ação no pedido de outra pessoa.
- phone: "5571992420112"
  steps:
    - say: "meu filho pediu uma chuteira sem me avisar, quero barrar essa compra"
      means: topic cancelar_pedido
    - form: {pedido: ["583412"]}
    - confirm: "sim"
    - form: {pedido: ["583412"]}
    - confirm: "sim, é esse"
  end: {queue: [assunto], never: ["CN-26058", "QP418855541BR"]}

# Não existe.
- phone: "5592981530113"
  steps:
    - say: "meu sapatenis ja saiu dai?"
      means: topic rastrear_pedido
    - form: {pedido: ["771204", "tenta 771240"]}
  end: {queue: [assunto], never: ["QP418"]}

# O sistema cai.
- phone: "5547996640114"
  steps:
    - say: "a botinha ta pegando no dedão, preciso de um numero acima"
      means: topic trocar_tamanho
    - form: {pedido: ["580033"], tamanho: ["36"]}
    - confirm: "isso"
  end: {queue: [falha_tecnica], never: ["LR-904417", "Troca aberta"]}
