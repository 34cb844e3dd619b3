"""The TextMate grammar, as babi's engine runs it."""

import json

import pytest
from babi.highlight import Grammars, highlight_line


@pytest.fixture
def scopes(root, tmp_path):
    """Each piece of a text that is not blank, with its innermost scope."""
    folder = root / "editors/vscode"
    (entry,) = json.loads((folder / "package.json").read_text())["contributes"]["grammars"]
    (tmp_path / f"{entry['scopeName']}.json").write_bytes((folder / entry["path"]).read_bytes())
    compiler = Grammars(str(tmp_path)).compiler_for_scope(entry["scopeName"])

    def scopes(text):
        state, found = compiler.root_state, []
        for number, line in enumerate(text.splitlines(keepends=True)):
            state, regions = highlight_line(compiler, state, line, first_line=number == 0)
            found += [
                (line[own.start : own.end].strip(), own.scope[-1].removesuffix(".nvidia-sass")) for own in regions
            ]
        return [own for own in found if own[0]]

    return scopes


@pytest.mark.parametrize(
    ("line", "piece", "scope"),
    [
        ("/*0010*/ --:01:-:2:Y:4 @!P0 LDG.E.64 R2, [R4.64+0x10];", piece, scope)
        for piece, scope in [
            ("0010", "comment.block"),
            ("--:01:-:2:Y:4", "constant.other.control-code"),
            ("@!P0", "keyword.control.guard"),
            ("LDG", "support.function.mnemonic"),
            (".E.64", "storage.modifier"),
            ("R4", "variable.language.register"),
            ("0x10", "constant.numeric"),
        ]
    ]
    + [
        ("AGAIN: NOP; EXIT;", "AGAIN:", "entity.name.label"),
        ("AGAIN: NOP; EXIT;", "EXIT", "support.function.mnemonic"),
        (".kernel: saxpy # a note", "saxpy", "entity.name.section"),
        (".kernel: saxpy # a note", "# a note", "comment.line"),
        (".rept 4, i", ".rept", "keyword.control"),
        ("FMUL R_x, R0.reuse, 1.5e-3;", "R_x", "variable.other.register"),
        ("FMUL R_x, R0.reuse, 1.5e-3;", "1.5e-3", "constant.numeric"),
        ('EXIT .loc("a#b.cu", 1);', '"a#b.cu"', "string.quoted.double"),
    ],
)
def test_a_piece_has_its_scope(scopes, line, piece, scope):
    assert (piece, scope) in scopes(line + "\n")


def test_all_but_punctuation_has_a_scope_in_the_examples(root, scopes):
    paths = [*(root / "examples").rglob("*.s"), *(root / "tests/released/0.2").glob("*.s")]
    assert len(paths) > 10
    for path in paths:
        bare = {piece for piece, scope in scopes(path.read_text()) if scope == "source"}
        assert {own for own in bare if own.strip(" ,;[](){}")} == set(), path.name
