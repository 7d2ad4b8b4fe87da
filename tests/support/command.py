"""A `balcao` command that ends, run beside this process's servers."""

import asyncio
import os
import sys


async def balcao(env, *arguments):
    """Its exit code and all that it printed."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "core", *map(str, arguments)),
        env=os.environ | {name: str(value) for name, value in env.items()},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()
