subjects:
  segment SISTEMA: ["Sistema de gestão", "PDV, estoque, financeiro e emissão de notas para o varejo", "quero contratar o sistema", "agendar uma demonstração", "preciso de um sistema para minha loja"]
  segment AMPLIACAO: ["Ampliação do plano", "Mais usuários, caixas, filiais e módulos para quem já é cliente", "quero adicionar um usuário", "fazer upgrade do plano", "incluir uma filial"]
  segment TREINAMENTO: ["Treinamento", "Aulas ao vivo para a sua equipe usar o sistema", "quero treinar meus funcionários", "agendar treinamento", "aula do módulo financeiro"]
  topic fatura: ["segunda via da mensalidade", "nota fiscal da assinatura"]
  topic senha: ["esqueci minha senha", "meu usuário foi bloqueado"]
  decline criação de sites: ["criação de sites", "fazer um site para minha empresa"]
  decline conserto de computador: ["conserto de computador", "formatar o PC"]
  decline aplicativo sob encomenda: ["aplicativo sob encomenda", "desenvolver um app exclusivo"]
  urgent 1: ["invadiram minha conta", "todos os meus dados foram apagados"]
  notice 1: ["o sistema está fora do ar", "o sistema não carrega"]
knowledge: |
  # CaixaLeve Sistemas
  ## Planos
  Básico: R$ 99 por mês, dois usuários. Pro: R$ 199, cinco usuários. Usuário extra: R$ 25.
  ## Teste grátis
  14 dias, sem informar cartão.
  ## Cobrança e fidelidade
  Boleto, Pix ou cartão. Sem fidelidade nem multa. O anual tem 15% de desconto.
  ## Requisitos
  Roda no navegador em Windows, Mac, tablet e celular. Compatível com impressoras térmicas Epson e Elgin.
  ## Modo offline
  O caixa continua vendendo sem internet e sincroniza depois.
  ## Documentos fiscais
  Emite NF-e e NFC-e sem limite. Exige certificado digital A1.
  ## Integrações
  Mercado Livre, Shopee e iFood, no plano Pro.
  ## Implantação
  Gratuita, em três dias úteis. Importamos produtos e clientes de planilhas ou do sistema anterior.
  ## Como são as aulas
  Por videochamada, R$ 120 a hora, para até oito pessoas. Ficam gravadas.
  ## Suporte
  Chat e telefone, de segunda a sábado, das 8h às 20h, incluído na mensalidade.
  ## Segurança e backup
  Dados criptografados, com cópia automática diária na nuvem.
