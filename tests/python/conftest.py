import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def fixture():
    """The path of one of ptxas's cubins."""
    return lambda name: ROOT / f"tests/fixtures/cubins/{name}.cubin"


@pytest.fixture
def run(tmp_path):
    """Runs a command in a scratch folder, and gives all that it prints. It must end with `status`."""

    def run(*command, status=0):
        done = subprocess.run(
            list(map(str, command)),
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        assert done.returncode != 0 if status is None else done.returncode == status, done.stdout
        return done.stdout

    return run
