name: "Medeiros & Tanaka Contabilidade"
business_hours: {mon-fri: ["08:30-17:30"]}
segments:
  EMPRESAS: {description: "Contabilidade mensal, folha de pagamento, abertura, alteração e baixa de empresas", examples: ["quero abrir um CNPJ", "quanto é a mensalidade pro Simples?"]}
  PESSOA_FISICA: {description: "Declaração de Imposto de Renda", examples: ["preciso declarar meu IR"]}
  CERTIFICADO: {description: "Emissão de certificado digital", examples: ["meu e-CNPJ venceu"]}
out_of_scope:
  - {service: "advocacia e defesa em ações trabalhistas", examples: ["um ex-funcionário me processou"]}
  - {service: "registro de marca no INPI", examples: ["quero registrar minha marca"]}
  - {service: "empréstimos", examples: ["vocês conseguem capital de giro?"]}
