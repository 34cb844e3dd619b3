"""The exceptions and the warning that the native module raises."""

from sass_asm._native import Diagnostic


class Error(Exception):
    """Why an input has no output."""

    def __init__(self, diagnostics: list[Diagnostic], warnings: list[Diagnostic]) -> None:
        super().__init__(diagnostics, warnings)
        self.diagnostics = diagnostics
        """Every fault that was found, in the order of the input."""
        self.warnings = warnings
        """The warnings of the same call."""

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class HazardError(Error):
    """The code would give wrong results, or fail to launch."""


class StaleSourceError(Error):
    """The kernel is no longer the one that the text was taken from."""


class SassWarning(UserWarning):
    """A diagnostic that is no error."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic
