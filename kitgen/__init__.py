"""Printable game kits from YAML. These names are the whole public interface; every submodule is private."""

from kitgen.api import build, check, load_kit
from kitgen.model.problems import KitError, Problem

__all__ = ["KitError", "Problem", "build", "check", "load_kit"]
