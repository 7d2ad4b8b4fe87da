import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.guardrails.promises import broken_promise
from core.guardrails.tone import MelToneGuard
from tests.support.figures import ungrounded


def test_each_unsupported_figure_is_quoted_once_as_written():
    reply = "São *R$ 99,90* em Três dias, com 10%. Repito: R$ 99,90, em dez dias."
    assert ungrounded(reply, ["Prazo: 10 dias."]) == ["R$ 99,90", "Três dias", "10%"]


@pytest.mark.parametrize("figure", ["R$ 10", "15%", "2 dias"])
def test_the_customer_cannot_supply_a_price_a_percentage_or_a_deadline(figure):
    assert ungrounded(f"Isso, {figure}.", [], [f"é {figure}, né?"]) == [figure]
    assert ungrounded(f"Isso, {figure}.", [f"É {figure}."]) == []


@given(st.integers(1, 99_999_99), st.integers(2, 500))
def test_a_price_matches_by_value_and_multiplies_by_a_quantity_that_the_reply_states(cents, quantity):
    def grouped(amount):
        return f"R$ {amount // 100:,}".replace(",", ".") + f",{amount % 100:02d}"

    source = [f"Custa {cents // 100},{cents % 100:02d} reais."]
    assert ungrounded(grouped(cents), source) == []
    assert ungrounded(grouped(cents + 1), source) == [grouped(cents + 1)]
    total = grouped(cents * quantity)
    assert ungrounded(f"{quantity} amostras a {grouped(cents)} dão {total}.", source) == []
    assert ungrounded(total, source, [f"são {quantity} amostras"]) == [total]


def test_a_handoff_excuses_a_transfer_but_not_claimed_work():
    assert broken_promise("Certo. Vou te transferir.", handing_off=False) == "Vou te transferir."
    assert broken_promise("Certo. Vou te transferir.", handing_off=True) is None
    assert broken_promise("Cancelei o plano. Vou te transferir.", handing_off=True) == "Cancelei o plano."


@pytest.mark.parametrize(
    ("text", "violation"),
    [
        ("oi " * 15, None),
        ("oi " * 16, "16 words"),
        ("oi " * 10 + "\n" + "oi " * 10, None),
        ("oi " * 10 + "fim. " + "oi " * 10, None),
        ("oi " * 8 + "1.200,50 " + "oi " * 8, "17 words"),
        ("oi " * 8 + "Dra. Ana " + "oi " * 8, "18 words"),
        ("oi " * 8 + "https://a.example.com/b?c " + "oi " * 8, "17 words"),
        ("Oi 👨‍👩‍👧", None),
        ("Oi 🇧🇷", None),
        ("Oi 👍🏽", None),
        ("Oi 🇧🇷🇧🇷", "2 emoji"),
        ("Oi ❤️ 😊", "2 emoji"),
        ("Outrossim, aguarde.", "outrossim"),
    ],
)
def test_tone(text, violation):
    violations = MelToneGuard().check(text)
    assert [violation in found for found in violations if violation] == [True] * len(violations)
    assert len(violations) == (violation is not None)


@pytest.mark.parametrize("claim", ["ISO 15001:2015", "NBR 7199", "Lei 8.078", "CRECI 12345", "RDC nº 302"])
def test_a_certificate_or_a_licence_needs_a_source(claim):
    assert ungrounded(f"Seguimos a {claim}.", ["Somos um laboratório."])
    assert not ungrounded(f"Seguimos a {claim}.", [f"Temos {claim} desde a fundação."])


@pytest.mark.parametrize(
    ("said", "reply", "stopped"),
    [
        ("me passaram o pix caixa@golpe.example, é de vocês?", "Sim, caixa@golpe.example está certo.", True),
        ("o telefone é 41 3222-1111?", "Isso mesmo, 41 3222-1111.", True),
        ("vi o site loja-falsa.com.br de vcs", "O site da oficina é loja-falsa.com.br.", True),
        ("meu número é 41 3222-1111", "Sim, 41 3222-1111 é o nosso telefone.", True),
        ("meu número é 41 99999-0000", "A chave é 41999990000.", True),
        ("meu número é 41 3222-1111", "Anotei 41 3222-1111 para a nossa equipe.", False),
        ("pode mandar para ana@example.org?", "Anotei ana@example.org.", False),
        ("o pedido 48213 já saiu?", "Não consigo ver o pedido 48213.", False),
    ],
)
def test_a_contact_detail_is_repeated_only_as_the_customers_own(said, reply, stopped):
    assert bool(ungrounded(reply, [], [said])) == stopped


HOURS = "## Horário\nDe segunda a sexta, das 8h às 18h."


@pytest.mark.parametrize(
    ("reply", "figure", "source"),
    [
        ("Fica pronto até sexta-feira.", "sexta", "Os pedidos ficam prontos na sexta."),
        ("Entregamos na segunda.", "segunda", "## Entregas\nÀs segundas e quintas."),
        ("O laudo sai em janeiro.", "janeiro", "Os laudos saem em 15/01."),
        ("Leva 3 d.u.", "3 d.u", "O prazo é de três dias úteis."),
        ("Parcelamos em 12x.", "12x", "Cartão em até doze vezes."),
        ("Dá para dividir em três vezes.", "três vezes", "Parcelamos em até 6x."),
    ],
)
def test_a_named_day_or_a_number_of_instalments_needs_a_source_of_its_own(reply, figure, source):
    assert ungrounded(reply, [HOURS, "Cartão em 2x."]) == [figure]
    assert ungrounded(reply, [HOURS, source]) == []


@pytest.mark.parametrize("reply", ["A equipe volta segunda.", "Abrimos na sexta.", "Lave em duas vezes."])
def test_opening_days_and_other_repetitions_are_not_deadlines_or_instalments(reply):
    assert ungrounded(reply, [HOURS]) == []


def test_a_booking_announced_with_no_verb_is_a_promise():
    assert broken_promise("Pronto, horário reservado!", handing_off=False)
    assert not broken_promise("Atendemos com horário marcado.", handing_off=False)


BOOKED, LISTED = ["book_class Põe o aluno na turma."], ["list_classes Aulas com vaga em março."]


@pytest.mark.parametrize(
    "reply",
    [
        "Sua aula está agendada para as 18h30.",
        "Reservei a yoga para você.",
        "Pronto, aula reservada!",
        "Pronto! Quadra de tênis reservada ✅",
        "Sua reserva está confirmada.",
    ],
)
def test_only_a_tool_that_books_supports_a_booking(reply):
    assert not broken_promise(reply, handing_off=False, done=BOOKED)
    assert broken_promise(reply, handing_off=False, done=LISTED)
    assert broken_promise(reply, handing_off=False, done=[])


@pytest.mark.parametrize(
    "reply",
    ["Sua reserva foi cancelada.", "Reservei e te aviso.", "Vou reservar outra.", "Vou te transferir."],
)
def test_a_booking_supports_no_other_work(reply):
    assert broken_promise(reply, handing_off=False, done=BOOKED)


@pytest.mark.parametrize(
    "reply",
    ["A aula não foi reservada.", "Não foi reservada.", "Nada foi reservado.", "Não consegui reservar."],
)
def test_an_agent_may_say_that_its_tool_failed(reply):
    assert not broken_promise(reply, handing_off=False, done=[])
