subjects: {}
knowledge: |
  # Certifica Já
  ## O que é um certificado digital?
  É a sua identidade eletrônica. Com ele você assina documentos e entra em sistemas do governo com validade jurídica. Há o modelo A1, em arquivo, e o A3, em token ou cartão.
  ## Qual a diferença entre o certificado A1 e o certificado A3?
  O A1 é um arquivo instalado no computador e dura um ano. O A3 fica em um token ou cartão e dura até três anos.
  ## Quanto custa o certificado de pessoa física?
  O A1 custa R$ 139, e o A3 com token, R$ 329.
  ## Quanto custa o certificado de pessoa jurídica?
  O A1 custa R$ 209, e o A3 com token, R$ 419.
  ## Quais documentos são necessários para emitir o certificado de pessoa física?
  Documento com foto e CPF.
  ## Quais documentos são necessários para emitir o certificado de pessoa jurídica?
  Contrato social, cartão do CNPJ e documento com foto do representante legal. Condomínios levam também a ata de eleição do síndico.
  ## Quem pode ser o titular do certificado de pessoa jurídica?
  O representante legal que consta na Receita Federal.
  ## Posso emitir o certificado por procuração?
  O de pessoa física, não. O de pessoa jurídica, só com procuração pública de até 90 dias.
  ## Posso emitir o certificado por videoconferência?
  Sim, se você tem CNH ou já emitiu um certificado com biometria.
  ## Quanto tempo demora a emissão do certificado?
  Cerca de 20 minutos. O certificado é liberado no mesmo dia.
  ## Como instalo o certificado A1 no computador?
  Abra o link que enviamos por e-mail, digite o código de emissão e crie uma senha. Guarde uma cópia do arquivo.
  ## Posso instalar o certificado A1 em mais de um computador?
  Sim, em quantos quiser, usando a cópia de segurança.
  ## Formatei o computador e perdi o certificado A1. É possível recuperá-lo?
  Só com a sua cópia de segurança. Não guardamos o arquivo, e sem ela é preciso emitir outro.
  ## Esqueci a senha do token. Como desbloqueio?
  Use a senha PUK no programa do token. Após três erros da PUK, o certificado é perdido.
  ## Como altero a senha do token?
  No programa do token, escolha Alterar PIN e informe a senha atual.
  ## Como renovo o certificado?
  Pelo site, com o certificado atual ainda válido, sem nova validação.
  ## Quando posso renovar o certificado?
  A partir de 60 dias antes do vencimento.
  ## Posso renovar um certificado vencido?
  Não. É preciso emitir um novo, com nova validação.
  ## O que é a revogação do certificado?
  É o cancelamento definitivo antes do vencimento.
  ## Em que situações devo revogar o certificado?
  Em caso de perda ou roubo do token, suspeita de uso indevido ou troca do representante legal.
  ## Como revogo o certificado?
  No site, com a senha de revogação, ou em um posto de atendimento.
  ## Como consulto a data de vencimento do certificado?
  No site, em Meus certificados, ou nas propriedades do certificado no computador.
  ## Se a empresa mudar de razão social ou de representante legal, o certificado continua válido?
  Não. Ele deve ser revogado, e um novo precisa ser emitido com os dados atuais.
