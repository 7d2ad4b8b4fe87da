subjects:
  segment RESIDENCIAL: ["Residencial", "Sistema de energia solar para casas", "quero colocar placa solar na minha casa", "quero diminuir a conta de luz de casa"]
  segment EMPRESAS: ["Empresas", "Usinas solares para comércio, indústria e propriedades rurais", "energia solar para minha empresa", "usina no solo para a fazenda"]
  segment MANUTENCAO: ["Manutencao", "Limpeza e manutenção de sistemas já instalados", "preciso limpar os painéis", "meu inversor parou"]
  topic boleto: ["segunda via do boleto"]
  topic indicacao: ["quero indicar um amigo", "programa de indicação"]
  decline aquecedor solar: ["aquecedor solar", "aquecimento de piscina", "boiler"]
  decline energia eólica: ["energia eólica"]
knowledge: |
  # Baterias
  Temos baterias de lítio a partir de R$ 14.000. Elas guardam energia para a noite.

  # Sol do Vale
  ## Onde estamos
  Avenida das Araucárias, 900, em Lajeado.
  ## Cidades atendidas
  Instalamos em Lajeado, Estrela, Teutônia e Encantado.

  # Pagamento
  ## Financiamento
  Financiamos em até 72 meses, sem entrada, por bancos parceiros.
  ## Outras formas de pagamento
  Pix com 5% de desconto ou cartão em 12 vezes.

  # Dúvidas técnicas
  ## Funciona em dia nublado ou de chuva?
  Sim, mas gera menos. À noite você usa os créditos acumulados.
  ## E se faltar luz?
  O sistema desliga por segurança quando a rede cai.
  ## Créditos de energia
  O que sobra vira crédito, válido por 60 meses. Ele pode ir para outro imóvel seu.

  # Garantias
  ## Garantia dos equipamentos
  Os painéis têm 25 anos de garantia. O inversor tem 10 anos.
  ## Granizo e seguro
  As placas resistem a granizo pequeno. O primeiro ano de seguro está incluso.

  # Instalação
  ## Prazo de instalação
  Instalamos em até 30 dias após o contrato. A obra leva 2 dias.
  ## Homologação
  Cuidamos de toda a papelada com a concessionária, sem custo.
  ## Visita técnica
  A visita técnica é gratuita.

  # Kits residenciais
  ## Preço dos kits
  O kit de 4 placas sai por R$ 9.900. O de 8 placas sai por R$ 16.500.
  ## Economia
  A conta de luz cai até 90%. O investimento se paga em cerca de 4 anos.

  # Manutenção
  ## Limpeza dos painéis
  A limpeza custa R$ 20 por placa. Recomendamos uma a cada 6 meses.

  # Aplicativo de monitoramento
  Você acompanha a geração pelo celular, em tempo real. É preciso ter Wi-Fi perto do inversor.
messages: |
  segment RESIDENCIAL <= quero botar energia solar aqui em casa
  segment RESIDENCIAL <= to construindo um sobrado e já queria deixar com placa solar
  segment RESIDENCIAL <= minha conta de luz tá vindo 600 reais, queria um orçamento pra residência
  segment RESIDENCIAL <= Olá, gostaria de uma simulação para minha casa
  segment EMPRESAS <= tenho um mercado e quero reduzir o gasto com energia
  segment EMPRESAS <= precisamos de proposta de usina pra nossa fábrica
  segment EMPRESAS <= qro por placas no aviario da minha fazenda
  segment MANUTENCAO <= minhas placas estão imundas, queria agendar uma limpeza
  segment MANUTENCAO <= o inversor tá apitando e não gera nada
  segment MANUTENCAO <= preciso de manutenção no meu sistema
  answer Preço dos kits <= qnto ta o kit de 8 placas?
  answer Preço dos kits <= qual o valor dos kits
  answer Economia <= quanto vou economizar na conta?
  answer Economia <= em quantos anos o investimento se paga?
  answer Financiamento <= vcs financiam?
  answer Financiamento <= precisa dar entrada no financiamento
  answer Outras formas de pagamento <= no pix tem desconto?
  answer Outras formas de pagamento <= passa cartão?
  answer Prazo de instalação <= demora quanto pra instalar
  answer Homologação <= quem resolve a documentação com a concessionária?
  answer Visita técnica <= a visita de vocês é cobrada?
  answer Garantia dos equipamentos <= qual a garantia do inversor
  answer Garantia dos equipamentos <= Boa noite! Gostaria de saber quantos anos de garantia têm os painéis.
  answer Granizo e seguro <= e se cair granizo quebra?
  answer Funciona em dia nublado ou de chuva? <= gera energia quando ta nublado?
  answer Funciona em dia nublado ou de chuva? <= em dia de chuva funciona
  answer E se faltar luz? <= quando falta luz na rua eu continuo com energia?
  answer Créditos de energia <= posso mandar os créditos pra casa da praia?
  answer Baterias <= vocês tem bateria?
  answer Baterias <= preço da bateira de litio
  answer Limpeza dos painéis <= quanto cobram pra limpar as placas?
  answer Limpeza dos painéis <= de quanto em quanto tempo precisa limpar?
  answer Aplicativo de monitoramento <= tem app pra acompanhar a geração?
  answer Onde estamos <= qual o endereço de vcs
  answer Cidades atendidas <= atendem em Teutônia?
  unanswered <= qual a marca dos painéis?
  unanswered <= quanto custa um carregador de carro elétrico?
  unanswered <= o IPTU aumenta depois?
  unanswered <= vcs aceitam permuta?
  decline aquecedor solar <= queria aquecer minha piscina
  decline aquecedor solar <= vocês instalam aquecedor solar?
  decline energia eólica <= trabalham com eólica?
  topic boleto <= não recebi o boleto desse mês
  topic indicacao <= queria indicar meu cunhado, como funciona a indicação?
