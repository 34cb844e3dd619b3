"""Prints the milliseconds of each call of `disassemble` or `assemble`, as often as is asked: calls.py FILE COUNT."""

import sys
import time
from pathlib import Path

import sass_asm

path = Path(sys.argv[1])
cubin, text = path.read_bytes(), path.read_text() if path.suffix == ".s" else None
for _ in range(int(sys.argv[2])):
    start = time.perf_counter()
    sass_asm.assemble(text) if text else sass_asm.disassemble(cubin)
    print(1e3 * (time.perf_counter() - start))