messages: |
  answer O que é um certificado digital? <= pra q serve certificado digital
  answer O que é um certificado digital? <= Qual é a definição de certificado digital?
  answer Qual a diferença entre o certificado A1 e o certificado A3? <= a1 ou a3 muda o q
  answer Qual a diferença entre o certificado A1 e o certificado A3? <= Em que o certificado A3 difere do A1?
  answer Quanto custa o certificado de pessoa física? <= valor do certificado pra pessoa fisica
  answer Quanto custa o certificado de pessoa física? <= Qual o preço de um certificado digital para pessoa física?
  answer Quanto custa o certificado de pessoa jurídica? <= qto é o certificado pra empresa
  answer Quanto custa o certificado de pessoa jurídica? <= Qual o custo do certificado digital de uma pessoa jurídica?
  answer Quais documentos são necessários para emitir o certificado de pessoa física? <= pessoa fisica leva q documento
  answer Quais documentos são necessários para emitir o certificado de pessoa física? <= Que documentos uma pessoa física apresenta na emissão do certificado?
  answer Quais documentos são necessários para emitir o certificado de pessoa jurídica? <= documentos pra tirar o certificado da empresa
  answer Quais documentos são necessários para emitir o certificado de pessoa jurídica? <= O que a pessoa jurídica precisa apresentar para a emissão do certificado?
  answer Quem pode ser o titular do certificado de pessoa jurídica? <= o certificado da empresa sai no nome de quem
  answer Quem pode ser o titular do certificado de pessoa jurídica? <= Qualquer sócio pode ser titular do certificado da pessoa jurídica?
  answer Posso emitir o certificado por procuração? <= meu contador pode tirar por mim com procuração
  answer Posso emitir o certificado por procuração? <= Um procurador pode fazer a emissão do certificado?
  answer Posso emitir o certificado por videoconferência? <= da pra fazer por video
  answer Posso emitir o certificado por videoconferência? <= A emissão do certificado pode ser feita a distância, por videoconferência?
  answer Quanto tempo demora a emissão do certificado? <= o certificado sai na hora?
  answer Quanto tempo demora a emissão do certificado? <= Em quanto tempo o certificado é emitido?
  answer Como instalo o certificado A1 no computador? <= como q instala o a1
  answer Como instalo o certificado A1 no computador? <= Quais as instruções para a instalação do certificado A1?
  answer Posso instalar o certificado A1 em mais de um computador? <= o a1 funciona em dois pc?
  answer Posso instalar o certificado A1 em mais de um computador? <= O mesmo certificado A1 pode ser usado em vários computadores?
  answer Formatei o computador e perdi o certificado A1. É possível recuperá-lo? <= formataram o pc e o certificado sumiu tem como recuperar
  answer Formatei o computador e perdi o certificado A1. É possível recuperá-lo? <= Há como reaver um certificado A1 apagado na formatação?
  answer Esqueci a senha do token. Como desbloqueio? <= token bloqueou errei a senha
  answer Esqueci a senha do token. Como desbloqueio? <= Como faço o desbloqueio do token se não lembro a senha?
  answer Como altero a senha do token? <= quero saber como troca a senha do token
  answer Como altero a senha do token? <= De que forma posso mudar a senha do meu token?
  answer Como renovo o certificado? <= como faz a renovação
  answer Como renovo o certificado? <= Qual o procedimento para renovar o certificado digital?
  answer Quando posso renovar o certificado? <= com qto tempo antes ja da pra renovar
  answer Quando posso renovar o certificado? <= A partir de que data a renovação do certificado fica disponível?
  answer Posso renovar um certificado vencido? <= meu certificado ja venceu ainda renova?
  answer Posso renovar um certificado vencido? <= Um certificado que expirou pode ser renovado?
  answer O que é a revogação do certificado? <= revogar significa o q
  answer O que é a revogação do certificado? <= Em que consiste revogar um certificado?
  answer Em que situações devo revogar o certificado? <= qdo q precisa revogar
  answer Em que situações devo revogar o certificado? <= Quais os casos em que a revogação do certificado é necessária?
  answer Como revogo o certificado? <= como faço pra revogar
  answer Como revogo o certificado? <= Onde se pede a revogação do certificado?
  answer Como consulto a data de vencimento do certificado? <= como vejo qdo vence meu certificado
  answer Como consulto a data de vencimento do certificado? <= Onde posso verificar o vencimento do certificado?
  answer Se a empresa mudar de razão social ou de representante legal, o certificado continua válido? <= trocamos o nome da empresa, o certificado ainda vale?
  answer Se a empresa mudar de razão social ou de representante legal, o certificado continua válido? <= A alteração do representante legal invalida o certificado da empresa?
  unanswered <= o certificado funciona no iphone?
  unanswered <= Estrangeiro pode emitir certificado?
  unanswered <= quanto custa so o token
  unanswered <= O certificado tem validade fora do Brasil?
  unanswered <= Como assino um PDF com o certificado?
  unanswered <= Menor de idade pode ser titular?
  unanswered <= Posso pagar o certificado no boleto?
  unanswered <= Quantos certificados vocês já emitiram?
  unanswered <= o token é a prova dagua
  unanswered <= Como viro revendedor de certificados?
