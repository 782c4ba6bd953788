"""Describe the QML module `Tabletop` in a folder, for qmllint's and qmlls's option -I.

PYTHONPATH=. python packaging/dev/qml_module.py FOLDER

pyside6-metaobjectdump reads source, and so sees no record. This writes the same JSON from the running classes.
"""

import importlib
import json
import pkgutil
import subprocess
import sys
import sysconfig
import typing
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QLibraryInfo, QMetaMethod
from PySide6.QtGui import QColor

from tabletop import widgets
from tabletop.widgets.qml_types import MODULE, TYPES, Record

PLAIN = {str: "QString", bool: "bool", int: "int", float: "double", QColor: "QColor"}


def cpp_type(kind: type) -> str:
    if typing.get_origin(kind) is tuple:
        of = cpp_type(typing.get_args(kind)[0])
        return f"QQmlListProperty<{of[:-1]}>" if of.endswith("*") else f"QList<{of}>"
    if kind in PLAIN:
        return PLAIN[kind]
    if kind in TYPES.values():
        return f"{kind.__name__}*"
    sys.exit(f"QML cannot be given a {kind}.")


def described(name: str, base: str, properties: dict[str, str], *flags: str, **methods: list[dict]) -> dict:
    return {
        "className": name,
        "qualifiedClassName": name,
        "object": True,
        "superClasses": [{"access": "public", "name": base}],
        "classInfos": [{"name": "QML.Element", "value": "auto"}, *({"name": flag, "value": "true"} for flag in flags)],
        "properties": [
            {"name": field, "type": kind, "read": field, "index": index, "constant": True, "final": True}
            for index, (field, kind) in enumerate(properties.items())
        ],
        **methods,
    }


def any_type(name: str, kind: type | dict[str, type]) -> dict:
    if isinstance(kind, dict):
        return described(name, "QObject", {field: cpp_type(of) for field, of in kind.items()}, "QML.Singleton")
    if not issubclass(kind, Record):
        return model(kind)
    return described(name, "QObject", {field.name: cpp_type(field.type) for field in structs.fields(kind)})


def model(kind: type) -> dict:
    meta, properties, methods = kind.staticMetaObject, {}, {"signals": [], "slots": []}
    for one in map(meta.property, range(meta.propertyOffset(), meta.propertyCount())):
        returns = typing.get_type_hints(vars(kind)[one.name()].fget).get("return")
        properties[one.name()] = cpp_type(returns) if returns in TYPES.values() else one.typeName()
    for one in map(meta.method, range(meta.methodOffset(), meta.methodCount())):
        name, arguments = one.name().toStdString(), [{"type": of.toStdString()} for of in one.parameterTypes()]
        if not name.startswith("_"):
            listed = methods["signals" if one.methodType() == QMetaMethod.MethodType.Signal else "slots"]
            listed.append({"access": "public", "name": name, "returnType": one.typeName(), "arguments": arguments})
    return described(kind.__name__, meta.superClass().className(), properties, **methods)


def main() -> None:
    for module in pkgutil.walk_packages(widgets.__path__, "tabletop.widgets."):
        importlib.import_module(module.name)
    classes = [any_type(name, kind) for name, kind in TYPES.items()]

    name, major, minor = MODULE
    folder = Path(sys.argv[1], name)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "qmldir").write_text(f"module {name}\ntypeinfo types.qmltypes\ndepends QtQuick\n")
    (folder / "types.json").write_text(json.dumps([{"classes": classes, "inputFile": "types.h", "outputRevision": 68}]))
    core = next(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PrefixPath)).glob("**/qt6core_*metatypes.json"))
    options = [f"--import-name={name}", f"--major-version={major}", f"--minor-version={minor}", "-o", "unused.cpp"]
    registrar = Path(sysconfig.get_path("scripts"), "pyside6-qmltyperegistrar")
    command = [registrar, *options, f"--foreign-types={core}", "--generate-qmltypes=types.qmltypes", "types.json"]
    subprocess.run(command, cwd=folder, check=True)


if __name__ == "__main__":
    main()
