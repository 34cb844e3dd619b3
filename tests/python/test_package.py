"""The package gives what the library and the command do."""

import doctest
import html
import inspect
import json
import pickle
import re
import sys
import threading
import warnings

import pytest
import sass_asm
from sass_asm import Cubin, Instruction, Operand, Register

pytestmark = pytest.mark.filterwarnings("error")

PLAIN = "plain.12.9.sm_86"
HAZARD = ".sm_86\n.kernel: k\n--:--:-:1:-:2 S2R R0, SR_TID.X;\n--:--:-:-:-:5 MOV R1, R0;\nEXIT;"


def test_every_fixture_comes_back(root):
    paths = sorted((root / "tests/fixtures/cubins").glob("*.cubin"))
    assert paths
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", sass_asm.SassWarning)
        assert [own for own in paths if sass_asm.assemble(sass_asm.disassemble(own)) != own.read_bytes()] == []


@pytest.mark.parametrize("kind", [bytes, bytearray, memoryview])
def test_a_file_is_bytes_or_a_path(fixture, kind):
    path = fixture(PLAIN)
    assert (
        sass_asm.disassemble(kind(path.read_bytes())) == sass_asm.disassemble(path) == sass_asm.disassemble(str(path))
    )


def test_a_source_file_is_read_as_the_command_reads_it(tmp_path):
    (tmp_path / "body.s").write_text("NANOSLEEP TIME;\n")
    (tmp_path / "k.s").write_text('.kernel: k\r\n.include "body.s"\r\nEXIT;', encoding="utf-16")
    assert "NANOSLEEP 0x40" in sass_asm.disassemble(sass_asm.assemble(tmp_path / "k.s", 86, {"TIME": 64}))


@pytest.mark.parametrize("text", ["{}", '.sm_86\n.include "{}"'])
def test_a_text_makes_no_file_be_read(tmp_path, text):
    (tmp_path / "secret").write_text("hidden words")
    with pytest.raises(sass_asm.Error) as caught:
        sass_asm.assemble(text.format(tmp_path / "secret"))
    assert "hidden" not in str(caught.value)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: sass_asm.disassemble("absent.cubin"), FileNotFoundError, "absent.cubin"),
        (lambda: sass_asm.disassemble(b"\x7fELF"), sass_asm.Error, "cut short"),
        (lambda: sass_asm.disassemble(7), TypeError, "int"),
        (lambda: sass_asm.check(HAZARD), ValueError, "text.encode"),
        (lambda: sass_asm.assemble("EXIT;", "sm_30"), ValueError, "not a supported architecture"),
        (lambda: sass_asm.assemble(HAZARD, allow=["wait"]), ValueError, "missing-wait"),
        (lambda: Register("Q1"), sass_asm.Error, "no register"),
    ],
)
def test_bad_input_gets_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_an_error_has_its_diagnostics_also_in_another_process():
    with pytest.raises(sass_asm.HazardError, match=r"error\[missing-wait\]") as caught:
        sass_asm.assemble(HAZARD)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.diagnostics) == (sass_asm.HazardError, caught.value.diagnostics)
    (own,) = copy.diagnostics
    assert (own.code, own.is_error, own.line, own.column, own.file) == ("missing-wait", True, 4, 1, None)
    assert "--:01:" in own.help


@pytest.mark.parametrize("options", [{"check": False}, {"allow": ["missing-wait"]}])
def test_a_hazard_that_is_let_through_is_found(options):
    (finding,) = sass_asm.check(sass_asm.assemble(HAZARD, **options))
    assert (finding.code, finding.function, finding.address, finding.earlier_address) == ("missing-wait", "k", 16, 0)
    assert sass_asm.check(HAZARD.encode())[0].diagnostic.line == 4


def test_a_warning_points_at_its_caller(fixture):
    text = sass_asm.disassemble(fixture("plain.13.5.sm_120")).replace("FFMA ", "FFMA.FTZ ")
    with pytest.warns(sass_asm.SassWarning) as caught:
        sass_asm.assemble(text)
    assert [(own.message.diagnostic.code, own.filename) for own in caught] == [("mercury-dropped", __file__)]
    with pytest.raises(sass_asm.Error, match="mercury-dropped"):
        sass_asm.assemble(text, deny_warnings=True)


