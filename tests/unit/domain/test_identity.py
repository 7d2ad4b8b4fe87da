import pytest

from core.domain.identity import Identity, phone_key


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("554188887777", "5541988887777"),
        ("+55 (41) 98888-7777", "5541988887777"),
        ("041 98888-7777", "5541988887777"),
        ("015 41 98888-7777", "5541988887777"),
        ("0 21 41 3333-4444", "554133334444"),
        ("0055 41 98888-7777", "5541988887777"),
        ("55988887777", "5555988887777"),
        ("554133334444", "554133334444"),
        ("+55 (041) 99100-0076", "5541991000076"),
        ("+55 015 41 99100-0076", "5541991000076"),
        ("\u202a+55\u00a041 98888\u20117777\u202c", "5541988887777"),
        ("+52 55 5100 0071", "5215551000071"),
        ("5215551000071", "5215551000071"),
        ("+54 11 2345-6789", "5491123456789"),
        ("+54 9 11 2345-6789", "5491123456789"),
        ("+54 (011) 15 2345-6789", "5491123456789"),
        ("+54 351 15 234-5678", "5493512345678"),
        ("(54) 99123-4567", "5554991234567"),
        ("+1 415 555 0100", "14155550100"),
        ("BR.12345678901", None),
        ("123", None),
    ],
)
def test_a_phone_has_one_key_however_it_is_spelled(typed, key):
    assert phone_key(typed) == key


def test_a_gateways_number_is_never_taken_for_a_brazilian_one_without_its_country():
    assert Identity("51987654321").aliases == ("phone:51987654321",)


@pytest.mark.parametrize(
    ("typed", "alias"),
    [("BR.123", "bsuid:BR.123"), ("1000@lid", "lid:1000@lid"), ("cliente-7", "api:cliente-7")],
)
def test_other_ids_are_kept_whole(typed, alias):
    assert Identity.typed(typed).aliases == (alias,)
