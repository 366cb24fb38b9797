"""What the linters do not check about the source."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def nodes(*folders):
    for file in sorted(file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            yield file.relative_to(ROOT), node


def test_every_class_method_and_function_has_a_docstring():
    bare = [
        f"{file}: {node.name}"
        for file, node in nodes("app", "controllers", "models", "views")
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not ast.get_docstring(node)
    ]
    assert bare == []


def test_the_models_import_only_the_standard_library():
    imported = set()
    for _, node in nodes("models"):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = (
                [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
            )
            imported.update(name.split(".")[0] for name in names)
    assert imported - sys.stdlib_module_names == {"models"}


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("item", "Item"),
        ("backpack", "Backpack"),
        ("models", "LevelError"),
        ("models.backpack", "Backpack Item"),
        ("models.rush", "Classroom MAP Rush Student main"),
        ("models.battleship", "Rules Shooter new_hider new_shooter odds"),
    ],
)
def test_the_public_names_are_the_documented_ones(module, names):
    assert sorted(__import__(module, fromlist=["*"]).__all__) == names.split()
