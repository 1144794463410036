import ast
from pathlib import Path

import kitgen

SOURCE = Path(kitgen.__file__).parent
PUBLIC = {"reportlab.pdfgen.canvas", "reportlab.lib"}


def test_only_the_adapter_reaches_beneath_the_public_interface_of_reportlab():
    beneath = set()
    for file in (SOURCE / "writers").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("reportlab") and node.module not in PUBLIC:
                beneath.add(file.name)
            if isinstance(node, ast.Attribute) and node.attr.startswith("_") and "canvas" in ast.unparse(node.value):
                beneath.add(file.name)
    assert beneath == {"adapter.py"}
