"""Edits kernels as Triton compiles them."""

from __future__ import annotations

from sass_asm._native import Cubin, __version__, assemble, disassemble

# `typing` takes longer to import than the whole package.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection
    from typing import Any

__all__ = ["rewrite"]

_FIRST_TRITON = (3, 7)
"""Before it, no cache key takes the hook in."""


class rewrite:
    """A context in which the kernels that Triton compiles for NVIDIA GPUs are edited.

    `edit(name, text)` returns the new text. With `cubin=True`, `edit(name, cubin)` changes a `Cubin` in place.
    An edit that changes nothing raises `ValueError`, so list the `kernels` to edit if there are others.

    `key` enters Triton's cache keys. Change it whenever the edit changes, or the kernel of the old edit is run.
    `allow` has the codes of diagnostics to let through.

    Like Triton's hook, it holds for all threads of the process. Contexts nest, and the outer edit comes first.
    """

    def __init__(
        self,
        edit: Callable[[str, str], str] | Callable[[str, Cubin], object],
        *,
        key: str,
        kernels: str | Collection[str] | None = None,
        cubin: bool = False,
        allow: Collection[str] = (),
    ) -> None:
        self._edit: Callable[[str, Any], object] = edit
        self._kernels = [kernels] if isinstance(kernels, str) else None if kernels is None else sorted(kernels)
        self._takes_cubin = cubin
        # Triton compiles for the one GPU that runs the kernel, so it has no use for Mercury.
        self._allow = ["mercury-dropped", *sorted(allow)]
        self._key = repr(("sass-asm", __version__, key, self._kernels, cubin, self._allow))
        self._earlier_hooks: list[Any] = []

    def __enter__(self) -> None:
        import triton

        if tuple(map(int, triton.__version__.split(".")[:2])) < _FIRST_TRITON:
            raise RuntimeError(
                f"Triton {triton.__version__} would run a cached kernel without the edit; install 3.7 or later"
            )
        earlier = triton.knobs.runtime.add_stages_inspection_hook
        self._earlier_hooks.append(earlier)
        triton.knobs.runtime.add_stages_inspection_hook = self._hook(earlier)

    def __exit__(self, *_: object) -> None:
        import triton

        triton.knobs.runtime.add_stages_inspection_hook = self._earlier_hooks.pop()

    def _hook(self, earlier: Any) -> Callable[..., tuple[str, str]]:
        """Triton calls it with no arguments for a key and its hash, and with five to have its stages changed."""
        import functools
        import hashlib

        # Each launch asks for the key.
        @functools.cache
        def key_after(*earlier_key: str) -> tuple[str, str]:
            key = repr((earlier_key, self._key))
            return key, hashlib.sha256(key.encode()).hexdigest()

        def hook(*arguments: Any) -> tuple[str, str]:
            if arguments:
                if earlier:
                    earlier(*arguments)
                self._wrap(stages=arguments[1])
            return key_after(*earlier()) if earlier else key_after()

        return hook

    def _wrap(self, stages: dict[str, Any]) -> None:
        if compile_cubin := stages.get("cubin"):
            stages["cubin"] = lambda ptx, metadata: self._edited(metadata["name"], compile_cubin(ptx, metadata))

    def _edited(self, name: str, original: bytes) -> bytes:
        if self._kernels is not None and name not in self._kernels:
            return original
        if self._takes_cubin:
            cubin = Cubin(original)
            for code in self._allow:
                cubin.allow(code)
            self._edit(name, cubin)
            edited = cubin.write()
        else:
            text = self._edit(name, disassemble(original))
            if not isinstance(text, str):
                raise TypeError(f"the edit of `{name}` must return its text, and has returned {text!r}")
            edited = assemble(text, allow=self._allow)
        if edited == original:
            raise ValueError(f"the edit has changed nothing in `{name}`; `kernels=` names those that it is for")
        return edited
