subjects: {}
knowledge: |
  # Faculdade Aberta do Vale
  ## Como faço a matrícula?
  Aprovado no vestibular, aceite o contrato no portal, envie os documentos e pague a primeira mensalidade.
  ## Quais documentos são necessários para a matrícula?
  RG, CPF, certificado e histórico do ensino médio e comprovante de residência.
  ## Qual o prazo para a rematrícula?
  Até 20 de janeiro e 20 de julho. Quem perde o prazo fica com a matrícula trancada.
  ## Como faço para trancar a matrícula?
  Abra um requerimento no portal. É preciso ter concluído o primeiro semestre.
  ## Por quanto tempo a matrícula pode ficar trancada?
  Até quatro semestres, seguidos ou não.
  ## Pago mensalidade com a matrícula trancada?
  Não. Só são devidas as que venceram até o dia do pedido.
  ## Como destranco a matrícula?
  Peça a reabertura no portal, no período de rematrícula. Você volta na grade em vigor.
  ## Onde são feitas as provas?
  No polo em que você está matriculado, com hora marcada.
  ## Posso fazer a prova em outro polo?
  Sim, avisando com 10 dias de antecedência.
  ## Perdi a prova. Como peço a segunda chamada?
  Faça o requerimento em até 3 dias. Com atestado é gratuita.
  ## Quanto custa a prova de segunda chamada?
  R$ 45 por disciplina, sem atestado.
  ## Como peço a revisão da nota de uma prova?
  No portal, em até 5 dias após a divulgação, indicando a questão.
  ## Qual a nota mínima para ser aprovado?
  Média 6. Entre 4 e 6 há exame final.
  ## O estágio é obrigatório?
  Nas licenciaturas e nos cursos de saúde, sim. Nos demais é opcional.
  ## Quando posso começar o estágio?
  O obrigatório, a partir do quinto semestre. O opcional, desde o primeiro.
  ## Quem assina o termo de estágio?
  O aluno, a empresa e a central de estágios da faculdade, nessa ordem.
  ## Posso aproveitar o meu emprego como estágio?
  Sim, até metade das horas, se a função for da área do curso.
  ## Como solicito o diploma?
  Ele é pedido automaticamente na colação de grau, se os seus documentos estiverem completos.
  ## Quanto tempo leva para o diploma ficar pronto?
  Até 60 dias após a colação de grau.
  ## O diploma a distância vale o mesmo que o presencial?
  Vale. O diploma não menciona a modalidade.
  ## Quem tem direito à bolsa de estudos?
  Alunos com renda familiar de até dois salários por pessoa, ou com 600 pontos no Enem.
  ## Em que casos perco a bolsa de estudos?
  Com duas reprovações no semestre, ou com três mensalidades atrasadas.
  ## A bolsa de estudos vale para a pós-graduação?
  Não. Ex-alunos têm 20% de desconto na pós.
messages: |
  answer Como faço a matrícula? <= passei, e agora como me matriculo
  answer Como faço a matrícula? <= Quais são as etapas para efetuar a matrícula?
  answer Quais documentos são necessários para a matrícula? <= o q precisa levar pra matricular
  answer Quais documentos são necessários para a matrícula? <= Que documentação devo apresentar na matrícula?
  answer Qual o prazo para a rematrícula? <= ate q dia vai a rematricula
  answer Qual o prazo para a rematrícula? <= Quando termina o período de rematrícula?
  answer Como faço para trancar a matrícula? <= como tranco o curso
  answer Como faço para trancar a matrícula? <= O que devo fazer para pedir o trancamento da matrícula?
  answer Por quanto tempo a matrícula pode ficar trancada? <= posso deixar trancado qtos semestres
  answer Por quanto tempo a matrícula pode ficar trancada? <= Qual é a duração máxima do trancamento?
  answer Pago mensalidade com a matrícula trancada? <= trancando continua cobrando?
  answer Pago mensalidade com a matrícula trancada? <= Durante o trancamento as mensalidades continuam a ser cobradas?
  answer Como destranco a matrícula? <= tranquei e quero voltar a estudar como faço
  answer Como destranco a matrícula? <= Como se reabre uma matrícula trancada?
  answer Onde são feitas as provas? <= a prova é em q lugar
  answer Onde são feitas as provas? <= Em que local o aluno realiza as provas?
  answer Posso fazer a prova em outro polo? <= vou ta viajando, da pra fazer prova num polo diferente
  answer Posso fazer a prova em outro polo? <= É permitido realizar a prova fora do meu polo?
  answer Perdi a prova. Como peço a segunda chamada? <= faltei na prova o q eu faço
  answer Perdi a prova. Como peço a segunda chamada? <= Como solicitar a prova de segunda chamada?
  answer Quanto custa a prova de segunda chamada? <= segunda chamada é paga?
  answer Quanto custa a prova de segunda chamada? <= Qual a taxa da segunda chamada?
  answer Como peço a revisão da nota de uma prova? <= achei q corrigiram errado, como contesto a nota
  answer Como peço a revisão da nota de uma prova? <= De que forma posso pedir que revejam a minha nota?
  answer Qual a nota mínima para ser aprovado? <= qual a media pra passar
  answer Qual a nota mínima para ser aprovado? <= Com que nota o aluno é aprovado na disciplina?
  answer O estágio é obrigatório? <= todo curso tem q fazer estagio?
  answer O estágio é obrigatório? <= Sou obrigado a estagiar para me formar?
  answer Quando posso começar o estágio? <= a partir de q periodo pode estagiar
  answer Quando posso começar o estágio? <= Em que semestre o estágio pode ser iniciado?
  answer Quem assina o termo de estágio? <= o termo de estagio é assinado por quem
  answer Quem assina o termo de estágio? <= De quem são as assinaturas exigidas no termo de estágio?
  answer Posso aproveitar o meu emprego como estágio? <= ja trabalho na area conta como estagio?
  answer Posso aproveitar o meu emprego como estágio? <= O meu trabalho atual pode valer como estágio?
  answer Como solicito o diploma? <= o q faço pra pegar o diploma
  answer Como solicito o diploma? <= É preciso requerer o diploma de alguma forma?
  answer Quanto tempo leva para o diploma ficar pronto? <= o diploma demora?
  answer Quanto tempo leva para o diploma ficar pronto? <= Qual o prazo de emissão do diploma?
  answer O diploma a distância vale o mesmo que o presencial? <= diploma ead tem o msm valor?
  answer O diploma a distância vale o mesmo que o presencial? <= Há diferença entre o diploma do curso a distância e o do presencial?
  answer Quem tem direito à bolsa de estudos? <= quem consegue bolsa
  answer Quem tem direito à bolsa de estudos? <= Quais os requisitos para ganhar uma bolsa de estudos?
  answer Em que casos perco a bolsa de estudos? <= posso perder a bolsa?
  answer Em que casos perco a bolsa de estudos? <= O que faz o aluno perder a bolsa?
  answer A bolsa de estudos vale para a pós-graduação? <= tem bolsa na pos
  answer A bolsa de estudos vale para a pós-graduação? <= Posso usar a bolsa em um curso de pós-graduação?
  unanswered <= o estagio é remunerado?
  unanswered <= A prova é com consulta?
  unanswered <= quantas questoes tem a prova
  unanswered <= O diploma é aceito em Portugal?
  unanswered <= Posso fazer dois cursos com a mesma matrícula?
  unanswered <= tem festa de formatura
  unanswered <= Quem corrige as provas?
  unanswered <= a bolsa cobre transporte?
  unanswered <= Onde encontro vagas de estágio?
  unanswered <= Como mudo o nome que sai no diploma?
