"""Thirteen known conversations, with transfers, waits and handbacks, against figures worked out on paper."""

import csv
import html
import io
import re
from datetime import datetime, timedelta

from openpyxl import load_workbook

from core.application.desk import aside, details, operators
from core.store import conversations
from tests.support.console import console, text_of
from tests.support.front_desk import front_desk

SAYS = {
    "person": "quero falar com um atendente",
    "fleet": "preciso revisar os caminhões da empresa",
    "price": "quanto custa o alinhamento?",
    "bodywork": "vocês fazem funilaria?",
}
# By customer. The team works 8 to 12 and 13 to 18, and owes its first reply in 30 of those minutes.
SCRIPT = {
    1: "10:00 person, 10:14 reply ana, 10:15 tag vip, 10:20 resolve ana, 10:21 5",
    2: "10:02 person, 10:20 reply bia, 10:25 give ana, 10:30 reply ana, 10:42 resolve ana, 10:43 4",
    3: "10:04 person, 10:44 reply ana, 10:45 tag vip, 10:46 queue retencao, 10:50 reply bia, "
    "11:04 resolve bia, 11:06 2",
    4: "10:06 person, 10:10 reply ana, 10:12 wait ana 33:00, 33:00 tag reparo, 33:30 resolve ana",
    5: "10:08 person, 10:18 wait bia 36:00, 11:18 write, 11:28 reply bia, 11:38 resolve bia, 11:39 3",
    6: "10:27 fleet, 10:28 12, 10:31 pesados, 10:37 reply ana, 10:40 return ana, "
    "10:51 fleet, 10:52 7, 10:55 person, 11:05 reply bia, 11:15 resolve bia",
    7: "11:00 person",
    8: "11:01 price, 11:02 obrigada",
    9: "11:03 price",
    10: "11:10 bodywork",
    11: "13:59 price, 14:00 take carla, 14:01 reply carla, 14:10 resolve carla",
    12: "15:00 person, 15:02 reply ana, 15:03 give davi, 15:10 reply davi, 15:11 give bia, 15:30 resolve bia",
    13: "17:50 person, 32:10 reply carla",
}

CASE_COLUMNS = (
    "Nome", "Equipe", "Situação", "Respondido por", "Primeira resposta (min)", "No prazo", "Encerrado por",
    "Aguardou (min)", "Resolução (min)", "Nota", "Está com", "Etiquetas",
)  # fmt: skip
_ = None
CASES = [
    ("C1", "Atendimento", "Resolvido", "ana", 14, "Sim", "ana", _, 20, 5, _, "vip"),
    ("C2", "Atendimento", "Resolvido", "bia", 18, "Sim", "ana", _, 40, 4, _, _),
    ("C3", "Retenção", "Resolvido", "ana", 40, "Não", "bia", _, 60, 2, _, "vip"),
    ("C4", "Atendimento", "Resolvido", "ana", 4, "Sim", "ana", 1368, 36, _, _, "reparo"),
    ("C5", "Atendimento", "Resolvido", "bia", 80, "Sim", "bia", 60, 30, 3, _, _),
    ("C6", "Comercial", "Devolvido ao robô", "ana", 6, "Sim", "ana", _, _, _, _, _),
    ("C6", "Comercial", "Resolvido", "bia", 10, "Sim", "bia", _, 20, _, _, _),
    ("C7", "Atendimento", "Na fila", _, _, "Não", _, _, _, _, _, _),
    ("C11", "Atendimento", "Resolvido", "carla", _, _, "carla", _, 10, _, _, _),
    ("C12", "Atendimento", "Resolvido", "ana", 2, "Sim", "bia", _, 30, _, _, _),
    ("C13", "Atendimento", "Em atendimento", "carla", 860, "Sim", _, _, _, _, "carla", _),
]
# Conversations, answered, median, 9 in 10, on time, late, resolved, median, scored, mean and still open.
OPERATORS = [
    ("ana", 6, 5, 6, 40, 4, 1, 3, 36, 2, 4.5, 0),
    ("bia", 5, 3, 18, 80, 3, 0, 4, 30, 2, 2.5, 0),
    ("carla", 2, 1, 860, 860, 1, 0, 1, 10, 0, _, 1),
    ("davi", 1, 0, _, _, 0, 0, 0, _, 0, _, 0),
]
TEAMS = [
    ("Atendimento", 8, 7, 18, 860, 6, 2, 6, 30, 3, 4, 2),
    ("Comercial", 2, 2, 8, 10, 2, 0, 1, 20, 0, _, 0),
    ("Retenção", 0, 0, _, _, 0, 0, 1, 60, 1, 2, 0),
]