def test_other_threads_run_meanwhile():
    """With no switch on a timer, this thread only gets a turn if the call lets go."""
    interval, results = sys.getswitchinterval(), []
    source = ".sm_86\n.kernel: k\n.rept 200000\nNOP;\n.endr\nEXIT;"
    worker = threading.Thread(target=lambda: results.append(sass_asm.assemble(source)))
    sys.setswitchinterval(1000)
    try:
        worker.start()
        assert results == []
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert len(results) == 1


def test_a_kernel_of_a_program_is_patched(root, run, tmp_path):
    run("nvcc", "-gencode", "arch=compute_86,code=sm_86", root / "examples/cmake/scale.cu", "-o", "old")
    text = sass_asm.disassemble(tmp_path / "old", "scale")
    new = sass_asm.patch(tmp_path / "old", "scale", text.replace("FMUL ", "FMUL.FTZ "))
    (tmp_path / "new").write_bytes(new)
    assert "FMUL.FTZ" in run("cuobjdump", "-sass", "new")

    container = sass_asm.Container(new)
    image = container.find(kernel="scale")
    assert image in container.images
    assert (image.kind, container.would_run(image, 89), container.would_run(image, 80)) == ("cubin", True, False)
    assert sass_asm.summarize(container.contents(image)).functions[0].parameter_bytes == [8]
    old = sass_asm.Container(tmp_path / "old")
    restored = container.replace(image, old.contents(old.find(kernel="scale")))
    assert sass_asm.diff(tmp_path / "old", restored).is_within("identical")

    difference = sass_asm.diff(tmp_path / "old", new)
    assert [(own.demangled, own.verdict) for own in difference.kernels] == [("scale(float*)", "changed")]
    assert (difference.is_within("changed"), difference.is_within("control")) == (True, False)
    with pytest.raises(sass_asm.StaleSourceError):
        sass_asm.patch(new, "scale", re.sub(r"(\.origin \S+) \w+", r"\1 0x1", text))


def test_an_analysis_is_that_of_the_command(fixture, run):
    path = fixture("lineinfo.13.5.sm_89")
    (kernel,) = sass_asm.analyze(path, threads=64).kernels
    (expected,) = json.loads(run("sass-asm", "analyze", "--json", "--threads", 64, path))["kernels"]
    for own, fields in [(kernel, expected), (kernel.loops[0], expected["loops"][0])]:
        assert [name for name in fields if not hasattr(own, name)] == []
    assert {name: getattr(kernel.occupancy, name) for name in expected["occupancy"]} == expected["occupancy"]
    assert {str(warps): own for warps, own in kernel.loops[0].cycles.items()} == expected["loops"][0]["cycles"]
    assert (kernel.loops[0].indices, kernel.loops[0].source.line) == (range(11, 22), 8)


def test_a_notebook_gets_the_page_in_a_frame_and_names_stay_text():
    analysis = sass_asm.analyze(b'.sm_86\n.kernel: "\\"><img src=x>"\nEXIT;')
    (page,) = re.findall(r'^<iframe sandbox="allow-scripts"[^<>]* srcdoc="([^"]*)"></iframe>$', analysis._repr_html_())
    assert html.unescape(page) == analysis.html()
    assert "EXIT" in page and "<img" not in analysis.html()


def test_a_cubin_is_edited_with_no_text(fixture):
    original = fixture(PLAIN).read_bytes()
    cubin = Cubin(original)
    untouched, kernel = cubin.copy(), cubin.kernel("saxpy")
    index = next(own for own in range(1, len(kernel.instructions)) if kernel.can_move(own, own - 1))
    moved = kernel.id(index)
    kernel.move_to(index, index - 1)
    assert kernel.index_of(moved) == index - 1
    assert sass_asm.diff(original, cubin.write(), "saxpy").kernels[0].verdict == "reordered"

    new = kernel.add_parameter(8, 8)
    lines = kernel.splice(1, f".reg time, R\nMOV R_time, c[ARG_{new.position}];\nNANOSLEEP R_time;")
    kernel.insert(lines.stop, "NOP;")
    assert (lines, kernel.instructions[1].operands[1]) == (range(1, 3), Operand.constant(0, new.address))
    assert kernel.instructions[1].writes[0] in kernel.live_registers(2)
    assert sass_asm.check(cubin.write()) == []
    assert untouched.write() == original


