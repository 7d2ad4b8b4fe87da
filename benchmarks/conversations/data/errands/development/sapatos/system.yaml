records:
  pedidos:
    - {numero: "582014", telefone: "5511987310101", comprador: {celular: "(11) 98731-0101"}, status: a caminho, envio: {codigo: QP418820351BR, previsao: "2026-03-13"}}
    - {numero: "582167", telefone: "5521996420102", comprador: {celular: "21996420102"}, status: no centro de distribuição, envio: {codigo: QP418827764BR, previsao: "2026-03-12"}}
    - {numero: "582239", telefone: "5531988530103", comprador: {celular: "+55 31 98853-0103"}, status: com a transportadora, envio: {codigo: QP418831902BR, previsao: "2026-03-16"}}
    - {numero: "579845", telefone: "5551993860106", comprador: {celular: "5551993860106"}, status: entregue, envio: {codigo: QP418700418BR, previsao: "2026-03-06"}}
    - {numero: "579912", telefone: "5519982970107", comprador: {celular: "(19) 98297-0107"}, status: entregue, envio: {codigo: QP418704453BR, previsao: "2026-03-05"}}
    - {numero: "583301", telefone: "5581991080108", comprador: {celular: "(81) 99108-0108"}, status: em separação, envio: {codigo: QP418850127BR, previsao: "2026-03-25"}}
    - {numero: "583356", telefone: "5562984190109", comprador: {celular: "(62) 98419-0109"}, status: em separação, envio: {codigo: QP418852280BR, previsao: "2026-03-23"}}
    - {numero: "581770", telefone: "5527999200110", comprador: {celular: "(27) 99920-0110"}, status: na agência de destino, envio: {codigo: QP418799036BR, previsao: "2026-03-11"}}
    - {numero: "582480", telefone: "5511976549901", comprador: {celular: "(11) 97654-9901"}, status: aguardando retirada, envio: {codigo: QP418836619BR, previsao: "2026-03-18"}}
    - {numero: "583412", telefone: "5571987659902", comprador: {celular: "(71) 98765-9902"}, status: em separação, envio: {codigo: QP418855541BR, previsao: "2026-03-24"}}
    - {numero: "580033", telefone: "5547996640114", comprador: {celular: "(47) 99664-0114"}, status: entregue, envio: {codigo: QP418711875BR, previsao: "2026-03-04"}, fault: down}
  estornos:
    - {cpf: "41827365080", celular: "(41) 99764-0104", valor: 219.9, meio: por Pix, data: "2026-03-12"}
  estoque:
    - {referencia: "3140", tamanho: "37", nome: Mocassim Serena caramelo, situacao: últimos 3 pares, preco: 189.9}
    - {referencia: "3140", tamanho: "38", nome: Mocassim Serena caramelo, situacao: esgotado, preco: 189.9}
routes:
  GET /pedidos/{numero}: {records: pedidos}
  GET /estornos/{cpf}: {records: estornos}
  GET /estoque/{referencia}: {records: estoque}
  POST /trocas: {records: pedidos, reply: {postagem: "LR-904417"}}
  POST /cancelamentos: {records: pedidos, reply: {protocolo: "CN-26058"}}
