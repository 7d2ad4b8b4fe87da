name: Roda Livre Aluguel de Carros
segments:
  DIARIA: {description: Aluguel por dia para viagens e passeios}
  APLICATIVO: {description: Aluguel semanal para motoristas de Uber e 99}
  FROTA: {description: Terceirização de frota para empresas}
out_of_scope: [{service: aluguel de motos}]