def test_an_edit_that_brings_a_hazard_is_not_written(fixture):
    cubin = Cubin(fixture(PLAIN))
    kernel = cubin.kernel("saxpy")
    index, waiting = next(own for own in enumerate(kernel.instructions) if own[1].control.wait)
    control = waiting.control
    control.wait = 0
    kernel.replace(index, waiting.with_control(control))
    with pytest.raises(sass_asm.HazardError):
        cubin.write()
    kernel.fill(range(len(kernel.instructions)))
    assert sass_asm.check(cubin.write()) == []
    with pytest.raises(sass_asm.Error, match="no index 9999"):
        kernel.remove(9999)


def test_an_instruction_shows_its_parts():
    """The word is nvdisasm's for `IMAD R1, R2, R3, R4`."""
    word = 0x000FE200_078E0204_00000003_02017224
    own = Instruction.from_word(86, word)
    assert own == Instruction.parse("sm_86", sass_asm.decode(86, word)) and sass_asm.encode(86, str(own)) == word
    assert (own.mnemonic, own.writes, own.control.stall, own.effects.jumps) == ("IMAD", [Register("R1")], 1, False)
    for new, kind, value in [("UR5", "register", None), (7, "integer", 7), (Operand.constant(0, 8), "constant", 8)]:
        operand = own.with_operand(2, new).operands[2]
        assert (operand.kind, operand.value) == (kind, value)
    assert (Register("UPT").file, Register("UPT").number) == ("uniform_predicate", None)


def test_the_command_is_installed(fixture, run, tmp_path):
    run("sass-asm", "disasm", fixture(PLAIN), "-o", "k.s")
    run(sys.executable, "-m", "sass_asm", "asm", "k.s", "-o", "k.cubin")
    assert (tmp_path / "k.cubin").read_bytes() == fixture(PLAIN).read_bytes()
    assert run("sass-asm", "--version") == f"sass-asm {sass_asm.__version__}\n"
    assert "absent" in run("sass-asm", "disasm", "absent", status=1)
    assert "Usage: sass-asm" in run("sass-asm", "unheard", status=2)


def test_all_is_exported_and_documented():
    assert {name for name in sass_asm._native.__all__ if not name.startswith("_")} <= set(sass_asm.__all__)
    for own in (getattr(sass_asm, name) for name in sass_asm.__all__):
        members = [each for name, each in vars(own).items() if name[0] != "_"] if inspect.isclass(own) else []
        assert [each for each in [own, *members] if not inspect.getdoc(each)] == []
    assert doctest.testmod(sass_asm) == (0, 3)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual_runs(root, run, tmp_path, page):
    """Triton's block launches a kernel, so `test_triton.py` stands in for it."""
    blocks = [
        own for own in re.findall(r"```python\n(.*?)```", (root / page).read_text(), re.DOTALL) if "triton" not in own
    ]
    assert blocks
    run("nvcc", "-cubin", "-arch=sm_86", root / "examples/cmake/scale.cu", "-o", "scale.cubin")
    run(sys.executable, "-W", "error", "-c", "\n".join(blocks))


@pytest.mark.parametrize("host", ["cupy", "cuda_core"])
def test_an_example_goes_as_far_as_it_can(root, run, host):
    printed = run(sys.executable, "-B", root / f"examples/python/launch_{host}.py")
    assert re.search(r"FMUL R\d+, R\d+, 5;", printed)
    assert "built and not launched" in printed or "[ 0. 10. 20. 30. 40. 50. 60. 70.]" in printed
