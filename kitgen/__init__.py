"""Printable game kits from YAML. These names are the whole public interface; every submodule is private."""

# This file runs before the command can catch Ctrl-C, so it imports nothing, not even `typing`, until a name is used.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from kitgen.api import KitError, Problem, build, check, load_kit
del TYPE_CHECKING

__all__ = ["KitError", "Problem", "build", "check", "load_kit"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'kitgen' has no attribute {name!r}")
    import kitgen.api

    return getattr(kitgen.api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
