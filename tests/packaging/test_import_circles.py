"""No module comes back to itself by any import, those inside a function or under TYPE_CHECKING included."""

from graphlib import CycleError, TopologicalSorter

import grimp


def circle(package):
    graph = grimp.build_graph(package, cache_dir=None)
    try:
        TopologicalSorter({name: graph.find_modules_directly_imported_by(name) for name in graph.modules}).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def test_the_package_has_none():
    assert circle("tabletop") == set()


def test_a_hidden_one_is_found(tmp_path, monkeypatch):
    (package := tmp_path / "planted").mkdir()
    (package / "__init__.py").touch()
    (package / "window.py").write_text("def show():\n    from planted import menus\n")
    (package / "menus.py").write_text(
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import planted.window\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert circle("planted") == {"planted.window", "planted.menus"}
