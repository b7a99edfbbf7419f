import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]


def imported_modules():
    for path in (CHECKOUT / "kbpie").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


def test_the_dependencies_are_exactly_what_is_imported():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    declared = project["dependencies"] + project["optional-dependencies"]["cluster"]
    packages = {module.split(".")[0] for module in imported_modules()} - sys.stdlib_module_names - {"kbpie"}
    distributions = packages_distributions()
    used = {distributions[package][0].lower().replace("_", "-") for package in packages}
    assert used == {re.match(r"[\w-]+", requirement)[0] for requirement in declared}
