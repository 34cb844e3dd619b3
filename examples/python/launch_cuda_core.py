"""Launches a kernel from scratch and an edited one with cuda.core, from sm_80 on. With no GPU it only builds them."""

import sys

import numpy
from cuda.core import Device, LaunchConfig, LegacyPinnedMemoryResource, ObjectCode, Program, ProgramOptions, launch
from kernels import SCALE, scaling_by_five, vector_add

try:
    device = Device()
    device.set_current()
# With no driver it is a RuntimeError, and with no device an error of a class that is not public.
except Exception as error:  # noqa: BLE001
    device, absence = None, error

arch = f"sm_{device.arch}" if device else "sm_90"
compiled = Program(SCALE, "c++", ProgramOptions(arch=arch)).compile("cubin").code
cubins = {"vector_add": vector_add(arch), "scale": scaling_by_five(compiled)}
if not device:
    print(f"There is no GPU, so the two cubins for {arch} have been built and not launched: {absence}")
    sys.exit()

kernels = {name: ObjectCode.from_cubin(cubin).get_kernel(name) for name, cubin in cubins.items()}
buffers = [LegacyPinnedMemoryResource().allocate(32) for _ in range(2)]
a, total = (numpy.from_dlpack(own).view(numpy.float32) for own in buffers)
a[:] = range(8)
stream, config = device.default_stream, LaunchConfig(grid=1, block=8)
launch(stream, config, kernels["vector_add"], buffers[0], buffers[0], buffers[1], numpy.uint32(8))
launch(stream, config, kernels["scale"], buffers[1])
stream.sync()
print("5 * (a + a) =", total)
