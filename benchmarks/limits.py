"""What large files and a huge webhook cost the real server, under a memory limit. Linux only.

python -m benchmarks.limits
"""

import asyncio
import os
import resource
from collections.abc import Awaitable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.e2e.business import channel_settings, garage
from tests.e2e.site import PUBLIC_URL, each, open_site
from tests.support.live import eventually, running, write_instance

LIMIT = 2 * 2**30
VIDEO_BYTES = 15 * 2**20


class Meter:
    def __init__(self, pid: int, log: Path) -> None:
        self._proc, self._log = Path(f"/proc/{pid}"), log

    def _megabytes(self, name: str) -> float:
        lines = (self._proc / "status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(name)) / 1024

    def _cpu(self) -> float:
        ticks = (self._proc / "stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    def _logged(self) -> int:
        return self._log.stat().st_size

    async def row(self, label: str, work: Awaitable[object]) -> None:
        (self._proc / "clear_refs").write_text("5")  # Resets the peak.
        memory, cpu, logged = self._megabytes("VmRSS"), self._cpu(), self._logged()
        await work
        peak, spent = self._megabytes("VmHWM"), self._cpu() - cpu
        logged = self._logged() - logged
        print(f"| {label} | +{peak - memory:.0f} MB, to {peak:.0f} | {spent:.1f} s | {logged} B |")


async def send_videos(customers: list[Any], video: bytes) -> None:
    await each(customers, lambda customer: customer.post(customer.file("video", video, "video/mp4")))
    await eventually(lambda: all(customer.got for customer in customers), 600)
    for customer in set(customers):
        await customer.settled()


async def export(customer: Any, at_least: int) -> None:
    url = f"{customer.site.url}/api/v1/instances/oficina/contacts/{customer.phone}/export"
    async with customer.site.http.get(url) as answer:
        size = sum([len(chunk) async for chunk in answer.content.iter_any()])
    assert size > at_least, "a file was not kept"


async def measure(site: Any, meter: Meter) -> None:
    video, meta = os.urandom(VIDEO_BYTES), site.gateways["meta"]
    await site.customer().ask("oi")
    crowd = [*site.customers(45), *site.customers(15, "evolution")]
    await meter.row("60 customers each send a 15 MB video", send_videos(crowd, video))
    for customer in crowd[::7]:
        await export(customer, VIDEO_BYTES * 4 // 3)
    collector = site.customer()
    await send_videos([collector] * 20, video)
    await meter.row(
        "A contact with 300 MB of files is exported", export(collector, 20 * VIDEO_BYTES * 4 // 3)
    )
    for count in (100_000, 1_390_000):
        flood = meta.signed({"entry": [{"changes": [{}] * count}]})
        await meter.row(f"A signed webhook of {count:,} empty changes", collector.post(flood))


async def main() -> None:
    with TemporaryDirectory(prefix="balcao-") as folder:
        async with open_site() as site:
            write_instance(Path(folder), "oficina", garage(channel_settings(site.gateways)))
            async with running(Path(folder), {"BALCAO_PUBLIC_URL": PUBLIC_URL}) as server:
                site.url = server.url
                resource.prlimit(server.process.pid, resource.RLIMIT_AS, (LIMIT, LIMIT))
                print("| Input | Memory at the peak | CPU | Log |\n|---|---|---|---|")
                await measure(site, Meter(server.process.pid, server.log_path))


if __name__ == "__main__":
    asyncio.run(main())
