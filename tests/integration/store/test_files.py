"""A file of several parts comes back whole, however it is asked for."""

import json
import random
from base64 import b64decode

from core.application.access import privacy
from core.domain.messages import Kind, MediaRef
from core.store import files
from tests.support.console import console
from tests.support.files import File

VIDEO = File(random.Random(1).randbytes(2 * files.PART + 1000), "video/mp4", "motor.mp4")


async def test_any_range_and_the_export_give_the_bytes_that_were_sent(any_desk):
    desk, size = any_desk, len(VIDEO.content)
    desk.gateway.files |= {"video": VIDEO, "vazio": File(b"", "text/plain")}
    await desk.receive(*(desk.message(kind=Kind.VIDEO, media=MediaRef(name)) for name in ("video", "vazio")))
    await desk.wait(seconds=8)
    async with console(desk.services) as ana:
        assert (await ana.get("/console/mensagens/1/arquivo")).content == VIDEO.content
        for first, last in ((0, 0), (files.PART - 1, files.PART), (files.PART, size + 9), (5, size - 2)):
            part = await ana.get("/console/mensagens/1/arquivo", headers={"range": f"bytes={first}-{last}"})
            assert part.content == VIDEO.content[first : last + 1]
            assert part.headers["content-range"] == f"bytes {first}-{min(last, size - 1)}/{size}"
    export = await desk.database.write(privacy.export_contact, (await desk.contact()).id, "ana")
    pieces = [piece async for piece in privacy.as_json(desk.services, export)]
    assert max(map(len, pieces)) <= files.PART * 4 // 3
    exported = json.loads(b"".join(pieces))["media"]
    assert [b64decode(file["content"]) for file in exported] == [VIDEO.content, b""]
