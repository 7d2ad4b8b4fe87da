name: Água e Gás São Jorge
segments:
  GAS: {description: Botijão de gás de cozinha}
  AGUA: {description: Galão de água mineral}
  EMPRESAS: {description: Fornecimento mensal para escritórios e restaurantes}
