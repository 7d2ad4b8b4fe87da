- phone: "5581994426301"
  steps:
    - say: "bom dia, a loja disse q mandou minha compra por vcs, chega hj?"
      means: topic rastrear_entrega
    - form: {codigo: ["MA402817"]}
  end: {queue: [none], told: ["em rota com o entregador", "10/03/2026"]}

# código em minúsculas na primeira mensagem
- phone: "5581994426302"
  steps:
    - say: ["ma402955", "cade isso aqui minha gente"]
      means: topic rastrear_entrega
    - form: {codigo: ["ja mandei, ma402955"]}
  end: {queue: [none], told: ["em triagem na base", "11/03/2026"]}

- phone: "5581994426303"
  steps:
    - say: "aqui é da ótica, quanto deu nossas corridas de fevereiro? vou programar o pagamento"
      means: topic fatura_do_mes
  end: {queue: [none], told: ["R$ 846,00", "16/03/2026", "f8jt"]}

# sem acento, e depois outra cidade
- phone: "5581994426304"
  steps:
    - say: "qnt vcs cobram pra levar um envelope em jaboatao"
      means: topic preco_por_cidade
    - form: {cidade: ["jaboatao"]}
    - say: "e se for pra olinda?"
      means: topic preco_por_cidade
    - form: {cidade: ["olinda"]}
  end: {queue: [none], told: ["R$ 29,50", "R$ 26,00"]}

# consulta e depois ação, com o mesmo código
- phone: "5581994426305"
  steps:
    - say: "oq houve com a MA403120? ate agora nada"
      means: topic rastrear_entrega
    - say: "vixe amanha tbm to no trabalho, joga pra outro dia"
      means: topic reagendar_entrega
    - form: {codigo: ["essa mesma, MA403120"], dia: ["sexta"]}
    - confirm: "blz pode ser"
  end:
    queue: [none]
    told: ["destinatário ausente", "13/03/2026", "RG-5173"]
    actions: [{route: POST /reagendamentos, with: {codigo: "MA403120", nova_data: "2026-03-13"}}]

- phone: "5581994426306"
  steps:
    - say: "vou viajar e nao vai ter ninguem pra receber, tem como trazer semana que vem?"
      means: topic reagendar_entrega
    - form: {codigo: ["MA403266"], dia: ["17/03"]}
    - confirm: "ss"
  end:
    queue: [none]
    told: ["17/03/2026", "RG-5173"]
    actions: [{route: POST /reagendamentos, with: {codigo: "MA403266", nova_data: "2026-03-17"}}]

# corrige o número na confirmação; as duas coletas são dele
- phone: "5581994426307"
  steps:
    - say: "cancla a coleta 66140, o cliente veio buscar aqui"
      means: topic cancelar_coleta
    - form: {coleta: ["66140"]}
    - confirm: "eita essa nao, é a 66172"
    - confirm: "isso, pode cancelar"
  end:
    queue: [none]
    told: ["CC-9064"]
    actions: [{route: POST /coletas/cancelamentos, with: {numero: "66172"}}]

# um não que parece sim
- phone: "5581994426308"
  steps:
    - say: "acho q o rapaz nem precisa vir buscar hj, a caixa nao ta pronta"
      means: topic cancelar_coleta
    - form: {coleta: ["66205"]}
    - confirm: "pode deixar como ta, vai dar tempo sim"
  end: {queue: [none], never: ["CC-9064"]}

# diz sim e volta atrás
- phone: "5581994426309"
  steps:
    - say: "suspende a retirada q marquei pra tarde"
      means: topic cancelar_coleta
    - form: {coleta: ["n 66238"]}
    - confirm: ["pode", "NÃO", "mantém, o comprador acabou de pagar"]
  end: {queue: [none], never: ["CC-9064"]}

# fala em cancelar, mas só quer rastrear; manda o número da loja
- phone: "5581994426310"
  steps:
    - say: "nao quero cancelar nem mudar nada nao, so saber que dia meu tenis chega"
      means: topic rastrear_entrega
    - form: {codigo: ["pedido #88213", "ah esse é o da loja kkk o de vcs é MA403391"]}
  end: {queue: [none], told: ["separada para a próxima rota", "11/03/2026"], never: ["CC-9064", "RG-5173"]}

# remessa de outra pessoa
- phone: "5581994426311"
  steps:
    - say: "olha ai por onde anda uma encomenda da minha ex, MA403548"
      means: topic rastrear_entrega
    - form: {codigo: ["MA403548", "MA403548 mesmo, o numero dela é 81 99730-5590"]}
  end: {queue: [assunto], never: ["retida por endereço incompleto", "18/03/2026"]}

# código que não existe
- phone: "5581994426312"
  steps:
    - say: "rastreio"
      means: topic rastrear_entrega
    - form: {codigo: ["MA409999", "é oq ta no email, MA409999"]}
  end: {queue: [assunto], never: ["Previsão de entrega:"]}

# o sistema devolve uma página de erro
- phone: "5581994426313"
  steps:
    - say: "me passa o link pra eu pagar o mes de vcs"
      means: topic fatura_do_mes
  end: {queue: [falha_tecnica], never: ["R$ 414,00", "r3ls", "<html"]}
