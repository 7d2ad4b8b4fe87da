name: "Pizzaria Forno do Tonho"
business_hours: {tue-sun: ["18:00-23:30"]}
segments:
  PEDIDO: {description: "Pizzas para entrega ou retirada", examples: ["quanto ta a grande de calabresa?", "entrega na Vila Nova?"]}
  RODIZIO: {description: "Rodízio de pizza no salão", examples: ["tem rodízio hoje?"]}
out_of_scope:
  - {service: "hambúrguer e marmita", examples: ["tem lanche?", "servem almoço?"]}
