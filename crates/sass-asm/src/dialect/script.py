"""Runs the Python in an assembly source, for as long as requests come.

A request is the name of the variable that will hold the result, a line end, and a program.
With no name it is an expression. An answer starts with `+` for a value or `-` for an error.
A NUL ends each.
"""

import sys
import textwrap


def answer(request: str, variables: dict[str, object]) -> str:
    """Return the answer to one request."""
    name, _, code = request.partition("\n")
    try:
        if not name:
            return f"+{eval(code.strip(), variables)}"
        variables[name] = ""
        exec(textwrap.dedent(code), variables)  # noqa: S102 (the user asked for it)
        return f"+{variables[name]}"
    except Exception as error:  # noqa: BLE001 (any fault of the script is an answer)
        return f"-{type(error).__name__}: {error}"


def main() -> None:
    """Answer on standard output. What a script prints goes to standard error."""
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    variables: dict[str, object] = {}
    while request := b"".join(iter(lambda: requests.read(1).strip(b"\0"), b"")):
        answers.write(answer(request.decode(), variables).replace("\0", "").encode() + b"\0")
        answers.flush()


main()
