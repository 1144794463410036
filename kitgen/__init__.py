"""Printable game kits from YAML. These names are the whole public interface; every submodule is private."""

from kitgen.base.problems import KitError, Problem

# Imported now, so that `kitgen.build` stays the function: Python binds a submodule's name only when it first loads it.
from kitgen.build import build, check, load_kit

__all__ = ["KitError", "Problem", "build", "check", "load_kit"]
