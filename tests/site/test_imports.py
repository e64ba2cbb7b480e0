"""Imports run one way."""

import ast
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCRIPTS = ROOT / "web/lightsout_web/static/scripts"
ENGINE = ROOT / "solver/lightsout"

MAY_IMPORT = {
    "game": {"game"},
    "ui": {"ui", "game"},
    "platform": {"platform", "game"},
    "worker": {"worker"},
    "boot.js": set(),
    "main.js": {"game", "ui", "platform"},
}


def test_scripts_import_only_from_their_own_layer_and_the_game():
    seen = set()
    for script in SCRIPTS.rglob("*.js"):
        layer = script.relative_to(SCRIPTS).parts[0]
        text = script.read_text(encoding="utf-8")
        for address in re.findall(r'(?:from |import\(|^import )"(\.[^"]+)"', text, re.MULTILINE):
            imported = (script.parent / address).resolve().relative_to(SCRIPTS).parts[0]
            assert imported in MAY_IMPORT[layer], f"{script.name} imports {address}"
            seen.add((layer, imported))
    assert {("ui", "game"), ("main.js", "platform")} <= seen


def test_the_game_touches_no_part_of_the_browser():
    facility = re.compile(r"\b(document|window|navigator|location|localStorage|indexedDB)\.\w")
    scripts = list((SCRIPTS / "game").rglob("*.js"))
    assert scripts
    assert [s.name for s in scripts if facility.search(s.read_text(encoding="utf-8"))] == []


def test_the_engine_needs_only_the_standard_library_and_the_command_reaches_back_lazily():
    outside = set()
    for module in ENGINE.rglob("*.py"):
        tree = ast.parse(module.read_text(encoding="utf-8"))
        for node in ast.walk(tree):
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            names = [a.name for a in node.names] if isinstance(node, ast.Import) else [node.module]
            for package in {name.split(".")[0] for name in names} - sys.stdlib_module_names:
                if package != "lightsout":
                    outside.add((module.relative_to(ENGINE).parts[0], package, node in tree.body))
    assert outside == {("cli", "lightsout_web", False)}