def moment(clock):
    """Hours past 24 are Wednesday's."""
    hours, minutes = map(int, clock.split(":"))
    return datetime.fromisoformat("2026-03-10T00:00:00-03:00") + timedelta(hours=hours, minutes=minutes)


async def play(desk, script=SCRIPT):
    for number in script:
        await desk.know(f"55419910000{number:02d}", name=f"C{number}")
    written = ((number, step.split()) for number, line in script.items() for step in line.split(", "))
    steps = ((moment(clock), bool(rest), number, what, rest) for number, (clock, what, *rest) in written)
    for at, by_an_operator, number, what, rest in sorted(steps, key=lambda step: step[:3]):
        phone = f"55419910000{number:02d}"
        speaks = not by_an_operator and what != "write"
        await desk.wait(seconds=(at - desk.clock()).total_seconds() - 8 * speaks)
        if speaks:
            await desk.say(SAYS.get(what, what), phone=phone)
        elif what == "write":
            await desk.receive(desk.message("alguma novidade?", phone))
        else:
            await operate(desk, (await desk.session(phone)).id, what, *rest)
    await desk.wait(seconds=(moment("40:00") - desk.clock()).total_seconds())


async def operate(desk, session_id, what, who, until=None):
    handoff = await desk.database.read(conversations.open_handoff, session_id)
    key = handoff and handoff.id
    action, *arguments = {
        "reply": (operators.reply, key, who, "Olá!"),
        "resolve": (operators.resolve, key, who),
        "return": (operators.return_to_bot, key, who),
        "take": (operators.take_over, session_id, who),
        "give": (operators.transfer, key, "chefe", None, who),
        "queue": (operators.transfer, key, "chefe", who),
        "wait": (aside.set_aside, key, who, until and moment(until)),
        "tag": (details.tag, session_id, "chefe", [who]),
    }[what]
    await desk.act(action, *arguments)
    await desk.wait(seconds=0)


async def workbook(admin, address):
    header, *rows = load_workbook(io.BytesIO((await admin.get(address)).content)).active.values
    return [dict(zip(header, (cell if cell != "" else None for cell in row), strict=False)) for row in rows]


async def table(admin, address, *columns):
    rows = await workbook(admin, f"/console/painel/{address}")
    return [tuple(row.get(name) for name in columns or rows[0]) for row in rows]


async def test_every_figure_and_row_equals_a_count_on_paper(database_url):
    opened = front_desk(database_url, model=False, survey=True, now="2026-03-10T09:00:00-03:00")
    async with opened as desk, console(desk.services, "chefe", "admin") as admin:
        await play(desk)
        page = text_of(await admin.get("/console/painel"))
        for figure in (
            "Conversas 13 9 foram para a equipe",
            "Resolvidas 9 1 pelo robô ; 1 abandonada à parte",
            "Leads qualificados 1 e 1 parcial",
            "Primeira resposta 14 min mediana; 80% no prazo , 2 atrasados",
            "Resolução 30 min",
            "ana 6 6 min 40 min 80% 1 3 36 min 4,5 0 bia 5 18 min 1 h 20 min 100% 0 4 30 min 2,5 0",
            "carla 2 14 h 20 min 14 h 20 min 100% 0 1 10 min – 1 davi 1 – – – 0 0 – – 0",
            "Atendimento 8 18 min 14 h 20 min 75% 2 6 30 min 4,0 2",
            "Pediu uma pessoa 9 82% Atendimento direto 1 9% Lead qualificado 1 9%",
            "Equipe, pelo console 13",
        ):
            assert figure in page
        assert (await table(admin, "atendimentos.xlsx", *CASE_COLUMNS))[::-1] == CASES
        assert (await table(admin, "operadores.xlsx"), await table(admin, "equipes.xlsx")) == (
            OPERATORS,
            TEAMS,
        )
        assert await table(admin, "leads.xlsx", "Situação", "veiculos") == [
            ("Parcial", 7),
            ("Qualificado", 12),
        ]
        ended = dict(await table(admin, "conversas.xlsx", "Nome", "Situação"))
        assert ended == dict.fromkeys(
            ("C1", "C2", "C3", "C4", "C5", "C6", "C11", "C12"), "Resolvida pela equipe"
        ) | {
            "C7": "Em andamento",
            "C8": "Resolvida pelo robô",
            "C9": "Abandonada com o robô",
            "C10": "Fora do portfólio",
            "C13": "Em andamento",
        }

        tagged = await admin.get("/console/painel?etiqueta=vip")
        assert "Conversas 2 2 foram" in text_of(tagged) and "27 min mediana; 50% no prazo" in text_of(tagged)
        assert await table(admin, "operadores.xlsx?etiqueta=vip", "Operador", "Conversas") == [
            ("ana", 2),
            ("bia", 1),
        ]
        # A day counts the resolutions that it had, of cases that began earlier too.
        wednesday = "operadores.xlsx?de=2026-03-11&ate=2026-03-11"
        assert await table(admin, wednesday, "Operador", "Conversas", "Respondidos", "Resolvidos") == [
            ("ana", 1, 0, 1),
            ("carla", 1, 0, 0),
        ]
        if database_url.startswith("sqlite"):
            assert await counts_that_open(admin, await admin.get("/console/painel")) > 35


