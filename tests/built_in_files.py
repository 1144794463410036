"""Finds and parses each built-in layout file once for all the tests of a process, where kitgen does so for each kit.

A kit's own files are read as ever, and so is everything in the tests that start kitgen as a process.
"""

from functools import cache

from kitgen.layout.template import files as layout_files
from kitgen.sources.bundled import LAYOUTS, ROOT
from kitgen.sources.files import KitFiles, display_path
from kitgen.sources.yaml_file import read_yaml

_optional = KitFiles.optional


def share_built_in_files(patch):
    patch.setattr(KitFiles, "optional", _find)
    patch.setattr(layout_files, "read_yaml", _read)


def _find(files, name, at=None):
    is_built_in = files.root == ROOT and name.startswith("layouts/") and ".." not in name
    return _find_built_in(name) if is_built_in else _optional(files, name, at)


@cache
def _find_built_in(name):
    return _optional(KitFiles(ROOT), name)


def _read(path):
    return _read_built_in(path, display_path(path)) if path.is_relative_to(LAYOUTS) else read_yaml(path)


@cache
def _read_built_in(path, shown_as):
    """The places in it hold the path as it is shown, which depends on the current folder."""
    return read_yaml(path)
