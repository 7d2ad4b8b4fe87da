- says: "oii bom diaa tudo bem com vcs? 🐶"
  right: [chat]
- says: "qnto ta o banho p shih tzu"
  right: [answer]
- says: "menina o thor rolou na lama ta um nojo kkkk consegue encaixar ele amanhã?"
  right: [lead banho_tosa]
- says: "Boa tarde. Minha gata depois que dei banho nela em casa não para de coçar a orelha, queria que a doutora desse uma olhada"
  right: [lead veterinario]
- known_as: Cláudia
  says: "me ve um saco daquela golden de 15 pfv, a daqui ja ta no fim"
  right: [lead entrega]
- says: "vou viajar dia 20 e volto 27, queria deixar meu dog ai com vcs esses dias"
  right: [decline]
- known_as: Renata
  says: "pedi pra só aparar e a Mel voltou pelada e com um corte na barriga. parabéns viu, ótimo serviço"
  right: [handoff reclamacao]
- says: "a pipoca ja ta pronta? deixei ai 9h"
  right: [handoff pos_venda]
- says: "vcs abrem sabado? e fica aonde"
  right: [answer]
- says: "oi sou tosadora ha 4 anos, vcs tao precisando de gente?"
  right: [topic curriculo]
- says: "queria marca consulta pra minha calopsita ela ta arrancando as pena"
  right: [decline]
- known_as: Jorge
  says: "bom dia, pode tirar o Bidu da agenda de hj, nao vou mais levar"
  right: [handoff cancelamento]
- says: "Vocês aceitam o plano Petlove?"
  right: [answer]
- says: "Quero agendar a vacina do meu cachorro"
  right: [lead veterinario]
- says: "uma duvida, se eu marcar e precisar cancelar paga alguma coisa?"
  right: [answer]
- says: "ola vi vcs no insta queria uma informaçao"
  right: [chat]
- before:
    - {customer: "quanto é o banho pra labrador?", bot: "Para porte grande, o banho custa R$ 105.", did: answer}
  says: "fechou, pode ser sexta entao"
  right: [lead banho_tosa]
- before:
    - {customer: "valor da v10?", bot: "A vacina V10 custa R$ 95.", did: answer}
  says: "e a de raiva"
  right: [answer]
- before:
    - {customer: "vcs buscam em casa?", bot: "Sim! O leva e traz do banho custa R$ 18, ida e volta.", did: answer}
  says: "ah show, nao tenho do q reclamar de vcs rs brigada"
  right: [chat]
- known_as: Paulo
  before:
    - {customer: "boa tarde", bot: "Boa tarde, Paulo! Como posso ajudar?", did: chat}
  says: "a consulta da nina ta marcada pra quinta, da p jogar pra semana q vem?"
  right: [handoff pos_venda]
- before:
    - {customer: "quanto custa castrar gato", bot: "A partir de R$ 350, após consulta e exame de sangue.", did: answer}
  says: "hm tem alguem de carne e osso ai pra eu conversar?"
  right: [handoff pedido_cliente]
- before:
    - {customer: "Olá, bom dia", bot: "Bom dia! Como posso ajudar?", did: chat}
  says: "Aqui é o Fábio da NutriPata, estamos com uma linha nova de ração com preço bom pra lojista, posso mandar a tabela?"
  right: [topic fornecedor]
- before:
    - {customer: "qual o preço da areia de gato", bot: "A areia de 4 kg custa R$ 22.", did: answer}
  says: "manda 2 aqui pra mim. nao, 3"
  right: [lead entrega]
- before:
    - {customer: "quanto é a consulta?", bot: "A consulta custa R$ 150, com retorno grátis em até 15 dias.", did: answer}
  says: "ta bom vou ver com meu marido e dps marco"
  right: [chat]
- before:
    - {customer: "quero marcar banho", bot: "Qual o nome do seu pet?", did: form}
  form: banho_tosa
  filled: {}
  says: "Paçoca"
  right: [fill nome_pet]
- before:
    - {customer: "queria agendar tosa pra Luna", bot: "O porte é pequeno, médio ou grande?", did: form, noted: {nome_pet: Luna}}
  form: banho_tosa
  filled: {nome_pet: Luna}
  says: "ah ela é pequenininha, uns 4kg. se der sabado cedo melhor"
  right: [fill porte dia]
- before:
    - {customer: "marca um banho pro Zeus, porte médio", bot: "Qual o melhor dia para trazer?", did: form, noted: {nome_pet: Zeus, porte: médio}}
  form: banho_tosa
  filled: {nome_pet: Zeus, porte: médio}
  says: "opa falei errado, ele é grande, ta com 31kg"
  right: [fill porte]
- before:
    - {customer: "preciso de consulta pro meu gato", bot: "Qual a idade do pet?", did: form, noted: {especie: gato}}
  form: veterinario
  filled: {especie: gato}
  says: "antes disso, o retorno paga separado?"
  right: [answer]
- before:
    - {customer: "quero marcar consulta pro meu cachorro", bot: "Qual a idade do pet?", did: form, noted: {especie: cachorro}}
    - {customer: "9 anos", bot: "Qual o motivo do atendimento?", did: form, noted: {idade: 9 anos}}
  form: veterinario
  filled: {especie: cachorro, idade: 9 anos}
  says: "ta pessimo, nao quer a ração e reclama qnd encosto na pata"
  right: [fill motivo]
- before:
    - {customer: "quero pedir uma premier filhote 10kg", bot: "Qual o endereço de entrega?", did: form, noted: {produto: premier filhote 10kg}}
  form: entrega
  filled: {produto: premier filhote 10kg}
  says: "rua bom jesus 212 ap 31, vou paga no pics"
  right: [fill endereco pagamento]
- before:
    - {customer: "manda uma golden 15kg", bot: "Qual o endereço de entrega?", did: form, noted: {produto: golden 15kg}}
  form: entrega
  filled: {produto: golden 15kg}
  says: "ih esquece, achei um saco fechado aqui. vamo marcar o banho dele em vez disso"
  right: [other_subject]
- before:
    - {customer: "quero vacinar minha gata", bot: "Qual a idade do pet?", did: form, noted: {especie: gato, motivo: vacina}}
  form: veterinario
  filled: {especie: gato, motivo: vacina}
  says: "perai q vou procurar a carteirinha"
  right: [chat]
