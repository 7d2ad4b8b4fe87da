subjects:
  segment DIARIA: ["Diaria", "Aluguel por dia para viagens e passeios"]
  segment APLICATIVO: ["Aplicativo", "Aluguel semanal para motoristas de Uber e 99"]
  segment FROTA: ["Frota", "Terceirização de frota para empresas"]
  decline aluguel de motos: ["aluguel de motos"]
knowledge: |
  # Retirada
  Na loja da Avenida Recife, 3000, ou no aeroporto, todos os dias das 7h às 22h.

  # Regras
  ## Quem pode alugar
  É preciso ter 21 anos e 2 anos de habilitação.
  ## Quilometragem
  É livre nas diárias. Pode sair do estado, mas não do país.
  ## Combustível
  O carro sai com o tanque cheio e deve voltar assim.
  ## Seguro
  Cobre roubo e colisão, com franquia de R$ 2.000.
  ## Multas
  São repassadas ao condutor.

  # Tarifas
  ## Diárias
  Hatch por R$ 119, sedan por R$ 159 e SUV por R$ 229.
  ## Plano para aplicativo
  R$ 590 por semana, com manutenção e IPVA por nossa conta.
  ## Caução
  Bloqueamos R$ 800 no cartão de crédito e liberamos na devolução.
  ## Cadeirinha
  R$ 20 por dia.
messages: |
  segment DIARIA <= preciso de um carro de sexta a domingo pra viajar
  segment DIARIA <= chego de ferias dia 10 e queria alugar por 5 dias
  segment DIARIA <= quero alugar um carro só por um dia
  segment APLICATIVO <= quero rodar de uber, tem carro disponivel?
  segment APLICATIVO <= sou motorista de app e preciso de um carro
  segment FROTA <= precisamos de 8 carros pros nossos vendedores
  segment FROTA <= Gostaria de uma proposta de locação para minha empresa
  answer Diárias <= quanto ta a diaria do suv
  answer Plano para aplicativo <= qual o valor da semana pra uber
  answer Caução <= tem calção?
  answer Caução <= quanto fica bloqueado no cartao
  answer Cadeirinha <= tem cadeirinha de bebe
  answer Quem pode alugar <= tenho 19 anos consigo alugar?
  answer Quem pode alugar <= aceita cnh provisoria?
  answer Quilometragem <= km é livre?
  answer Quilometragem <= posso ir pra outro estado com o carro
  answer Combustível <= tenho q devolver abastecido?
  answer Seguro <= e se eu bater o carro?
  answer Multas <= se tomar multa quem paga
  answer Retirada <= da pra pegar no aeroporto
  answer Retirada <= funciona domingo?
  unanswered <= tem carro eletrico?
  unanswered <= pode levar cachorro no carro
  decline aluguel de motos <= alugam moto?
