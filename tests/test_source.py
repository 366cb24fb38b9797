"""What the linters do not check about the source."""

import ast
import re
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SOURCE = ("app", "controllers", "models", "views")
COURSE = ("rush/classroom", "rush/student", "rush/rush", "rush/console")
COURSE += ("backpack/rules/item", "backpack/rules/backpack")
QT_METHOD = r"[a-z]+[A-Z]\w*|event|paint|data|flags"


def nodes(*folders):
    for file in sorted(file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            yield file.relative_to(ROOT), node


def test_public_names_have_docstrings_but_an_override_needs_none():
    definitions = [
        (file, node)
        for file, parent in nodes(*SOURCE)
        if isinstance(parent, ast.Module | ast.ClassDef) and getattr(parent, "name", "")[:1] != "_"
        for node in parent.body
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith("_")
    ]
    documented = {node.name for _, node in definitions if ast.get_docstring(node)}
    bare = [
        f"{file}: {node.name}"
        for file, node in definitions
        if node.name not in documented and not re.fullmatch(QT_METHOD, node.name)
    ]
    assert bare == []


@pytest.mark.parametrize("module", COURSE)
def test_everything_in_the_course_classes_has_a_docstring(module):
    tree = ast.parse((ROOT / "models" / f"{module}.py").read_text(encoding="utf-8"))
    definitions = [n for n in ast.walk(tree) if isinstance(n, ast.ClassDef | ast.FunctionDef)]
    assert [node.name for node in definitions if not ast.get_docstring(node)] == []


def test_no_two_public_classes_have_one_name():
    names = Counter(node.name for _, node in nodes(*SOURCE) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


@pytest.fixture(scope="module")
def imports():
    if sys.platform == "win32":  # Under Wine 8, its Rust library does not load.
        pytest.importorskip("grimp", exc_type=ImportError)
    import grimp

    graph = grimp.build_graph(*SOURCE, cache_dir=None)  # With imports that are late or for typing.
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_no_module_imports_itself_by_any_way_round(imports):
    assert len(list(TopologicalSorter(imports).static_order())) > 200


def test_no_folder_of_models_and_a_folder_within_it_import_each_other(imports):
    """Import-linter holds siblings apart. Only the documented public names may reach down."""

    def folder(module):
        return (
            module
            if (ROOT / module.replace(".", "/") / "__init__.py").exists()
            else module.rpartition(".")[0]
        )

    public = {"models", "models.backpack", "models.battleship", "models.rush"}
    uses = {
        (folder(module), folder(other))
        for module, others in imports.items()
        for other in others
        if module.startswith("models") and module not in public
    }
    assert [(one, other) for one, other in uses if one < other and (other, one) in uses] == []


def test_no_module_is_imported_by_a_built_name():
    built = [
        str(file)
        for file, node in nodes(*SOURCE)
        if {getattr(node, part, None) for part in ("id", "attr")} & {"import_module", "__import__"}
    ]
    assert built == []


def test_no_sentence_has_a_choice_of_words_spliced_into_it():
    spliced = [
        f"{file}:{node.lineno}"
        for file, node in nodes(*SOURCE)
        if isinstance(node, ast.FormattedValue)
        and isinstance(node.value, ast.IfExp | ast.BoolOp | ast.BinOp)
        and any(isinstance(getattr(part, "value", None), str) for part in ast.walk(node.value))
    ]
    assert spliced == []


def test_the_models_import_only_the_libraries_that_they_are_known_to():
    imported = set()
    for _, node in nodes("models"):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = (
                [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
            )
            imported.update(name.split(".")[0] for name in names)
    known = {"assets", "models", "chardet", "nacl", "typing_extensions"}
    assert imported - sys.stdlib_module_names == known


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
