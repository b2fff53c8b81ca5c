"""Installs one conda-forge package: `python -m lineside.infra.servers.download SPEC PREFIX`.

This is a process of its own because py-rattler can crash while the interpreter exits.
"""

import asyncio
import os
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def download(spec: str, prefix: Path) -> None:
    gateway = Gateway(cache_dir=prefix.parent / "index", show_progress=True)
    records = await solve(["conda-forge"], [spec], gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, cache_dir=prefix.parent / "packages", execute_link_scripts=False)


if __name__ == "__main__":
    try:
        asyncio.run(download(sys.argv[1], Path(sys.argv[2])))
    except Exception as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)
