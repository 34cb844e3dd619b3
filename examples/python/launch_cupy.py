"""Launches a kernel from scratch and an edited one with CuPy, from sm_80 on. With no GPU it only builds them."""

import sys
import tempfile
from pathlib import Path

import cupy
from kernels import SCALE, scaling_by_five, vector_add

try:
    arch, has_gpu = f"sm_{cupy.cuda.Device().compute_capability}", True
except cupy.cuda.runtime.CUDARuntimeError:
    arch, has_gpu = "sm_90", False

program = cupy.cuda.nvrtc.createProgram(SCALE, "scale.cu", [], [])
cupy.cuda.nvrtc.compileProgram(program, [f"-arch={arch}"])
cubins = {"vector_add": vector_add(arch), "scale": scaling_by_five(cupy.cuda.nvrtc.getCUBIN(program))}
if not has_gpu:
    print(f"There is no GPU, so the two cubins for {arch} have been built and not launched.")
    sys.exit()

kernels = {}
with tempfile.TemporaryDirectory() as folder:
    for name, cubin in cubins.items():
        Path(folder, name).write_bytes(cubin)
        kernels[name] = cupy.RawModule(path=f"{folder}/{name}").get_function(name)

a, total = cupy.arange(8, dtype="float32"), cupy.zeros(8, "float32")
kernels["vector_add"]((1,), (8,), (a, a, total, cupy.uint32(8)))
kernels["scale"]((1,), (8,), (total,))
print("5 * (a + a) =", total)