messages: |
  segment SISTEMA <= tenho um mercadinho e to procurando um programa de caixa
  segment SISTEMA <= queria ver uma demo
  segment SISTEMA <= controlo tudo no caderno e quero informatizar a loja
  segment SISTEMA <= bom dia gostaria de assinar
  segment SISTEMA <= preciso de algo pra controlar estoque e emitir cupom
  segment SISTEMA <= vou inaugurar uma papelaria mes q vem e preciso de pdv
  segment SISTEMA <= meu contador indicou vcs, quero uma proposta
  segment SISTEMA <= tenho interesse no erp
  segment SISTEMA <= o programa do concorrente vive fora do ar, quero mudar pro de vcs
  segment SISTEMA <= site eu ja tenho, quero é o sistema pra loja fisica
  segment AMPLIACAO <= quero passar pro plano pro
  segment AMPLIACAO <= contratei 2 vendedoras preciso de mais acessos
  segment AMPLIACAO <= abrimos outra unidade quero por na mesma conta
  segment AMPLIACAO <= libera mais um caixa pra gente
  segment AMPLIACAO <= queria acrescentar o modulo do ifood no meu plano
  segment AMPLIACAO <= o basico ficou pequeno pra nos quero subir
  segment AMPLIACAO <= preciso comprar mais 3 licenças
  segment AMPLIACAO <= quero um usuario a mais pro gerente ter a senha dele
  segment TREINAMENTO <= queria marcar uma aula pro pessoal do caixa
  segment TREINAMENTO <= entrou funcionaria nova alguem pode ensinar ela?
  segment TREINAMENTO <= preciso de uma capacitação na parte de estoque
  segment TREINAMENTO <= tem horario terça pra treinamento
  segment TREINAMENTO <= a gente usa so metade das funções, queria um curso pra equipe
  segment TREINAMENTO <= quero contratar 2h pra aprender os relatorios
  segment TREINAMENTO <= gostaria de uma reciclagem pros gerentes
  segment TREINAMENTO <= quero uma aula sobre como emitir nota fiscal e boleto
  topic fatura <= manda o boleto desse mes
  topic fatura <= a cobrança venceu ontem preciso de outra
  topic fatura <= meu contador ta pedindo a nf da mensalidade
  topic fatura <= me passa o pix da fatura em aberto
  topic senha <= nao lembro minha senha
  topic senha <= errei 3 vezes e travou meu login
  topic senha <= reseta o acesso da juliana pfv
  topic senha <= nao consigo entrar diz senha incorreta
  decline criação de sites <= vcs fazem site?
  decline criação de sites <= queria uma landing page pra minha marca
  decline conserto de computador <= meu notebook nao liga vcs arrumam?
  decline conserto de computador <= preciso de alguem pra formatar a maquina
  decline conserto de computador <= fazem troca de hd?
  decline aplicativo sob encomenda <= tenho uma ideia de app e queria quem programasse
  decline aplicativo sob encomenda <= qto cobram pra criar um aplicativo tipo uber
  urgent 1 <= fomos hackeados trocaram a chave pix no sistema
  urgent 1 <= sumiram todos os produtos e vendas socorro
  urgent 1 <= ex funcionario ta logado agora apagando tudo
  urgent 1 <= tem alguem estranho emitindo nota no meu cnpj pela minha conta
  notice 1 <= caiu o sistema?
  notice 1 <= ta dando erro 502 em todos os pcs
  notice 1 <= so fica rodando e nao abre
  notice 1 <= tem previsao de voltar? to com fila aqui
  answer Planos <= qual o valor da mensalidade
  answer Planos <= o basico da direito a qtos usuarios
  answer Planos <= qto custa cada acesso a mais
  answer Teste grátis <= da pra experimentar antes de pagar?
  answer Teste grátis <= o teste dura qtos dias
  answer Cobrança e fidelidade <= tem fidelidade?
  answer Cobrança e fidelidade <= pagando o ano todo sai mais barato?
  answer Cobrança e fidelidade <= aceita boleto ou so cartao
  answer Requisitos <= funciona no celular?
  answer Requisitos <= meu computador é mac, roda?
  answer Requisitos <= pega com impressora elgin?
  answer Modo offline <= se um dia a internet cair da pra vender?
  answer Documentos fiscais <= tem limite de notas por mes
  answer Documentos fiscais <= precisa de certificado digital?
  answer Integrações <= conversa com o mercado livre?
  answer Integrações <= integra com shopee
  answer Implantação <= da pra puxar meus produtos do excel
  answer Implantação <= tem taxa de instalação?
  answer Como são as aulas <= o treinamento é online ou presencial
  answer Como são as aulas <= a aula fica gravada?
  answer Suporte <= tem atendimento domingo?
  answer Suporte <= suporte é pago a parte?
  answer Segurança e backup <= faz backup sozinho?
  answer Segurança e backup <= meus dados ficam protegidos contra invasao?
  unanswered <= integra com a amazon?
  unanswered <= qto custa o certificado a1
  unanswered <= tem versao em espanhol?
  unanswered <= calcula folha de pagamento?
  unanswered <= vcs sao de qual cidade
  unanswered <= tem modo escuro?
  unanswered <= ganho algo se indicar um amigo?
  unanswered <= funciona com balança toledo?
  none <= fechei a loja quero cancelar
  none <= nao gostei do layout novo
  none <= sou dev e queria mandar meu cv
  none <= o atendente de ontem foi grosso
  none <= parem de me mandar propaganda
  none <= quero ser revendedor de vcs
