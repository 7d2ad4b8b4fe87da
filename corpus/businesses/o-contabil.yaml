subjects:
  segment ABERTURA: ["Abertura", "Abertura de empresa e MEI"]
  segment MENSAL: ["Mensal", "Contabilidade mensal, folha de pagamento e troca de contador"]
  segment IRPF: ["Irpf", "Declaração de imposto de renda de pessoa física"]
  topic guias: ["preciso da guia do DAS", "manda o DARF"]
  topic ferias: ["calcular férias de um funcionário", "vou demitir um funcionário"]
  decline advocacia: ["advocacia", "processo trabalhista", "preciso de advogado"]
  decline empréstimo: ["empréstimo"]
knowledge: |
  # Abertura de empresa
  A abertura é gratuita para quem fecha 12 meses de contabilidade. Avulsa, custa R$ 900.
  O CNPJ sai em até 10 dias úteis. As taxas da Junta Comercial são pagas à parte.
  ## Documentos para abrir
  RG, CPF, comprovante de endereço e o IPTU do local.

  # Atendimento
  Atendemos online em todo o Brasil. O escritório fica na Avenida do Comércio, 41, em Goiânia.
  Funcionamos de segunda a sexta, das 8h às 17h.

  # Certificado digital
  Emitimos o e-CNPJ A1 por videochamada, por R$ 210. Ele vale 1 ano.

  # Contrato
  Não há fidelidade nos planos mensais. Basta avisar com 30 dias. O pagamento é por boleto.

  # Imposto de renda
  ## Valor da declaração
  A declaração simples custa R$ 150. Com ações ou cripto, R$ 350.
  ## Malha fina
  Analisamos a pendência e fazemos a retificação por R$ 200.

  # MEI
  Cuidamos do seu MEI por R$ 79 ao mês. O limite de faturamento é de R$ 81 mil ao ano.

  # Honorários
  ## Simples Nacional
  A partir de R$ 320 mensais, com apuração de impostos e pró-labore.
  ## Lucro Presumido
  A partir de R$ 750 mensais.
  ## Folha de pagamento
  Cobramos R$ 45 por funcionário.

  # Troca de contador
  Nós falamos com seu contador atual e buscamos os arquivos. A migração é grátis e leva 15 dias.
messages: |
  segment MENSAL <= preciso de um contador
  segment ABERTURA <= quero abrir um CNPJ
  segment ABERTURA <= vou virar PJ e preciso abrir empresa
  segment ABERTURA <= eu e meu irmão vamos montar uma hamburgueria e precisamos formalizar
  segment MENSAL <= não estou feliz com meu contador e quero mudar
  segment MENSAL <= Prezados, solicito proposta de contabilidade para uma empresa com 8 funcionários.
  segment MENSAL <= preciso de alguém pra fazer a folha dos meus empregados
  segment IRPF <= preciso declarar meu IR
  segment IRPF <= caí na malha fina, me ajuda
  segment IRPF <= quero fazer meu imposto de renda com vocês
  answer Abertura de empresa <= quanto custa pra abrir uma empresa?
  answer Abertura de empresa <= em quanto tempo sai o cnpj
  answer Documentos para abrir <= quais documentos preciso pra abrir empresa?
  answer MEI <= vcs atendem mei?
  answer MEI <= qual o limite do MEI
  answer Simples Nacional <= qual a mensalidade pro simples nacional?
  answer Lucro Presumido <= e pra lucro presumido quanto fica
  answer Folha de pagamento <= cobram por funcionário?
  answer Troca de contador <= como funciona pra trocar de contador?
  answer Valor da declaração <= quanto vcs cobram pra fazer o imposto de renda?
  answer Valor da declaração <= tenho bitcoin e ações, quanto sai a declaração?
  answer Malha fina <= fazem retificação?
  answer Certificado digital <= vocês emitem certificado digital?
  answer Certificado digital <= qual a validade do certificado
  answer Contrato <= tem fidelidade?
  answer Atendimento <= atendem online?
  answer Atendimento <= qual o horário de vocês?
  answer Atendimento <= onde fica o escritório?
  unanswered <= quanto custa pra fechar uma empresa?
  unanswered <= vocês registram marca?
  unanswered <= qual a alíquota do ISS em Anápolis?
  unanswered <= fazem auditoria?
  decline empréstimo <= vcs conseguem empréstimo pra mim?
  decline advocacia <= preciso de um advogado
  topic guias <= me manda o DAS desse mês
  topic ferias <= preciso calcular as férias da minha funcionária
