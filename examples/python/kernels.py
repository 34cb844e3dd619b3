"""The two kernels that the examples for CuPy and cuda.core launch."""

from pathlib import Path

import sass_asm

SCALE = 'extern "C" __global__ void scale(float *x) { x[threadIdx.x] *= 3.0f; }'


def vector_add(arch: str) -> bytes:
    """A kernel from scratch: `vector_add(a, b, sum, count)`."""
    return sass_asm.assemble(Path(__file__).parents[1] / "tutorial/vector_add.s", arch)


def scaling_by_five(compiled: bytes) -> bytes:
    """The cubin of `SCALE`, with another factor."""
    cubin = sass_asm.Cubin(compiled)
    kernel = cubin.kernel("scale")
    product = [own.mnemonic for own in kernel.instructions].index("FMUL")
    kernel.set_operand(product, 2, 5.0)
    print(kernel.instructions[product])
    return cubin.write()
