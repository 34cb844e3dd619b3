"""Installs conda-forge packages with no conda client: conda_install.py PREFIX SPEC..."""

import asyncio
import os
import sys

import rattler


async def install(prefix: str, specs: list[str]) -> None:
    """Solves `specs` and unpacks the result under `prefix`."""
    detected = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], specs, virtual_packages=detected)
    await rattler.install(records, prefix, show_progress=False)


asyncio.run(install(sys.argv[1], sys.argv[2:]))
# rattler's threads may still run while Python shuts down, and then crash it.
os._exit(0)
