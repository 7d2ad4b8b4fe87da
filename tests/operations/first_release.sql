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
INSERT INTO "alerts" VALUES('oficina','channel:meta','Canal meta: O token venceu.',1773147648.0);
CREATE TABLE aliases (
	instance TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	contact_id INTEGER NOT NULL, 
	CONSTRAINT pk_aliases PRIMARY KEY (instance, alias), 
	CONSTRAINT fk_aliases_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE
);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000000',1);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000001',2);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000005',3);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000004',4);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000006',5);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000003',6);
INSERT INTO "aliases" VALUES('oficina','phone:5541970000002',7);
CREATE TABLE analyses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT, 
	contact_id INTEGER, 
	created_at DOUBLE NOT NULL, 
	trace JSON NOT NULL, 
	CONSTRAINT fk_analyses_contact_id FOREIGN KEY(contact_id) REFERENCES contacts (id) ON DELETE CASCADE
);
INSERT INTO "analyses" VALUES(1,'oficina',NULL,1773147656.0,'{"agent": "retencao", "question": null, "steps": [{"name": "validate_customer", "ms": 0.24}, {"name": "check_message", "ms": 0.08}, {"name": "predict_churn", "ms": 746.86}], "guards": {"check_message": "ok"}, "raw_output": null, "model_error": null, "input_tokens": 0, "output_tokens": 0, "blocked": false, "source": "fallback", "probability": 0.7181, "risk_band": "alto", "explained_by": "shap", "factors": [{"feature": "tenure", "contribution": 0.6955}, {"feature": "Contract", "contribution": 0.5913}, {"feature": "InternetService", "contribution": 0.3309}, {"feature": "OnlineSecurity", "contribution": 0.2549}, {"feature": "PaymentMethod", "contribution": 0.1927}], "ms": 747.39}');
CREATE TABLE audit (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	target TEXT NOT NULL, 
	created_at DOUBLE NOT NULL
);
INSERT INTO "audit" VALUES(1,'oficina','marta','resolve','handoff:2',1773147640.0);
INSERT INTO "audit" VALUES(2,'oficina','marta','post_notice','notice:1',1773147640.0);
INSERT INTO "audit" VALUES(3,NULL,'cli','account_add','operator:marta',1773147656.0);
INSERT INTO "audit" VALUES(4,NULL,'marta','sign_in','operator:marta',1773147656.0);
INSERT INTO "audit" VALUES(5,'oficina','marta','change_settings','strategic_companies',1773147656.0);
INSERT INTO "audit" VALUES(6,'oficina','marta','reply','handoff:3',1773147656.0);
INSERT INTO "audit" VALUES(7,'oficina','marta','erase_contact','contact:8',1773147656.0);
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
INSERT INTO "contacts" VALUES(1,'oficina',1773147600.0,0,'João D''Ávila','Sítio Azul',NULL,'5541970000000','{"tenure": 3, "vip": null}',0,0,'meta','5541970000000',1773147608.0,1,3,NULL,NULL,0,0,'[1773147608.0, 1773147616.0]');
INSERT INTO "contacts" VALUES(2,'oficina',1773147616.0,0,NULL,NULL,NULL,'5541970000001',NULL,0,0,'meta','5541970000001',1773147616.0,2,2,NULL,NULL,0,0,'[1773147624.0]');
INSERT INTO "contacts" VALUES(3,'oficina',1773147624.0,0,NULL,NULL,NULL,'5541970000005',NULL,0,0,'meta','5541970000005',1773147624.0,3,2,NULL,NULL,0,0,'[1773147632.0]');
INSERT INTO "contacts" VALUES(4,'oficina',1773147632.0,0,NULL,NULL,NULL,'5541970000004',NULL,0,0,'meta','5541970000004',1773147632.0,4,3,NULL,NULL,0,0,'[1773147640.0]');
INSERT INTO "contacts" VALUES(5,'oficina',1773147640.0,0,NULL,NULL,NULL,'5541970000006',NULL,0,0,'meta','5541970000006',1773147640.0,5,2,NULL,NULL,0,0,'[1773147648.0]');
INSERT INTO "contacts" VALUES(6,'oficina',1773147648.0,0,NULL,NULL,NULL,'5541970000003',NULL,0,0,'meta','5541970000003',1773147648.0,6,4,NULL,NULL,0,0,'[1773147656.0]');
INSERT INTO "contacts" VALUES(7,'oficina',1773147656.0,0,NULL,NULL,NULL,'5541970000002',NULL,0,0,'meta','5541970000002',1773147656.0,7,1,1773147657.5,1773147656.0,0,0,NULL);
CREATE TABLE demands (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	session_id INTEGER NOT NULL, 
	service TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	CONSTRAINT fk_demands_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "demands" VALUES(1,'oficina',3,'funilaria',1773147632.0,0);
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
INSERT INTO "events" VALUES(1,'oficina',2,'msg_1620ce3f30e44fc9a4df3fae45c9b072','http://127.0.0.1/events','{"type": "handoff.created", "timestamp": "2026-03-10T13:00:24+00:00", "data": {"instance": "oficina", "session_id": 2, "contact": {"id": 2, "name": null, "company": null, "phone": "5541970000001", "channel": "meta", "address": "5541970000001"}, "handoff_id": 1, "priority": 40, "reason": "pedido_cliente", "topic": null, "protocol": "2603100001", "team": "atendimento", "summary": "Cliente: 5541970000001\nMotivo: Pediu uma pessoa (pedido_cliente)\nÚltimas mensagens:\n- Cliente: quero falar com um atendente", "churn": null, "operator": null}}',1773147624.0,1773147684.0,1,NULL);
INSERT INTO "events" VALUES(2,'oficina',4,'msg_6529ecef17184f5ea8742800bc7d568e','http://127.0.0.1/events','{"type": "handoff.created", "timestamp": "2026-03-10T13:00:40+00:00", "data": {"instance": "oficina", "session_id": 4, "contact": {"id": 4, "name": null, "company": null, "phone": "5541970000004", "channel": "meta", "address": "5541970000004"}, "handoff_id": 2, "priority": 30, "reason": "anexo", "topic": null, "protocol": "2603100002", "team": "atendimento", "summary": "Cliente: 5541970000004\nMotivo: Enviou um anexo (anexo)\nÚltimas mensagens:\n- Cliente: [imagem]", "churn": null, "operator": null}}',1773147640.0,1773147700.0,1,NULL);
INSERT INTO "events" VALUES(3,'oficina',6,'msg_b0e00ee2d7e14e4aab5f11bc3ec9140a','http://127.0.0.1/events','{"type": "handoff.created", "timestamp": "2026-03-10T13:00:56+00:00", "data": {"instance": "oficina", "session_id": 6, "contact": {"id": 6, "name": null, "company": null, "phone": "5541970000003", "channel": "meta", "address": "5541970000003"}, "handoff_id": 3, "priority": 40, "reason": "pedido_cliente", "topic": null, "protocol": "2603100003", "team": "atendimento", "summary": "Cliente: 5541970000003\nMotivo: Pediu uma pessoa (pedido_cliente)\nÚltimas mensagens:\n- Cliente: atendente", "churn": null, "operator": null}}',1773147656.0,1773147716.0,1,NULL);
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
INSERT INTO "handoffs" VALUES(1,'oficina',2,2,'pedido_cliente','pending','2603100001','atendimento',40,1773142824.0,'Cliente: 5541970000001
Motivo: Pediu uma pessoa (pedido_cliente)
Últimas mensagens:
- Cliente: quero falar com um atendente',1773147624.0,1773149424.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "handoffs" VALUES(2,'oficina',4,4,'anexo','resolved','2603100002','atendimento',30,1773144040.0,'Cliente: 5541970000004
Motivo: Enviou um anexo (anexo)
Últimas mensagens:
- Cliente: [imagem]',1773147640.0,1773149440.0,0,NULL,NULL,NULL,NULL,NULL,NULL,1773147640.0);
INSERT INTO "handoffs" VALUES(3,'oficina',6,6,'pedido_cliente','claimed','2603100003','atendimento',40,1773142856.0,'Cliente: 5541970000003
Motivo: Pediu uma pessoa (pedido_cliente)
Últimas mensagens:
- Cliente: atendente',1773147656.0,1773149456.0,0,NULL,NULL,'marta',1773147656.0,1773147656.0,NULL,NULL);
CREATE TABLE instances (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	overrides JSON NOT NULL, 
	CONSTRAINT pk_instances PRIMARY KEY (id)
);
INSERT INTO "instances" VALUES('oficina',4,'{"strategic_companies": ["Via\u00e7\u00e3o Ip\u00ea"]}');
CREATE TABLE logins (
	token_digest TEXT NOT NULL, 
	operator_id INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (token_digest), 
	CONSTRAINT fk_logins_operator_id FOREIGN KEY(operator_id) REFERENCES operators (id) ON DELETE CASCADE
);
INSERT INTO "logins" VALUES('b97b56aba864e9ed76947ee1307c6eb7db785c379ed9664bbc601cc64ff202af',1,1773147656.0,1773752456.0);
CREATE TABLE media (
	message_id INTEGER NOT NULL, 
	mime TEXT NOT NULL, 
	filename TEXT, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_media PRIMARY KEY (message_id), 
	CONSTRAINT fk_media_message_id FOREIGN KEY(message_id) REFERENCES messages (id) ON DELETE CASCADE
);
INSERT INTO "media" VALUES(9,'image/jpeg','peça.jpg',X'000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBFC0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDFE0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF');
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
INSERT INTO "messages" VALUES(1,'oficina',1,1,'INBOUND','customer','text','preciso de manutenção da frota','received',1773147600.0,1773147600.0,NULL,'meta','5541970000000','in.1',NULL,1,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(2,'oficina',1,1,'OUTBOUND','bot','text','Olá, João! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Certo, vamos lá! Quantos veículos são?','sent',1773147608.0,1773147608.0,NULL,'meta','5541970000000','out.1','B-_69fNrjPsVJEbQzD0ZGQ',1,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(3,'oficina',1,1,'INBOUND','customer','text','são 12','received',1773147608.0,1773147608.0,NULL,'meta','5541970000000','in.2',NULL,2,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(4,'oficina',1,1,'OUTBOUND','bot','text','Anotado! São leves ou pesados?
1. leves
2. pesados','sent',1773147616.0,1773147616.0,NULL,'meta','5541970000000','out.2','IWPtenOzGjkLgXfARuKAuA',2,NULL,1,NULL,'{"question": "Anotado! S\u00e3o leves ou pesados?", "options": ["leves", "pesados"]}');
INSERT INTO "messages" VALUES(5,'oficina',2,2,'INBOUND','customer','text','quero falar com um atendente','received',1773147616.0,1773147616.0,NULL,'meta','5541970000001','in.3',NULL,3,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(6,'oficina',2,2,'OUTBOUND','bot','text','Claro! Já estou chamando uma pessoa da nossa equipe para falar com você.

Seu protocolo é 2603100001.','sent',1773147624.0,1773147624.0,NULL,'meta','5541970000001','out.3','lKsGZC82q7zYlvCvQbJNUQ',3,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(7,'oficina',3,3,'INBOUND','customer','text','vocês fazem funilaria?','received',1773147624.0,1773147624.0,NULL,'meta','5541970000005','in.4',NULL,4,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(8,'oficina',3,3,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Infelizmente, não oferecemos funilaria. Anotei seu interesse.','sent',1773147632.0,1773147632.0,NULL,'meta','5541970000005','out.4','uQxM5CutB_gWgvYKBjAksw',4,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(9,'oficina',4,4,'INBOUND','customer','image','','received',1773147632.0,1773147632.0,NULL,'meta','5541970000004','in.5',NULL,5,NULL,0,NULL,'{"media": {"locator": "foto", "mime": "image/jpeg", "filename": "pe\u00e7a.jpg"}, "prepared": true}');
INSERT INTO "messages" VALUES(10,'oficina',4,4,'OUTBOUND','bot','text','Recebi o que você enviou. Vou passar sua conversa para uma pessoa da equipe.

Seu protocolo é 2603100002.','sent',1773147640.0,1773147640.0,NULL,'meta','5541970000004','out.5','87jSSAqSknw-pWrmv-QFfw',5,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(11,'oficina',4,4,'INTERNAL','system','log','marta resolveu a conversa.','received',1773147640.0,1773147640.0,NULL,'meta','5541970000004',NULL,NULL,NULL,NULL,0,NULL,'{"action": "resolve"}');
INSERT INTO "messages" VALUES(12,'oficina',5,5,'INBOUND','customer','text','vocês estão sem energia?','received',1773147640.0,1773147640.0,NULL,'meta','5541970000006','in.6',NULL,6,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(13,'oficina',5,5,'OUTBOUND','bot','text','Olá! Sou Bia, assistente virtual da Oficina Exemplo, e este atendimento é automático. Você pode pedir para falar com uma pessoa quando quiser.

Estamos sem luz.','failed',1773147648.0,1773147648.0,NULL,'meta','5541970000006',NULL,'fZY4rIHTZwRhpWNzU69AvQ',6,NULL,1,'O token venceu.',NULL);
INSERT INTO "messages" VALUES(14,'oficina',6,6,'INBOUND','customer','text','atendente','received',1773147648.0,1773147648.0,NULL,'meta','5541970000003','in.7',NULL,7,NULL,0,NULL,NULL);
INSERT INTO "messages" VALUES(15,'oficina',6,6,'OUTBOUND','bot','text','Claro! Já estou chamando uma pessoa da nossa equipe para falar com você.

Seu protocolo é 2603100003.','sent',1773147656.0,1773147656.0,NULL,'meta','5541970000003','out.6','uuxkByXNxfTmzsmOs5YTJg',7,NULL,1,NULL,NULL);
INSERT INTO "messages" VALUES(16,'oficina',6,6,'INTERNAL','system','log','marta assumiu a conversa.','received',1773147656.0,1773147656.0,NULL,'meta','5541970000003',NULL,NULL,NULL,NULL,0,NULL,'{"action": "claim"}');
INSERT INTO "messages" VALUES(17,'oficina',6,6,'OUTBOUND','operator','text','Seu carro está pronto 🚗','pending',1773147656.0,1773147656.0,'marta','meta','5541970000003',NULL,NULL,NULL,1773147656.0,0,NULL,NULL);
INSERT INTO "messages" VALUES(18,'oficina',7,7,'INBOUND','customer','text','qual o endereço?','waiting',1773147656.0,1773147656.0,NULL,'meta','5541970000002','in.8',NULL,NULL,NULL,0,NULL,NULL);
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	instance TEXT NOT NULL, 
	text TEXT NOT NULL, 
	examples JSON NOT NULL, 
	author TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL
);
INSERT INTO "notices" VALUES(1,'oficina','Estamos sem luz.','["sem energia"]','marta',1773147640.0,1773151240.0);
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
INSERT INTO "operators" VALUES(1,'marta','$argon2id$v=19$m=65536,t=3,p=4$uTMDw2jYWnGk0dSuuT2wqw$7X+8KWZk17hhCq/2EW283ddfjpisYxbWe+LDUa6+1Qs','admin',NULL,1,1773147656.0);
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
O alinhamento custa R$ 90,00.',1,'arquivo',1773147600.0);
INSERT INTO "package_revisions" VALUES(2,'oficina','COMPANY_INFO','# A oficina

## Endereço
Ficamos na Rua das Flores, 10, em Curitiba.',1,'arquivo',1773147600.0);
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
O alinhamento custa R$ 90,00.',1,'77d5d4814b7e',1773147600.0);
INSERT INTO "packages" VALUES('oficina','COMPANY_INFO','# A oficina

## Endereço
Ficamos na Rua das Flores, 10, em Curitiba.',1,'d3e2cc06ffa3',1773147600.0);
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
INSERT INTO "parked" VALUES(1,'oficina','meta','ainda-sem-dono',NULL,0,'{"external_id": "ainda-sem-dono", "status": "read", "ref": null, "error": null, "remedy": "give_up"}',1773147656.0);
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
INSERT INTO "sessions" VALUES(1,'oficina',1,'QUALIFYING','{"veiculos": 12}','{"introduced": true, "local_notes": {"asked": "field", "options": {"leves": "", "pesados": ""}, "doubts": 0, "wish": "preciso de manuten\u00e7\u00e3o da frota", "about": "", "name": null, "company": null, "private": false, "contact_asks": 0, "form_is_new": false, "field": "tipo", "last_filled": "veiculos", "skipped": [], "compared": {}}, "turns_without_tool": 2}',1773147600.0,1773147616.0,0,'FROTA','servico','partial',NULL,1773234016.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(2,'oficina',2,'HANDOFF_PENDING','{}','{"turns_without_tool": 1}',1773147616.0,1773147624.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(3,'oficina',3,'OUT_OF_SCOPE','{}','{"introduced": true, "local_notes": {"asked": "", "options": {}, "doubts": 0, "wish": "", "about": "", "name": null, "company": null, "private": false, "contact_asks": 0, "form_is_new": false, "field": null, "last_filled": null, "skipped": [], "compared": {}}, "turns_without_tool": 1}',1773147624.0,1773147632.0,0,NULL,NULL,NULL,NULL,NULL,1773147632.0,'out_of_scope',NULL);
INSERT INTO "sessions" VALUES(4,'oficina',4,'CLOSED','{}','{"return_team": "atendimento", "turns_without_tool": 1}',1773147632.0,1773147640.0,0,NULL,NULL,NULL,NULL,NULL,1773147640.0,'resolved',NULL);
INSERT INTO "sessions" VALUES(5,'oficina',5,'TRIAGE','{}','{"introduced": true, "turns_without_tool": 1, "notices": [1]}',1773147640.0,1773147648.0,0,NULL,NULL,NULL,1,1773234048.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(6,'oficina',6,'HUMAN_ACTIVE','{}','{"turns_without_tool": 1}',1773147648.0,1773147656.0,0,NULL,NULL,NULL,NULL,1773190856.0,NULL,NULL,NULL);
INSERT INTO "sessions" VALUES(7,'oficina',7,'TRIAGE','{}','{}',1773147656.0,1773147656.0,0,NULL,NULL,NULL,NULL,1773234056.0,NULL,NULL,NULL);
CREATE TABLE totals (
	name TEXT NOT NULL, 
	labels TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	CONSTRAINT pk_totals PRIMARY KEY (name, labels)
);
INSERT INTO "totals" VALUES('fallbacks','["oficina"]',0.0);
INSERT INTO "totals" VALUES('handoffs','["oficina", "anexo"]',1.0);
INSERT INTO "totals" VALUES('handoffs','["oficina", "pedido_cliente"]',2.0);
INSERT INTO "totals" VALUES('sends','["oficina", "meta", "failed"]',1.0);
INSERT INTO "totals" VALUES('sends','["oficina", "meta", "sent"]',6.0);
INSERT INTO "totals" VALUES('tokens','["oficina", "input"]',0.0);
INSERT INTO "totals" VALUES('tokens','["oficina", "output"]',0.0);
INSERT INTO "totals" VALUES('turn_seconds','["oficina", "0.05"]',7.0);
INSERT INTO "totals" VALUES('turn_seconds','["oficina", "sum"]',1.19719243001782160717e-01);
INSERT INTO "totals" VALUES('turns','["oficina", "local", "none"]',3.0);
INSERT INTO "totals" VALUES('turns','["oficina", "none", "human-request"]',2.0);
INSERT INTO "totals" VALUES('turns','["oficina", "none", "none"]',2.0);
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
INSERT INTO "turns" VALUES(1,'oficina',1,1773147608.0,0,0,'TRIAGE','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [1], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 2, \"segment\": \"FROTA\", \"intent\": \"servico\"}Ol\u00e1, Jo\u00e3o! Certo, vamos l\u00e1!"}, {"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1}Ol\u00e1, Jo\u00e3o! Certo, vamos l\u00e1! Quantos ve\u00edculos s\u00e3o?"}], "action": 1, "segment": "FROTA", "intent": "servico", "revision": 2, "ms": 45.4, "start": {"name": "Jo\u00e3o D''\u00c1vila", "company": "S\u00edtio Azul"}}',NULL,NULL);
INSERT INTO "turns" VALUES(2,'oficina',1,1773147616.0,0,0,'QUALIFYING','QUALIFYING',NULL,'local',0,1,NULL,1,0,0,'{"messages": [3], "calls": [{"agent": "qualificacao", "engine": "local", "raw": "{\"s\": 1, \"data\": {\"veiculos\": 12}}Anotado! S\u00e3o leves ou pesados?"}], "action": 1, "segment": "FROTA", "intent": "servico", "data": {"veiculos": 12}, "revision": 2, "ms": 15.4}',NULL,NULL);
INSERT INTO "turns" VALUES(3,'oficina',2,1773147624.0,0,0,'TRIAGE','HANDOFF_PENDING','human-request',NULL,0,1,'asked_for_person',1,0,0,'{"messages": [5], "policy": "guard_verdict", "handoff_reason": "pedido_cliente", "revision": 2, "ms": 8.8}',NULL,NULL);
INSERT INTO "turns" VALUES(4,'oficina',3,1773147632.0,0,0,'TRIAGE','OUT_OF_SCOPE',NULL,'local',0,1,NULL,1,0,0,'{"messages": [7], "calls": [{"agent": "triagem", "engine": "local", "raw": "{\"s\": 4, \"out_of_scope_service\": \"funilaria\"}Infelizmente, n\u00e3o oferecemos funilaria. Anotei seu interesse."}], "action": 4, "revision": 2, "ms": 16.4}',NULL,NULL);
INSERT INTO "turns" VALUES(5,'oficina',4,1773147640.0,0,0,'TRIAGE','HANDOFF_PENDING',NULL,NULL,0,1,NULL,1,0,0,'{"messages": [9], "policy": "unreadable", "handoff_reason": "anexo", "revision": 2, "ms": 16.9}',NULL,NULL);
INSERT INTO "turns" VALUES(6,'oficina',5,1773147648.0,0,0,'TRIAGE','TRIAGE',NULL,NULL,0,1,NULL,1,0,0,'{"messages": [12], "policy": "outage_notice", "revision": 3, "ms": 7.9, "notice": 1}',NULL,NULL);
INSERT INTO "turns" VALUES(7,'oficina',6,1773147656.0,0,0,'TRIAGE','HANDOFF_PENDING','human-request',NULL,0,1,'asked_for_person',1,0,0,'{"messages": [14], "policy": "guard_verdict", "handoff_reason": "pedido_cliente", "revision": 3, "ms": 8.7}',NULL,NULL);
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
INSERT INTO "sqlite_sequence" VALUES('contacts',8);
INSERT INTO "sqlite_sequence" VALUES('sessions',7);
INSERT INTO "sqlite_sequence" VALUES('messages',18);
INSERT INTO "sqlite_sequence" VALUES('turns',7);
INSERT INTO "sqlite_sequence" VALUES('handoffs',3);
INSERT INTO "sqlite_sequence" VALUES('events',3);
INSERT INTO "sqlite_sequence" VALUES('demands',1);
INSERT INTO "sqlite_sequence" VALUES('audit',7);
INSERT INTO "sqlite_sequence" VALUES('notices',1);
INSERT INTO "sqlite_sequence" VALUES('operators',1);
INSERT INTO "sqlite_sequence" VALUES('analyses',1);
INSERT INTO "sqlite_sequence" VALUES('parked',1);
COMMIT;
