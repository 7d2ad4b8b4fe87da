"""Drops the packets of chosen loopback connections, as a failover does: no reset reaches either end."""

import subprocess
from contextlib import asynccontextmanager, contextmanager
from uuid import uuid4

from tests.support.live import eventually
from tests.support.servers import program


@contextmanager
def _nft():
    """Its `owner` tables last until its input closes, which happens even if the test is killed."""
    with subprocess.Popen(
        [program("nft"), "--interactive"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True
    ) as nft:
        yield nft.stdin


def _listed(table):
    return subprocess.run(
        [program("nft"), "list", "table", "ip", table], capture_output=True, text=True
    ).stdout


@asynccontextmanager
async def dropped(server_port, client_ports):
    table, clients = f"balcao_test_{uuid4().hex[:12]}", ", ".join(map(str, client_ports))
    rule = f"add rule ip {table} input iif lo ip saddr 127.0.0.1 ip daddr 127.0.0.1"
    commands = [
        f"add table ip {table} {{ flags owner; }}",
        f"add chain ip {table} input {{ type filter hook input priority 0; policy accept; }}",
        f"{rule} tcp sport {server_port} tcp dport {{ {clients} }} drop",
        f"{rule} tcp dport {server_port} tcp sport {{ {clients} }} drop",
    ]
    with _nft() as nft:
        print("; ".join(commands), file=nft, flush=True)
        await eventually(lambda: _listed(table).count(" drop") == 2, 10)
        yield
    assert not _listed(table)
