"""A reply of several messages, with files and pins, through each real gateway."""

import pytest
import yaml

from core.adapters.instance_files import read_instance
from core.application.messaging import direct
from core.domain.errors import InvalidInput
from tests.support.channels import on_channel
from tests.support.front_desk import ANA, OFICINA, front_desk
from tests.support.standins import GATEWAYS

PDF = b"%PDF-1.4 mapa"
PLACE = {"latitude": -22.9, "longitude": -47.06, "name": "Loja", "address": "Rua A, 1"}
ASKED = "manda a localização"
TOPIC = {
    "name": "localizacao",
    "examples": [ASKED],
    "answer": ["Estamos aqui.", "Portão azul."],
    "send": [{"file": "files/mapa.pdf"}, {"location": PLACE}],
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "oficina/files").mkdir(parents=True)
    (tmp_path / "oficina/files/mapa.pdf").write_bytes(PDF)
    return tmp_path / "oficina"


@pytest.mark.parametrize("channel", list(GATEWAYS))
async def test_texts_a_file_and_a_pin_arrive_in_order(sqlite_url, folder, channel):
    async with on_channel(sqlite_url, channel, folder=folder, topics=[TOPIC]) as (desk, vendor):
        await desk.hear(vendor.inbound(ANA, ASKED))
        assert len(vendor.sent) == 3, "the pin would overtake the file"
        await desk.wait(seconds=6)
        first, second, file, pin = vendor.sent
    assert first.text.endswith("\n\nEstamos aqui.") and second.text == "Portão azul."
    assert file.file_url if channel == "twilio" else file.file == PDF
    if channel == "chatwoot":
        assert pin.text == "Loja\nRua A, 1\nhttps://maps.google.com/?q=-22.9,-47.06"
    else:
        assert (pin.pin, pin.text) == (tuple(PLACE.values()), "")


async def test_the_api_is_told_of_each_message(sqlite_url, folder):
    async with front_desk(sqlite_url, model=False, folder=folder, topics=[TOPIC]) as desk:
        asked = await direct.submit(desk.services, "oficina", ANA, ASKED)
        await desk.wait()
        replies = (await desk.database.read(direct.result_of, asked.id)).replies
    assert replies[1:3] == ["Portão azul.", "[documento] mapa.pdf"] and "maps.google.com" in replies[3]


async def test_a_file_that_went_missing_raises_an_alert_and_the_rest_is_sent(sqlite_url, folder):
    async with front_desk(sqlite_url, model=False, folder=folder, topics=[TOPIC]) as desk:
        (folder / "files/mapa.pdf").unlink()
        assert len(await desk.say(ASKED)) == 3
        assert ["files/mapa.pdf" in alert.message for alert in await desk.all("alerts")] == [True]


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ({"file": "files/../instance.yaml"}, "inside the instance's files/"),
        ({"file": "instance.yaml"}, "inside the instance's files/"),
        ({"file": "files/atalho.pdf"}, "leads out of files/"),
        ({"file": "files/outro.pdf"}, "no such file"),
        ({"location": PLACE | {"latitude": 91}}, "latitude"),
        ({"location": PLACE, "file": "files/mapa.pdf"}, "either"),
    ],
)
def test_what_cannot_be_sent_stops_the_start(folder, item, cause):
    (folder / "instance.yaml").write_text(yaml.safe_dump(OFICINA | {"topics": [TOPIC | {"send": [item]}]}))
    (folder / "files/atalho.pdf").symlink_to(folder / "instance.yaml")
    with pytest.raises(InvalidInput, match=cause):
        read_instance(folder, {})
