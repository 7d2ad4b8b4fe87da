subjects:
  segment COLETA_EM_CASA: ["Coleta em casa", "Coleta domiciliar de sangue", "coleta em domicílio", "minha mãe é acamada", "vir tirar sangue em casa"]
  segment OCUPACIONAL: ["Para empresas", "Exames admissionais, periódicos e demissionais", "exames dos funcionários", "admissional"]
  segment TOXICOLOGICO: ["Toxicológico", "Exame toxicológico para CNH e concursos", "renovar a carteira de caminhão", "exame do cabelo"]
  topic interpretar: ["o que significa meu resultado"]
  decline exames de imagem: ["exames de imagem", "raio x", "ultrassom"]
  decline exames veterinários: ["exames veterinários", "exame do meu cachorro"]
knowledge: |
  # Atendimento
  ## Precisa agendar?
  Na unidade, o atendimento é por ordem de chegada.
  ## Pedido médico
  Só é exigido pelos convênios. No particular, não precisa.
  ## Convênios
  Unimed, Cassi e Bradesco Saúde.
  ## Crianças
  Temos sala de coleta infantil, com agulha fina.
  ## Onde ficamos
  Avenida Brasil, 900, Maringá, com estacionamento próprio.

  # Preços
  ## Hemograma
  R$ 25, com resultado no mesmo dia.
  ## Teste de gravidez
  O beta HCG custa R$ 45 e sai em 3 horas.
  ## Toxicológico
  R$ 130. O laudo sai em 5 dias úteis.
  ## Taxa de coleta em casa
  R$ 30 por endereço.

  # Preparo
  ## Jejum
  Glicemia pede 8 horas de jejum. Hemograma e colesterol não pedem. Água é permitida.
  ## Exame de urina
  Colha a primeira urina do dia no frasco que fornecemos.
  ## Remédios
  Não suspenda nenhum sem falar com seu médico.

  # Como pegar o resultado
  Acesse https://vidaclara.example com a senha do protocolo, ou retire na recepção.
messages: |
  segment COLETA_EM_CASA <= meu pai nao anda, precisava q viessem colher aqui
  segment COLETA_EM_CASA <= quero agendar coleta domiciliar pra amanha
  segment OCUPACIONAL <= sou do rh de uma transportadora e preciso cotar os periodicos
  segment OCUPACIONAL <= contratei uma moça e ela tem q fazer o admissional
  segment TOXICOLOGICO <= preciso fazer o toxicologico
  segment TOXICOLOGICO <= passei no concurso da pm e pediram exame de drogas
  segment TOXICOLOGICO <= vou renovar minha cnh categoria D
  answer Jejum <= quantas horas de jejum pra glicose
  answer Jejum <= posso beber agua antes?
  answer Exame de urina <= como coleta a urina
  answer Remédios <= tomo remedio de pressão, posso tomar no dia?
  answer Precisa agendar? <= tem q marcar horario?
  answer Pedido médico <= da pra fazer sem pedido do medico
  answer Convênios <= aceita unimed
  answer Convênios <= quais planos vcs atendem
  answer Crianças <= colhem sangue de bebe?
  answer Onde ficamos <= qual o endereço
  answer Onde ficamos <= tem onde estacionar?
  answer Hemograma <= preço do hemograma
  answer Teste de gravidez <= qto ta o beta
  answer Teste de gravidez <= exame de gravidez sai na hora?
  answer Toxicológico <= o toxicologico demora quanto
  answer Taxa de coleta em casa <= cobra a mais pra vir em casa?
  answer Como pegar o resultado <= da pra ver o resultado pela internet?
  unanswered <= quanto custa vitamina d
  unanswered <= aplicam vacina?
  unanswered <= aceita pix?
  decline exames de imagem <= faz ultrassom ai?
  decline exames de imagem <= queria fazer exame de sangue no meu gato
  topic interpretar <= meu tsh deu 8, é grave?
