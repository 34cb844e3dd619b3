"""The hook, with the real Triton. cuobjdump says what is in each compiled kernel."""

import re

import pytest
import sass_asm
import triton
import triton.language as tl
from sass_asm.triton import rewrite
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

pytestmark = pytest.mark.filterwarnings("error::sass_asm.SassWarning")


@triton.jit
def product(a, b, c, SIZE: tl.constexpr):
    rows, columns, steps = tl.program_id(0) * 128 + tl.arange(0, 128), tl.arange(0, 64), tl.arange(0, 32)
    left, right = a + rows[:, None] * SIZE + steps[None, :], b + steps[:, None] * SIZE + columns[None, :]
    total = tl.zeros((128, 64), tl.float32)
    for _ in range(SIZE // 32):
        total = tl.dot(tl.load(left), tl.load(right), total)
        left, right = left + 32, right + 32 * SIZE
    tl.store(c + rows[:, None] * SIZE + columns[None, :], (total * 0.3).to(tl.float16))


@triton.jit
def softmax(x, out, SIZE: tl.constexpr):
    places = tl.program_id(0) * SIZE + tl.arange(0, SIZE)
    row = tl.load(x + places).to(tl.float32)
    row = tl.exp(row - tl.max(row))
    tl.store(out + places, (row / tl.sum(row)).to(tl.float16))


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def compiled(run, tmp_path):
    """The listing of a kernel, which the check must find sound."""

    def compiled(kernel=softmax, arch=80):
        pointers = kernel.arg_names[:-1]
        signature = dict.fromkeys(pointers, "*fp16") | {"SIZE": "constexpr"}
        aligned = {(index,): [["tt.divisibility", 16]] for index in range(len(pointers))}
        cubin = triton.compile(
            ASTSource(kernel, signature, {"SIZE": 1024}, aligned), GPUTarget("cuda", arch, 32)
        ).kernel
        assert sass_asm.check(cubin) == []
        (tmp_path / "kernel.cubin").write_bytes(cubin)
        return run("cuobjdump", "-sass", "kernel.cubin")

    return compiled


def napping(time):
    """An edit that moves all code, and leaves a control code open."""
    return lambda _, text: text.replace("/*0010*/", f"NANOSLEEP {time};\n", 1)


def napping_cubin(time):
    return lambda name, cubin: cubin.kernel(name).splice(1, f"NANOSLEEP {time};")


def naps(listing):
    return [int(own, 16) for own in re.findall(r"NANOSLEEP (0x7\w+) ", listing)]


def never(*_):
    raise AssertionError("the cache has been passed by")


@pytest.mark.parametrize("cubin", [False, True])
@pytest.mark.parametrize("arch", [80, 90, 100])
@pytest.mark.parametrize("kernel", [product, softmax], ids=["product", "softmax"])
def test_the_edit_is_in_the_kernel_whatever_the_cache_holds(compiled, kernel, arch, cubin):
    edit = napping_cubin if cubin else napping
    assert naps(compiled(kernel, arch)) == []
    for function, key, expected in [(edit(0x71), "one", 0x71), (never, "one", 0x71), (edit(0x72), "two", 0x72)]:
        with rewrite(function, key=key, cubin=cubin):
            assert naps(compiled(kernel, arch)) == [expected]
    assert naps(compiled(kernel, arch)) == []


@pytest.mark.parametrize("arch", [80, 90, 100])
def test_a_modifier_is_set_in_text(compiled, arch):
    with rewrite(lambda _, text: text.replace("FMUL ", "FMUL.FTZ "), key="ftz"):
        listing = compiled(softmax, arch)
    assert "FMUL.FTZ" in listing and "FMUL " not in listing


def test_an_earlier_hook_runs_first_and_keeps_its_key(compiled, monkeypatch):
    keys, seen = ["a"], []

    def earlier(*arguments):
        seen.extend(arguments[4:])
        return keys[0], keys[0]

    monkeypatch.setattr(triton.knobs.runtime, "add_stages_inspection_hook", earlier)
    with rewrite(napping(0x71), key="outer"), rewrite(napping(0x72), key="inner"):
        first = triton.knobs.runtime.add_stages_inspection_hook()
        assert naps(compiled()) == [0x72, 0x71]
        keys[0] = "b"
        compiled()
        assert all(old != new for old, new in zip(first, triton.knobs.runtime.add_stages_inspection_hook()))
    assert seen == [80, 80]
    assert triton.knobs.runtime.add_stages_inspection_hook is earlier


@pytest.mark.parametrize(
    ("edit", "cubin", "error", "words"),
    [
        (lambda _, text: text + "# a comment", False, ValueError, "changed nothing in `softmax`"),
        (lambda _, cubin: None, True, ValueError, "changed nothing in `softmax`"),
        (lambda _, text: None, False, TypeError, "must return its text"),
        (lambda _, text: re.sub(r"\*/ (..):..:", r"*/ \1:--:", text), False, sass_asm.HazardError, "missing-wait"),
    ],
)
def test_a_faulty_edit_raises_and_is_not_cached(compiled, edit, cubin, error, words):
    for _ in range(2):
        with pytest.raises(error, match=words), rewrite(edit, key="faulty", cubin=cubin):
            compiled()
    assert triton.knobs.runtime.add_stages_inspection_hook is None


def test_only_the_listed_kernels_are_edited(compiled):
    for kernels, expected in [("product", []), (["product", "softmax"], [0x71])]:
        with rewrite(napping(0x71), key="same", kernels=kernels):
            assert naps(compiled()) == expected


def test_a_triton_whose_cache_would_skip_the_edit_is_refused(monkeypatch):
    monkeypatch.setattr(triton, "__version__", "3.6.0+git1234")
    with pytest.raises(RuntimeError, match="3.7 or later"), rewrite(never, key="old"):
        pass
