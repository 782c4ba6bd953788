import re
import sys
import tomllib
from importlib import metadata

import grimp
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from environment import PINS, ROOT, requirements


def outside_imports(package):
    graph = grimp.build_graph("tabletop", include_external_packages=True, cache_dir=None)
    modules = {package} | graph.find_descendants(package)
    imported = {
        name.partition(".")[0] for module in modules for name in graph.find_modules_directly_imported_by(module)
    }
    return imported - sys.stdlib_module_names - {"tabletop"}


def test_the_rules_import_only_the_standard_library_and_msgspec():
    assert outside_imports("tabletop.rules") == {"msgspec"}


def test_the_game_asks_for_exactly_the_libraries_that_it_imports():
    def plain(name):
        return re.match(r"[\w-]+", name)[0].lower().replace("_", "-")

    asked = set(map(plain, tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]))
    owners = metadata.packages_distributions()
    used = {plain(owner) for module in outside_imports("tabletop") for owner in owners[module]}

    assert used - {"shiboken6"} == asked  # PySide6 brings its own version of it


def test_every_requirement_has_a_pin_that_fits_it_and_names_no_registry():
    """docs/installing.md has the command that renews the pins."""
    pins = [Requirement(line) for line in PINS.read_text("utf-8").splitlines()]
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    wanted = [Requirement(line) for line in requirements("check") + requirements("bundle") + requirements("wine")]

    assert [str(pin) for pin in pins if pin.url or not str(pin.specifier).startswith("==")] == []
    assert [str(one) for one in wanted if canonicalize_name(one.name) not in versions] == []
    assert [str(one) for one in wanted if versions[canonicalize_name(one.name)] not in one.specifier] == []
