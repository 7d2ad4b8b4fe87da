BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE alerts (
	instance TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	message TEXT NOT NULL, 
	raised_at DOUBLE NOT NULL, 
	CONSTRAINT pk_alerts PRIMARY KEY (instance, "key")
);
CREATE TABLE aliases (
	instance TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	contact_id INTEGER NOT NULL, 
	CONSTRAINT pk_aliases PRIMARY KEY (instance, alias), 
	CONSTRAINT fk_aliases_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE
);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000100',1);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000101',2);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000103',3);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000108',4);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000109',5);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000110',6);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000102',7);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000104',8);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000105',9);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000107',10);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000106',11);
CREATE TABLE analyses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT, 
	contact_id INTEGER, 
	created_at DOUBLE NOT NULL, 
	trace JSON NOT NULL, 
	CONSTRAINT fk_analyses_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE
);
CREATE TABLE audit (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	target TEXT NOT NULL, 
	created_at DOUBLE NOT NULL
);
INSERT INTO "audit" VALUES(1,'oficina','marta','claim','handoff:4',1773147744.0);
INSERT INTO "audit" VALUES(2,'oficina','marta','return','handoff:4',1773147744.0);
CREATE TABLE contacts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	name TEXT, 
	company TEXT, 
	profile_name TEXT, 
	phone TEXT, 
	profile JSON, 
	never_bot BOOLEAN NOT NULL, 
	opted_out BOOLEAN NOT NULL, 
	channel TEXT, 
	address TEXT, 
	last_inbound_at DOUBLE, 
	session_id INTEGER, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	waiting_since DOUBLE, 
	attempts INTEGER NOT NULL, 
	supersedes INTEGER NOT NULL, 
	recent_replies JSON
);
INSERT INTO "contacts" VALUES(1,'oficina',1773057600.0,0,NULL,NULL,NULL,'5541970000100',NULL,0,0,'meta','5541970000100',1773057608.0,1,4,NULL,NULL,0,0,'[1773057608.0, 1773057616.0]');
INSERT INTO "contacts" VALUES(2,'oficina',1773057616.0,0,NULL,NULL,NULL,'5541970000101',NULL,0,0,'meta','5541970000101',1773147640.0,3,7,NULL,NULL,0,0,'[1773147640.0, 1773147648.0]');
INSERT INTO "contacts" VALUES(3,'oficina',1773147648.0,0,NULL,NULL,NULL,'5541970000103',NULL,0,0,'meta','5541970000103',1773147648.0,4,2,NULL,NULL,0,0,'[1773147656.0]');
INSERT INTO "contacts" VALUES(4,'oficina',1773147656.0,0,NULL,NULL,NULL,'5541970000108',NULL,0,0,'meta','5541970000108',1773147664.0,5,3,NULL,NULL,0,0,'[1773147664.0, 1773147672.0]');
INSERT INTO "contacts" VALUES(5,'oficina',1773147672.0,0,NULL,NULL,NULL,'5541970000109',NULL,0,0,'meta','5541970000109',1773147672.0,6,2,NULL,NULL,0,0,'[1773147680.0]');
INSERT INTO "contacts" VALUES(6,'oficina',1773147680.0,0,NULL,NULL,NULL,'5541970000110',NULL,0,0,'meta','5541970000110',1773147696.0,7,4,NULL,NULL,0,0,'[1773147688.0, 1773147696.0, 1773147704.0]');
INSERT INTO "contacts" VALUES(7,'oficina',1773147704.0,0,NULL,NULL,NULL,'5541970000102',NULL,0,0,'meta','5541970000102',1773147704.0,8,2,NULL,NULL,0,0,'[1773147712.0]');
INSERT INTO "contacts" VALUES(8,'oficina',1773147712.0,0,NULL,NULL,NULL,'5541970000104',NULL,0,0,'meta','5541970000104',1773147720.0,9,3,NULL,NULL,0,0,'[1773147720.0, 1773147728.0]');
INSERT INTO "contacts" VALUES(9,'oficina',1773147728.0,0,'Rita',NULL,NULL,'5541970000105',NULL,0,0,'meta','5541970000105',1773147728.0,10,2,NULL,NULL,0,0,'[1773147736.0]');
INSERT INTO "contacts" VALUES(10,'oficina',1773147736.0,0,'Rita',NULL,NULL,'5541970000107',NULL,0,0,'meta','5541970000107',1773147744.0,11,5,NULL,NULL,0,0,'[1773147744.0, 1773147752.0]');
INSERT INTO "contacts" VALUES(11,'oficina',1773147752.0,0,NULL,NULL,NULL,'5541970000106',NULL,0,0,'meta','5541970000106',1773147760.0,12,3,NULL,NULL,0,0,'[1773147760.0, 1773147768.0]');
CREATE TABLE demands (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	session_id INTEGER NOT NULL, 
	service TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	CONSTRAINT fk_demands_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	contact_id INTEGER, 
	ref TEXT NOT NULL, 
	url TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	attempts INTEGER NOT NULL, 
	error TEXT, 
	CONSTRAINT fk_events_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE
);
CREATE TABLE handoffs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	contact_id INTEGER NOT NULL, 
	session_id INTEGER NOT NULL, 
	reason TEXT NOT NULL, 
	status TEXT NOT NULL, 
	protocol TEXT NOT NULL, 
	team TEXT NOT NULL, 
	base_priority INTEGER NOT NULL, 
	rank DOUBLE NOT NULL, 
	summary TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	sla_due_at DOUBLE NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	topic TEXT, 
	churn JSON, 
	operator TEXT, 
	claimed_at DOUBLE, 
	answered_at DOUBLE, 
	escalated_at DOUBLE, 
	closed_at DOUBLE, 
	CONSTRAINT fk_handoffs_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_handoffs_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "handoffs" VALUES(1,'oficina',2,3,'qualificacao_concluida','pending','2603100001','comercial',35,1773143448.0,'Cliente: 5541970000101
Motivo: Lead qualificado (qualificacao_concluida)
Segmento: FROTA
Intenção: serviço
Dados: veiculos: 7; tipo: leves
Últimas mensagens:
- Cliente: oi
- Robô: Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser. Vamos continuar de onde paramos. São leves ou pesados? 1…
- Cliente: leves',1773147648.0,1773149448.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "handoffs" VALUES(2,'oficina',3,4,'assunto','pending','2603100002','compras',25,1773144656.0,'Cliente: 5541970000103
Motivo: Assunto da equipe (fornecedor)
Últimas mensagens:
- Cliente: segue a nota fiscal',1773147656.0,1773149456.0,0,'fornecedor',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "handoffs" VALUES(3,'oficina',9,10,'qualificacao_concluida','pending','2603100003','comercial',35,1773143536.0,'Cliente: Rita · 5541970000105
Motivo: Lead qualificado (qualificacao_concluida)
Segmento: FROTA
Intenção: serviço
Dados: nome: Rita; veiculos: 9; tipo: leves
Últimas mensagens:
- Cliente: sou a Rita e quero revisar 9 carros leves',1773147736.0,1773149536.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "handoffs" VALUES(4,'oficina',10,11,'qualificacao_concluida','returned','2603100004','comercial',35,1773143544.0,'Cliente: Rita · 5541970000107
Motivo: Lead qualificado (qualificacao_concluida)
Segmento: FROTA
Intenção: serviço
Dados: nome: Rita; veiculos: 9; tipo: leves
Últimas mensagens:
- Cliente: sou a Rita e quero revisar 9 carros leves',1773147744.0,1773149544.0,0,NULL,NULL,'marta',1773147744.0,NULL,NULL,1773147744.0);
CREATE TABLE instances (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	overrides JSON NOT NULL, 
	CONSTRAINT pk_instances PRIMARY KEY (id)
);
INSERT INTO "instances" VALUES('oficina',2,'{}');
CREATE TABLE logins (
	token_digest TEXT NOT NULL, 
	operator_id INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (token_digest), 
	CONSTRAINT fk_logins_operator_id FOREIGN KEY(operator_id) REFERENCES operators (id) ON DELETE CASCADE
);
CREATE TABLE media (
	message_id INTEGER NOT NULL, 
	mime TEXT NOT NULL, 
	filename TEXT, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_media PRIMARY KEY (message_id), 
	CONSTRAINT fk_media_message_id FOREIGN KEY(message_id) REFERENCES messages (id) ON DELETE CASCADE
);
CREATE TABLE messages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	contact_id INTEGER NOT NULL, 
	session_id INTEGER NOT NULL, 
	direction TEXT NOT NULL, 
	author TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	status TEXT NOT NULL, 
	sent_at DOUBLE NOT NULL, 
	created_at DOUBLE NOT NULL, 
	author_name TEXT, 
	channel TEXT, 
	address TEXT, 
	external_id TEXT, 
	ref TEXT, 
	turn_id INTEGER, 
	due_at DOUBLE, 
	attempts INTEGER NOT NULL, 
	error TEXT, 
	extra JSON, 
	CONSTRAINT fk_messages_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_messages_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_messages_instance_channel_external_id UNIQUE (instance, channel, external_id)
);
INSERT INTO "messages" VALUES(1,'oficina',1,1,'INBOUND','customer','text','preciso de manutenção da frota','received',1773057600.0,1773057600.0,NULL,'meta','5541970000100','in.1',NULL,1,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(2,'oficina',1,1,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Certo, vamos lá! Quantos veículos são?','sent',1773057608.0,1773057608.0,NULL,'meta','5541970000100','out.1','CNL5U5kqCJ3uH122lUzd1w',1,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(3,'oficina',1,1,'INBOUND','customer','text','são 7','received',1773057608.0,1773057608.0,NULL,'meta','5541970000100','in.2',NULL,2,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(4,'oficina',1,1,'OUTBOUND','bot','text','Anotado! São leves ou pesados?
1. leves
2. pesados','sent',1773057616.0,1773057616.0,NULL,'meta','5541970000100','out.2','hvlVkElvxWHcK0kSa0Jk7Q',2,NULL,1,NULL,'{"question": "Anotado! S\u00e3o leves ou pesados?", "options": ["leves", "pesados"]}');
INSERT INTO "messages" VALUES(5,'oficina',2,2,'INBOUND','customer','text','preciso de manutenção da frota','received',1773057616.0,1773057616.0,NULL,'meta','5541970000101','in.3',NULL,3,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(6,'oficina',2,2,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Certo, vamos lá! Quantos veículos são?','sent',1773057624.0,1773057624.0,NULL,'meta','5541970000101','out.3','u7hcFdCPlklsKhlM8Oro6w',3,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(7,'oficina',2,2,'INBOUND','customer','text','são 7','received',1773057624.0,1773057624.0,NULL,'meta','5541970000101','in.4',NULL,4,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(8,'oficina',2,2,'OUTBOUND','bot','text','Anotado! São leves ou pesados?
1. leves
2. pesados','sent',1773057632.0,1773057632.0,NULL,'meta','5541970000101','out.4','S6jtlwgtEVsFsOGwfuoJRg',4,NULL,1,NULL,'{"question": "Anotado! S\u00e3o leves ou pesados?", "options": ["leves", "pesados"]}');
INSERT INTO "messages" VALUES(9,'oficina',2,3,'INBOUND','customer','text','oi','received',1773147632.0,1773147632.0,NULL,'meta','5541970000101','in.5',NULL,5,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(10,'oficina',2,3,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser. Vamos continuar de onde paramos.

São leves ou pesados?
1. leves
2. pesados','sent',1773147640.0,1773147640.0,NULL,'meta','5541970000101','out.5','AmdljLEzl3x9uAMH0iogfQ',5,NULL,1,NULL,'{"question": "Ol\u00e1! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento \u00e9 autom\u00e1tico. Voc\u00ea pode pedir para falar com uma pessoa quando quiser. Vamos continuar de onde paramos.\n\nS\u00e3o leves ou pesados?", "options": ["leves", "pesados"]}');
INSERT INTO "messages" VALUES(11,'oficina',2,3,'INBOUND','customer','text','leves','received',1773147640.0,1773147640.0,NULL,'meta','5541970000101','in.6',NULL,6,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(12,'oficina',2,3,'OUTBOUND','bot','text','Pronto! Já tenho o que a equipe precisa. Se quiser, me diga seu nome e sua empresa. Pessoa física também vale.

Seu protocolo é 2603100001.','sent',1773147648.0,1773147648.0,NULL,'meta','5541970000101','out.6','A4gLOSYjitqC303smBEQdw',6,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(13,'oficina',3,4,'INBOUND','customer','text','segue a nota fiscal','received',1773147648.0,1773147648.0,NULL,'meta','5541970000103','in.7',NULL,7,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(14,'oficina',3,4,'OUTBOUND','bot','text','Esse assunto é com a nossa equipe. Vou passar sua conversa para uma pessoa da equipe.

Seu protocolo é 2603100002.

Enquanto isso, uma pergunta para adiantar. Qual é o número do pedido?','sent',1773147656.0,1773147656.0,NULL,'meta','5541970000103','out.7','MrZVI9-rmq5Rqh0u7MVQLw',7,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(15,'oficina',4,5,'INBOUND','customer','text','oi','received',1773147656.0,1773147656.0,NULL,'meta','5541970000108','in.8',NULL,8,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(16,'oficina',4,5,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Qual é o seu nome e a sua empresa? Se for pessoa física, basta o nome.','sent',1773147664.0,1773147664.0,NULL,'meta','5541970000108','out.8','xmZCQNO_0E7WBgsmEjgdVw',8,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(17,'oficina',4,5,'INBOUND','customer','text','sou a Ana, da Padaria Sol','received',1773147664.0,1773147664.0,NULL,'meta','5541970000108','in.9',NULL,9,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(18,'oficina',4,5,'OUTBOUND','bot','text','Prazer, Ana! Como posso ajudar?','sent',1773147672.0,1773147672.0,NULL,'meta','5541970000108','out.9','qMpcqcX6f3UqNBJONSgp8w',9,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(19,'oficina',5,6,'INBOUND','customer','text','quero um orçamento','received',1773147672.0,1773147672.0,NULL,'meta','5541970000109','in.10',NULL,10,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(20,'oficina',5,6,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Qual destas opções combina com o que você precisa?
1. Frota
2. Revisão de motos
3. Outro assunto','sent',1773147680.0,1773147680.0,NULL,'meta','5541970000109','out.10','aFUSey70B3rGMCdagJx4vw',10,NULL,1,NULL,'{"question": "Ol\u00e1! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento \u00e9 autom\u00e1tico. Voc\u00ea pode pedir para falar com uma pessoa quando quiser.\n\nQual destas op\u00e7\u00f5es combina com o que voc\u00ea precisa?", "options": ["Frota", "Revis\u00e3o de motos", "Outro assunto"]}');
INSERT INTO "messages" VALUES(21,'oficina',6,7,'INBOUND','customer','text','preciso de manutenção da frota','received',1773147680.0,1773147680.0,NULL,'meta','5541970000110','in.11',NULL,11,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(22,'oficina',6,7,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Certo, vamos lá! Quantos veículos são?','sent',1773147688.0,1773147688.0,NULL,'meta','5541970000110','out.11','eUx0pwLrgfITbrOcj--ksg',11,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(23,'oficina',6,7,'INBOUND','customer','text','são 4','received',1773147688.0,1773147688.0,NULL,'meta','5541970000110','in.12',NULL,12,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(24,'oficina',6,7,'OUTBOUND','bot','text','Anotado! São leves ou pesados?
1. leves
2. pesados','sent',1773147696.0,1773147696.0,NULL,'meta','5541970000110','out.12','Cab6VOX1HWNb6AasUbld3A',12,NULL,1,NULL,'{"question": "Anotado! S\u00e3o leves ou pesados?", "options": ["leves", "pesados"]}');
INSERT INTO "messages" VALUES(25,'oficina',6,7,'INBOUND','customer','text','na verdade quero revisar minha moto','received',1773147696.0,1773147696.0,NULL,'meta','5541970000110','in.13',NULL,13,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(26,'oficina',6,7,'OUTBOUND','bot','text','Você quer mudar de assunto e deixar o pedido anterior?
1. Sim, mudar
2. Não, continuar','sent',1773147704.0,1773147704.0,NULL,'meta','5541970000110','out.13','xO4H9--jtCPQiZuUDQtUwg',13,NULL,1,NULL,'{"question": "Voc\u00ea quer mudar de assunto e deixar o pedido anterior?", "options": ["Sim, mudar", "N\u00e3o, continuar"]}');
INSERT INTO "messages" VALUES(27,'oficina',7,8,'INBOUND','customer','text','quero revisar 5 carros','received',1773147704.0,1773147704.0,NULL,'meta','5541970000102','in.14',NULL,14,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(28,'oficina',7,8,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

São leves ou pesados?
1. leves
2. pesados','sent',1773147712.0,1773147712.0,NULL,'meta','5541970000102','out.14','uqV5vGyeG0FlE175QKcFjA',14,NULL,1,NULL,'{"question": "Ol\u00e1! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento \u00e9 autom\u00e1tico. Voc\u00ea pode pedir para falar com uma pessoa quando quiser.\n\nS\u00e3o leves ou pesados?", "options": ["leves", "pesados"]}');
INSERT INTO "messages" VALUES(29,'oficina',8,9,'INBOUND','customer','text','quanto custa o alinhamento?','received',1773147712.0,1773147712.0,NULL,'meta','5541970000104','in.15',NULL,15,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(30,'oficina',8,9,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

*Alinhamento*
O alinhamento custa R$ 90,00.

Se quiser, me diga seu nome e sua empresa. Pessoa física também vale.','sent',1773147720.0,1773147720.0,NULL,'meta','5541970000104','out.15','_hWljHBKB-hnzAzUvci6aA',15,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(31,'oficina',8,9,'INBOUND','customer','text','e a troca de pneu?','received',1773147720.0,1773147720.0,NULL,'meta','5541970000104','in.16',NULL,16,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(32,'oficina',8,9,'OUTBOUND','bot','text','Não tenho essa informação confirmada. Quer falar com uma pessoa da equipe?','sent',1773147728.0,1773147728.0,NULL,'meta','5541970000104','out.16','Ytn-lM3YmODQKl8YIxkmsQ',16,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(33,'oficina',9,10,'INBOUND','customer','text','sou a Rita e quero revisar 9 carros leves','received',1773147728.0,1773147728.0,NULL,'meta','5541970000105','in.17',NULL,17,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(34,'oficina',9,10,'OUTBOUND','bot','text','Obrigada!

Seu protocolo é 2603100003.','sent',1773147736.0,1773147736.0,NULL,'meta','5541970000105','out.17','cdJdLsRfiCQ_2bwiGiQM9A',17,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(35,'oficina',10,11,'INBOUND','customer','text','sou a Rita e quero revisar 9 carros leves','received',1773147736.0,1773147736.0,NULL,'meta','5541970000107','in.18',NULL,18,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(36,'oficina',10,11,'OUTBOUND','bot','text','Obrigada!

Seu protocolo é 2603100004.','sent',1773147744.0,1773147744.0,NULL,'meta','5541970000107','out.18','5JBquZJwmoJJ99AIAsg68Q',18,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(37,'oficina',10,11,'INTERNAL','system','log','marta assumiu a conversa.','received',1773147744.0,1773147744.0,NULL,'meta','5541970000107',NULL,NULL,NULL,NULL,0,NULL,'{"action": "claim"}');
INSERT INTO "messages" VALUES(38,'oficina',10,11,'INTERNAL','system','log','marta devolveu a conversa ao robô.','received',1773147744.0,1773147744.0,NULL,'meta','5541970000107',NULL,NULL,NULL,NULL,0,NULL,'{"action": "return"}');
INSERT INTO "messages" VALUES(39,'oficina',10,11,'INBOUND','customer','text','quero revisar minha moto','received',1773147744.0,1773147744.0,NULL,'meta','5541970000107','in.19',NULL,19,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(40,'oficina',10,11,'OUTBOUND','bot','text','Olá, Rita! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Qual é o modelo?','sent',1773147752.0,1773147752.0,NULL,'meta','5541970000107','out.19','6SsgvacHseSBrSsTC69oHA',19,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(41,'oficina',11,12,'INBOUND','customer','text','quero revisar 3 carros','received',1773147752.0,1773147752.0,NULL,'meta','5541970000106','in.20',NULL,20,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(42,'oficina',11,12,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

São leves ou pesados?
1. leves
2. pesados','sent',1773147760.0,1773147760.0,NULL,'meta','5541970000106','out.20','50e-Xu3eYPybz3tNWtj8yA',20,NULL,1,NULL,'{"question": "Ol\u00e1! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento \u00e9 autom\u00e1tico. Voc\u00ea pode pedir para falar com uma pessoa quando quiser.\n\nS\u00e3o leves ou pesados?", "options": ["leves", "pesados"]}');
INSERT INTO "messages" VALUES(43,'oficina',11,12,'INBOUND','customer','text','deixa, é outro assunto','received',1773147760.0,1773147760.0,NULL,'meta','5541970000106','in.21',NULL,21,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(44,'oficina',11,12,'OUTBOUND','bot','text','Pode dizer.','sent',1773147768.0,1773147768.0,NULL,'meta','5541970000106','out.21','Il2gjO_hBNLClKW3g6ZvrQ',21,NULL,1,NULL,NULL);
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	text TEXT NOT NULL, 
	examples JSON NOT NULL, 
	author TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL
);
CREATE TABLE operators (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	username TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	role TEXT NOT NULL, 
	instances JSON, 
	active BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT uq_operators_username UNIQUE (username)
);
CREATE TABLE package_revisions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	package_id TEXT NOT NULL, 
	content TEXT NOT NULL, 
	active BOOLEAN NOT NULL, 
	author TEXT NOT NULL, 
	created_at DOUBLE NOT NULL
);
INSERT INTO "package_revisions" VALUES(1,'oficina','PRECOS','# Preços

## Troca de óleo
A troca de óleo custa R$ 180,00.

## Alinhamento
O alinhamento custa R$ 90,00.',1,'arquivo',1773057600.0);
INSERT INTO "package_revisions" VALUES(2,'oficina','COMPANY_INFO','# A oficina

## Endereço
Ficamos na Rua das Flores, 10, em Curitiba.',1,'arquivo',1773057600.0);
CREATE TABLE packages (
	instance TEXT NOT NULL, 
	id TEXT NOT NULL, 
	content TEXT NOT NULL, 
	active BOOLEAN NOT NULL, 
	file_digest TEXT, 
	updated_at DOUBLE NOT NULL, 
	CONSTRAINT pk_packages PRIMARY KEY (instance, id)
);
INSERT INTO "packages" VALUES('oficina','PRECOS','# Preços

## Troca de óleo
A troca de óleo custa R$ 180,00.

## Alinhamento
O alinhamento custa R$ 90,00.',1,'77d5d4814b7e',1773057600.0);
INSERT INTO "packages" VALUES('oficina','COMPANY_INFO','# A oficina

## Endereço
Ficamos na Rua das Flores, 10, em Curitiba.',1,'d3e2cc06ffa3',1773057600.0);
CREATE TABLE parked (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	contact_id INTEGER, 
	is_echo BOOLEAN NOT NULL, 
	event JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT fk_parked_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE
);
CREATE TABLE sessions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	contact_id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	data JSON NOT NULL, 
	memory JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	segment TEXT, 
	intent TEXT, 
	lead TEXT, 
	notice_id INTEGER, 
	expires_at DOUBLE, 
	closed_at DOUBLE, 
	outcome TEXT, 
	rating INTEGER, 
	CONSTRAINT fk_sessions_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES(1,'oficina',1,'CLOSED','{"veiculos": 7}','{"introduced": true, "local_notes": {"asked": "field", "options": {"leves": "", "pesados": ""}, "doubts": 0, "wish": "preciso de manuten\u00e7\u00e3o da frota", "about": "", "name": null, "company": null, "private": false, "contact_asks": 0, "form_is_new": false, "field": "tipo", "last_filled": "veiculos", "skipped": [], "compared": {}}, "turns_without_tool": 2}',1773057600.0,1773057616.0,0,'FROTA','servico','partial',NULL,NULL,1773147632.0,'abandoned',NULL);
INSERT INTO "sessions" VALUES(2,'oficina',2,'CLOSED','{"veiculos": 7}','{"introduced": true, "local_notes": {"asked": "field", "options": {"leves": "", "pesados": ""}, "doubts": 0, "wish": "preciso de manuten\u00e7\u00e3o da frota", "about": "", "name": null, "company": null, "private": false, "contact_asks": 0, "form_is_new": false, "field": "tipo", "last_filled": "veiculos", "skipped": [], "compared": {}}, "turns_without_tool": 2}',1773057616.0,1773057632.0,0,'FROTA','servico',NULL,NULL,NULL,1773147632.0,'abandoned',NULL);
INSERT INTO "sessions" VALUES(3,'oficina',2,'HANDOFF_PENDING','{"veiculos": 7, "tipo": "leves"}','{"introduced": true, "recap": "Segmento: FROTA | Inten\u00e7\u00e3o: servi\u00e7o | Dados: veiculos: 7 | Cliente: preciso de manuten\u00e7\u00e3o da frota | Rob\u00f4: Ol\u00e1! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento \u00e9 autom\u00e1tico. Voc\u00ea pode pedir para falar com um\u2026 | Cliente: s\u00e3o 7 | Rob\u00f4: Anotado! S\u00e3o leves ou pesados? 1. leves 2. pesados", "local_notes": {"asked": "", "options": {}, "doubts": 0, "wish": "preciso de manuten\u00e7\u00e3o da frota", "about": "", "name": null, "company": null, "private": false, "contact_asks": 1, "form_is_new": false, "field": null, "last_filled": "tipo", "skipped": [], "compared": {}}, "turns_without_tool": 2}',1773147632.0,1773147648.0,0,'FROTA','servico','qualified',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(4,'oficina',3,'HANDOFF_PENDING','{}','{"turns_without_tool": 1, "topic": "fornecedor", "topic_field": "pedido"}',1773147648.0,1773147656.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(5,'oficina',4,'TRIAGE','{}','{"introduced": true, "local_notes": {"asked": "need", "options": {}, "doubts": 0, "wish": "", "about": "", "name": "Ana", "company": "Padaria Sol", "private": false, "contact_asks": 1, "form_is_new": false, "field": null, "last_filled": null, "skipped": [], "compared": {}}, "turns_without_tool": 2}',1773147656.0,1773147672.0,0,NULL,NULL,NULL,NULL,1773234072.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(6,'oficina',5,'TRIAGE','{}','{"introduced": true, "local_notes": {"asked": "segment", "options": {"Frota": "FROTA", "Revis\u00e3o de motos": "MOTOS", "Outro assunto": ""}, "doubts": 1, "wish": "quero um or\u00e7amento", "about": "", "name": null, "company": null, "private": false, "contact_asks": 0, "form_is_new": false, "field": null, "last_filled": null, "skipped": [], "compared": {}}, "turns_without_tool": 1}',1773147672.0,1773147680.0,0,NULL,NULL,NULL,NULL,1773234080.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(7,'oficina',6,'QUALIFYING','{"veiculos": 4}','{"introduced": true, "local_notes": {"asked": "subject", "options": {"Sim, mudar": "", "N\u00e3o, continuar": ""}, "doubts": 0, "wish": "na verdade quero revisar minha moto", "about": "", "name": null, "company": null, "private": false, "contact_asks": 0, "form_is_new": false, "field": "tipo", "last_filled": "veiculos", "skipped": [], "compared": {}}, "turns_without_tool": 2}',1773147680.0,1773147704.0,0,'FROTA','servico','partial',NULL,1773234104.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(8,'oficina',7,'QUALIFYING','{"veiculos": 5}','{"introduced": true, "packages": ["PRECOS"]}',1773147704.0,1773147712.0,0,'FROTA','servico','partial',NULL,1773234112.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(9,'oficina',8,'TRIAGE','{}','{"introduced": true, "recent_packages": ["PRECOS"], "turns_without_tool": 2, "offered": "incerteza"}',1773147712.0,1773147728.0,0,NULL,NULL,NULL,NULL,1773234128.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(10,'oficina',9,'HANDOFF_PENDING','{"nome": "Rita", "veiculos": 9, "tipo": "leves"}','{"turns_without_tool": 1}',1773147728.0,1773147736.0,0,'FROTA','servico','qualified',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(11,'oficina',10,'QUALIFYING','{"nome": "Rita", "veiculos": 9, "tipo": "leves"}','{"introduced": true, "turns_without_tool": 1}',1773147736.0,1773147752.0,0,'MOTOS','servico','qualified',NULL,1773234152.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(12,'oficina',11,'TRIAGE','{}','{"introduced": true, "archive": [{"segment": "FROTA", "intent": "servico", "data": {"veiculos": 3}}], "turns_without_tool": 2}',1773147752.0,1773147768.0,0,NULL,NULL,NULL,NULL,1773234168.0,NULL,NULL,NULL);
CREATE TABLE totals (
	name TEXT NOT NULL, 
	labels TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	CONSTRAINT pk_totals PRIMARY KEY (name, labels)
);
CREATE TABLE turns (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	session_id INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	superseded BOOLEAN NOT NULL, 
	state_before TEXT NOT NULL, 
	state_after TEXT NOT NULL, 
	verdict TEXT, 
	engine TEXT, 
	fallback BOOLEAN NOT NULL, 
	success BOOLEAN, 
	flags TEXT, 
	replies INTEGER NOT NULL, 
	input_tokens INTEGER NOT NULL, 
	output_tokens INTEGER NOT NULL, 
	trace JSON NOT NULL, 
	review TEXT, 
	reviewed_by TEXT, 
	CONSTRAINT fk_turns_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES(1,'oficina',1,1773057608.0,0,0,'TRIAGE','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [1], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 2, \"segment\": \"FROTA\", \"intent\": \"servico\"}Certo, vamos l\u00e1!"}, {"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1}Certo, vamos l\u00e1! Quantos ve\u00edculos s\u00e3o?"}], "action": 1, "segment": "FROTA", "intent": "servico", "revision": 2, "ms": 60.8}',NULL,NULL);
INSERT INTO "turns" VALUES(2,'oficina',1,1773057616.0,0,0,'QUALIFYING','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [3], "calls": [{"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1, \"data\": {\"veiculos\": 7}}Anotado! S\u00e3o leves ou pesados?"}], "action": 1, "segment": "FROTA", "intent": "servico", "data": {"veiculos": 7}, "revision": 2, "ms": 19.8}',NULL,NULL);
INSERT INTO "turns" VALUES(3,'oficina',2,1773057624.0,0,0,'TRIAGE','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [5], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 2, \"segment\": \"FROTA\", \"intent\": \"servico\"}Certo, vamos l\u00e1!"}, {"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1}Certo, vamos l\u00e1! Quantos ve\u00edculos s\u00e3o?"}], "action": 1, "segment": "FROTA", "intent": "servico", "revision": 2, "ms": 22.2}',NULL,NULL);
INSERT INTO "turns" VALUES(4,'oficina',2,1773057632.0,0,0,'QUALIFYING','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [7], "calls": [{"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1, \"data\": {\"veiculos\": 7}}Anotado! S\u00e3o leves ou pesados?"}], "action": 1, "segment": "FROTA", "intent": "servico", "data": {"veiculos": 7}, "revision": 2, "ms": 16.5}',NULL,NULL);
INSERT INTO "turns" VALUES(5,'oficina',3,1773147640.0,0,0,'QUALIFYING','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [9], "calls": [{"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1}S\u00e3o leves ou pesados?"}], "action": 1, "segment": "FROTA", "intent": "servico", "data": {"veiculos": 7}, "revision": 2, "ms": 12.1, "start": {"segment": "FROTA", "data": {"veiculos": 7}, "memory": {"recap": "Segmento: FROTA | Inten\u00e7\u00e3o: servi\u00e7o | Dados: veiculos: 7 | Cliente: preciso de manuten\u00e7\u00e3o da frota | Rob\u00f4: Ol\u00e1! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento \u00e9 autom\u00e1tico. Voc\u00ea pode pedir para falar com um\u2026 | Cliente: s\u00e3o 7 | Rob\u00f4: Anotado! S\u00e3o leves ou pesados? 1. leves 2. pesados", "resumed": true, "local_notes": {"asked": "field", "options": {"leves": "", "pesados": ""}, "doubts": 0, "wish": "preciso de manuten\u00e7\u00e3o da frota", "about": "", "name": null, "company": null, "private": false, "contact_asks": 0, "form_is_new": false, "field": "tipo", "last_filled": "veiculos", "skipped": [], "compared": {}}}}}',NULL,NULL);
INSERT INTO "turns" VALUES(6,'oficina',3,1773147648.0,0,0,'QUALIFYING','HANDOFF_PENDING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [11], "calls": [{"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 2, \"data\": {\"tipo\": \"leves\"}}Pronto! J\u00e1 tenho o que a equipe precisa. Se quiser, me diga seu nome e sua empresa. Pessoa f\u00edsica tamb\u00e9m vale."}], "action": 2, "segment": "FROTA", "intent": "servico", "data": {"veiculos": 7, "tipo": "leves"}, "handoff_reason": "qualificacao_concluida", "revision": 2, "ms": 14.0}',NULL,NULL);
INSERT INTO "turns" VALUES(7,'oficina',4,1773147656.0,0,0,'TRIAGE','HANDOFF_PENDING',NULL,NULL,0,1,NULL,1,0,0,'{"messages": [13], "policy": "known_topic", "handoff_reason": "assunto", "revision": 2, "ms": 11.0}',NULL,NULL);
INSERT INTO "turns" VALUES(8,'oficina',5,1773147664.0,0,0,'TRIAGE','TRIAGE',NULL,'local',0,1,NULL,1,0,0,'{"messages": [15], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 1}Ol\u00e1! Qual \u00e9 o seu nome e a sua empresa? Se for pessoa f\u00edsica, basta o nome."}], "action": 1, "revision": 2, "ms": 14.8}',NULL,NULL);
INSERT INTO "turns" VALUES(9,'oficina',5,1773147672.0,0,0,'TRIAGE','TRIAGE',NULL,'local',0,1,NULL,1,0,0,'{"messages": [17], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 1}Prazer, Ana! Como posso ajudar?"}], "action": 1, "revision": 2, "ms": 9.4}',NULL,NULL);
INSERT INTO "turns" VALUES(10,'oficina',6,1773147680.0,0,0,'TRIAGE','TRIAGE',NULL,'local',0,1,NULL,1,0,0,'{"messages": [19], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 1}Qual destas op\u00e7\u00f5es combina com o que voc\u00ea precisa?"}], "action": 1, "revision": 2, "ms": 15.3}',NULL,NULL);
INSERT INTO "turns" VALUES(11,'oficina',7,1773147688.0,0,0,'TRIAGE','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [21], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 2, \"segment\": \"FROTA\", \"intent\": \"servico\"}Certo, vamos l\u00e1!"}, {"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1}Certo, vamos l\u00e1! Quantos ve\u00edculos s\u00e3o?"}], "action": 1, "segment": "FROTA", "intent": "servico", "revision": 2, "ms": 22.2}',NULL,NULL);
INSERT INTO "turns" VALUES(12,'oficina',7,1773147696.0,0,0,'QUALIFYING','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [23], "calls": [{"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1, \"data\": {\"veiculos\": 4}}Anotado! S\u00e3o leves ou pesados?"}], "action": 1, "segment": "FROTA", "intent": "servico", "data": {"veiculos": 4}, "revision": 2, "ms": 15.0}',NULL,NULL);
INSERT INTO "turns" VALUES(13,'oficina',7,1773147704.0,0,0,'QUALIFYING','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [25], "calls": [{"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 97}Voc\u00ea quer mudar de assunto e deixar o pedido anterior?"}], "action": 97, "segment": "FROTA", "intent": "servico", "data": {"veiculos": 4}, "revision": 2, "ms": 18.6}',NULL,NULL);
INSERT INTO "turns" VALUES(14,'oficina',8,1773147712.0,0,0,'TRIAGE','QUALIFYING',NULL,'llm',0,1,NULL,1,300,30,'{"messages": [27], "calls": [{"agent": "triagem", "engine": "llm", "raw": "{\"s\":99,\"packages\":[\"PRECOS\"]}", "prompt": "527789ead577"}, {"agent": "triagem", "engine": "llm", "raw": "{\"s\":2,\"segment\":\"FROTA\",\"intent\":\"servico\"}", "prompt": "527789ead577"}, {"agent": "qualificacao", "engine": "llm", "raw": "{\"s\":1,\"data\":{\"veiculos\":5}}S\u00e3o leves ou pesados?", "prompt": "15e8ac48fb3a"}], "action": 1, "tools": [{"name": "get_packages", "args": {"ids": ["PRECOS"]}, "result": {"found": true, "missing": []}}], "segment": "FROTA", "intent": "servico", "data": {"veiculos": 5}, "knowledge": {"PRECOS": "77d5d4814b7e"}, "revision": 2, "ms": 31.1}',NULL,NULL);
INSERT INTO "turns" VALUES(15,'oficina',9,1773147720.0,0,0,'TRIAGE','TRIAGE',NULL,'local',1,1,NULL,1,0,0,'{"messages": [29], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 5}**Alinhamento**\nO alinhamento custa R$ 90,00.\n\nSe quiser, me diga seu nome e sua empresa. Pessoa f\u00edsica tamb\u00e9m vale.", "failure": "timeout"}], "action": 5, "knowledge": {"PRECOS": "77d5d4814b7e"}, "revision": 2, "ms": 20.7}',NULL,NULL);
INSERT INTO "turns" VALUES(16,'oficina',9,1773147728.0,0,0,'TRIAGE','TRIAGE',NULL,'llm',0,0,'blocked',1,100,10,'{"messages": [31], "calls": [{"agent": "triagem", "engine": "llm", "raw": "{\"s\":5}Custa R$ 10 \ud83d\ude00\ud83d\ude00", "prompt": "527789ead577"}], "action": 5, "checks": {"ungrounded": ["R$ 10"]}, "knowledge": {"PRECOS": "77d5d4814b7e"}, "revision": 2, "ms": 13.6}',NULL,NULL);
INSERT INTO "turns" VALUES(17,'oficina',10,1773147736.0,0,0,'TRIAGE','HANDOFF_PENDING',NULL,'llm',0,1,NULL,1,200,20,'{"messages": [33], "calls": [{"agent": "triagem", "engine": "llm", "raw": "{\"s\":2,\"segment\":\"FROTA\",\"intent\":\"servico\"}", "prompt": "527789ead577"}, {"agent": "qualificacao", "engine": "llm", "raw": "{\"s\":2,\"data\":{\"nome\":\"Rita\",\"veiculos\":9,\"tipo\":\"leves\"}}Obrigada!", "prompt": "15e8ac48fb3a"}], "action": 2, "segment": "FROTA", "intent": "servico", "data": {"nome": "Rita", "veiculos": 9, "tipo": "leves"}, "handoff_reason": "qualificacao_concluida", "revision": 2, "ms": 17.2}',NULL,NULL);
INSERT INTO "turns" VALUES(18,'oficina',11,1773147744.0,0,0,'TRIAGE','HANDOFF_PENDING',NULL,'llm',0,1,NULL,1,200,20,'{"messages": [35], "calls": [{"agent": "triagem", "engine": "llm", "raw": "{\"s\":2,\"segment\":\"FROTA\",\"intent\":\"servico\"}", "prompt": "527789ead577"}, {"agent": "qualificacao", "engine": "llm", "raw": "{\"s\":2,\"data\":{\"nome\":\"Rita\",\"veiculos\":9,\"tipo\":\"leves\"}}Obrigada!", "prompt": "15e8ac48fb3a"}], "action": 2, "segment": "FROTA", "intent": "servico", "data": {"nome": "Rita", "veiculos": 9, "tipo": "leves"}, "handoff_reason": "qualificacao_concluida", "revision": 2, "ms": 26.3}',NULL,NULL);
INSERT INTO "turns" VALUES(19,'oficina',11,1773147752.0,0,0,'TRIAGE','QUALIFYING',NULL,'llm',0,1,NULL,1,200,20,'{"messages": [39], "calls": [{"agent": "triagem", "engine": "llm", "raw": "{\"s\":2,\"segment\":\"MOTOS\",\"intent\":\"servico\"}", "prompt": "527789ead577"}, {"agent": "qualificacao", "engine": "llm", "raw": "{\"s\":1}Qual \u00e9 o modelo?", "prompt": "9138931db1fc"}], "action": 1, "segment": "MOTOS", "intent": "servico", "data": {"nome": "Rita", "veiculos": 9, "tipo": "leves"}, "revision": 2, "ms": 37.9}',NULL,NULL);
INSERT INTO "turns" VALUES(20,'oficina',12,1773147760.0,0,0,'TRIAGE','QUALIFYING',NULL,'llm',0,1,NULL,1,200,20,'{"messages": [41], "calls": [{"agent": "triagem", "engine": "llm", "raw": "{\"s\":2,\"segment\":\"FROTA\",\"intent\":\"servico\"}", "prompt": "527789ead577"}, {"agent": "qualificacao", "engine": "llm", "raw": "{\"s\":1,\"data\":{\"veiculos\":3}}S\u00e3o leves ou pesados?", "prompt": "15e8ac48fb3a"}], "action": 1, "segment": "FROTA", "intent": "servico", "data": {"veiculos": 3}, "revision": 2, "ms": 12.9}',NULL,NULL);
INSERT INTO "turns" VALUES(21,'oficina',12,1773147768.0,0,0,'QUALIFYING','TRIAGE',NULL,'llm',0,1,NULL,1,200,20,'{"messages": [43], "calls": [{"agent": "qualificacao", "engine": "llm", "raw": "{\"s\":98}", "prompt": "15e8ac48fb3a"}, {"agent": "triagem", "engine": "llm", "raw": "{\"s\":1}Pode dizer.", "prompt": "527789ead577"}], "action": 1, "revision": 2, "ms": 21.5}',NULL,NULL);
CREATE INDEX ix_contacts_due ON contacts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_package_revisions_instance_package_id ON package_revisions (instance, package_id);
CREATE INDEX ix_aliases_contact_id ON aliases (contact_id);
CREATE INDEX ix_analyses_contact_id ON analyses (contact_id);
CREATE INDEX ix_events_contact_id ON events (contact_id);
CREATE INDEX ix_events_due_at ON events (due_at);
CREATE INDEX ix_logins_operator_id ON logins (operator_id);
CREATE INDEX ix_parked_contact_id ON parked (contact_id);
CREATE INDEX ix_parked_external_id ON parked (external_id);
CREATE INDEX ix_sessions_contact_id ON sessions (contact_id);
CREATE INDEX ix_sessions_expiring ON sessions (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX ix_sessions_instance_created_at ON sessions (instance, created_at);
CREATE UNIQUE INDEX ix_sessions_one_open ON sessions (contact_id) WHERE closed_at IS NULL;
CREATE INDEX ix_sessions_tagged ON sessions (notice_id) WHERE notice_id IS NOT NULL;
CREATE INDEX ix_demands_instance_id ON demands (instance, id);
CREATE INDEX ix_demands_session_id ON demands (session_id);
CREATE INDEX ix_handoffs_contact_id ON handoffs (contact_id);
CREATE INDEX ix_handoffs_instance_created_at ON handoffs (instance, created_at);
CREATE INDEX ix_handoffs_instance_status_rank ON handoffs (instance, status, rank);
CREATE UNIQUE INDEX ix_handoffs_one_open ON handoffs (session_id) WHERE closed_at IS NULL;
CREATE INDEX ix_handoffs_protocol ON handoffs (protocol);
CREATE INDEX ix_handoffs_session_id ON handoffs (session_id);
CREATE INDEX ix_handoffs_unanswered ON handoffs (sla_due_at) WHERE closed_at IS NULL AND answered_at IS NULL AND escalated_at IS NULL;
CREATE INDEX ix_messages_contact_id_status ON messages (contact_id, status);
CREATE INDEX ix_messages_due ON messages (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_messages_sent ON messages (instance, created_at, author, status, contact_id) WHERE direction = 'OUTBOUND';
CREATE INDEX ix_messages_session_id_id ON messages (session_id, id);
CREATE INDEX ix_messages_undelivered ON messages (instance, id) WHERE error IS NOT NULL;
CREATE INDEX ix_turns_figures ON turns (instance, created_at, simulated, superseded, success, engine, fallback, verdict, flags, input_tokens, output_tokens);
CREATE INDEX ix_turns_flagged ON turns (instance, id) WHERE flags IS NOT NULL;
CREATE INDEX ix_turns_session_id ON turns (session_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('package_revisions',2);
INSERT INTO "sqlite_sequence" VALUES('contacts',11);
INSERT INTO "sqlite_sequence" VALUES('sessions',12);
INSERT INTO "sqlite_sequence" VALUES('messages',44);
INSERT INTO "sqlite_sequence" VALUES('turns',21);
INSERT INTO "sqlite_sequence" VALUES('handoffs',4);
INSERT INTO "sqlite_sequence" VALUES('audit',2);
COMMIT;