async def test_what_follows_a_first_reply_does_not_change_whose_it_was(sqlite_url):
    script = {
        1: "10:00 person, 10:05 queue retencao, 10:10 reply bia",  # Passed on in time.
        2: "10:01 person, 10:40 queue retencao, 10:41 queue compras, 10:45 reply bia",  # Passed on late.
        3: "10:02 price, 10:03 take ana, 10:04 reply ana",  # Never waited, and then left idle.
    }
    opened = front_desk(sqlite_url, model=False, human_idle_hours=2, now="2026-03-10T09:00:00-03:00")
    async with opened as desk, console(desk.services, "chefe", "admin") as admin:
        await play(desk, script)
        assert await table(admin, "atendimentos.xlsx", "Situação", "Equipe do prazo", "No prazo") == [
            ("Na fila", _, _),
            ("Na fila", "Atendimento", "Não"),
            ("Na fila", "Retenção", "Sim"),
        ]
        assert await table(admin, "equipes.xlsx", "Equipe", "Entraram na fila", "No prazo", "Atrasados") == [
            ("Atendimento", 1, 0, 1),
            ("Compras", 0, 0, 0),
            ("Retenção", 1, 1, 0),
        ]
        assert await table(admin, "atendimentos.xlsx?numero=fila&equipe=atendimento", "Nome") == [("C2",)]

        await desk.say(SAYS["person"])
        [reply] = await desk.act(operators.reply, (await desk.handoff()).id, "davi", "Foi engano.")
        await desk.database.write(operators.dismiss_send, reply.id, "davi")
        assert await table(admin, "operadores.xlsx", "Operador", "Conversas") == [
            ("ana", 1),
            ("bia", 2),
            ("davi", 0),
        ]


async def counts_that_open(admin, page):
    """Each plain count, against its list and against that list's spreadsheet."""
    plain = r'href="([^"]+)">(\d+)(?: (?:foram|pelo|abandonada|parcial|atrasados|falh)[^<]*)?</a>'
    in_a_bar = r'<li><a href="([^"]+)">.*?<b>(\d+)</b>'
    in_a_chart = r'<a href="([^"]+)" aria-label="[^"]*?(\d+) (?:conversas?|turnos?)"'
    found = [pair for kind in (plain, in_a_bar, in_a_chart) for pair in re.findall(kind, page.text, re.S)]
    for address, count in found:
        listed = await admin.get(html.unescape(address))
        total = re.search(r'id="total">(.*?)<', listed.text)[1]
        file = await admin.get(html.unescape(re.search(r'href="([^"]+\.csv[^"]*)"', listed.text)[1]))
        rows = list(csv.DictReader(io.StringIO(file.content.decode("utf-8-sig")), delimiter=";"))
        in_file = sum(int(row.get("Turnos") or row.get("Mensagens") or 1) for row in rows)
        assert (re.findall(r"\d+", total)[-1], in_file) == (count, int(count)), address
        assert listed.text.count('href="/console/conversas/') == len(rows)
    return len(found)
