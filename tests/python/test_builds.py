"""The recipes for builds, with the real CMake and nvcc."""

import os
import shutil

import pytest

ARCH = "-gencode=arch=compute_86,code=sm_86"


def replace(path, old, new):
    """It also makes the file newer than all that has been built, however coarse the clock is."""
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))
    newest = max(own.stat().st_mtime_ns for own in path.parents[1].rglob("*") if own.is_file())
    while path.stat().st_mtime_ns <= newest:
        os.utime(path)


@pytest.mark.parametrize(
    ("generator", "target", "file"),
    [("Unix Makefiles", "add_executable(scale", "scale"), ("Ninja", "add_library(scale STATIC", "libscale.a")],
)
def test_cmake_keeps_an_edit_and_fails_once_it_is_stale(root, run, tmp_path, generator, target, file):
    project, built = shutil.copytree(root / "examples/cmake", tmp_path / "a project"), f"build/{file}"
    replace(project / "CMakeLists.txt", "add_executable(scale", target)

    def configure():
        run("cmake", "-G", generator, "-S", project, "-B", "build")

    def build(status=0):
        return " ".join(run("cmake", "--build", "build", status=status).split())

    def factor():
        return run("cuobjdump", "-sass", built).split("FMUL")[1].split(";")[0].split()[-1]

    configure()
    build()
    run("sass-asm", "disasm", built, "--kernel", "scale", "-o", project / "scale.s")
    configure()
    for old, new in ["35", "57"]:
        replace(project / "scale.s", f", {old};", f", {new};")
        build()
        assert factor() == new
    assert "patched" not in build()

    replace(project / "scale.s", ":04:", ":--:")
    assert "error[missing-wait]" in build(status=None)
    run("sass-asm", "disasm", f"{built}.unpatched", "--kernel", "scale", "-o", project / "scale.s")
    replace(project / "scale.s", ", 3;", ", 9;")
    build()
    assert factor() == "9"

    replace(project / "scale.cu", "3.0f", "4.5f")
    for _ in range(2):
        printed = build(status=None)
        assert "error[stale-source]" in printed and "sass-asm disasm" in printed
        assert not (tmp_path / built).exists()


def test_the_ci_job_fails_on_a_new_spill_and_on_nothing_else(root, run, tmp_path):
    source = tmp_path / "k.cu"
    source.write_text("__global__ void k(float *x, int i) { float own[64]; own[i & 0] = x[0]; x[1] = own[0] + 1; }")
    run("git", "init")
    run("git", "add", "k.cu")
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "base")
    job = [root / "examples/ci/no-new-spills.sh", "HEAD", "k.cubin", "nvcc", "-cubin", ARCH, "k.cu", "-o", "k.cubin"]
    source.write_text(source.read_text().replace("+ 1", "+ 2") + "__global__ void added() {}")
    assert "changed" in run(*job)
    source.write_text(source.read_text().replace("float own", "volatile float own").replace("i & 0", "i & 63"))
    assert "local" in run(*job, status=1)
