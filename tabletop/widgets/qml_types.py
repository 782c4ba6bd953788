"""The QML module `Tabletop`: Python's models and records by name, so that `check.py qml` can hold QML to them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct, structs
from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import (
    QJSEngine,
    QJSValue,
    QQmlPropertyMap,
    qjsEngine,
    qmlRegisterSingletonType,
    qmlRegisterUncreatableType,
)

MODULE = ("Tabletop", 1, 0)
TYPES: dict[str, type | dict[str, type]] = {}  # a singleton is known by its fields
Model = TypeVar("Model", bound=type[QObject])


def _named(name: str, kind: type | dict[str, type]) -> Any:
    assert TYPES.setdefault(name, kind) is kind, f"QML has two types called {name}"
    return *MODULE, name


def qml_model(model: Model) -> Model:
    """As `QmlElement` with `QmlUncreatable`, which would want two globals in every module."""
    qmlRegisterUncreatableType(model, *_named(model.__name__, model), "")  # type: ignore[call-arg]
    return model


def qml_singleton(name: str, fields: dict[str, type], of_engine: Callable[[Any], QQmlPropertyMap]) -> None:
    qmlRegisterSingletonType(QQmlPropertyMap, *_named(name, fields), of_engine)  # type: ignore[call-overload]


class Record(Struct, frozen=True):
    """A value that QML shows. Its fields are strings, numbers, booleans, records, or tuples of one of these."""

    def __init_subclass__(cls) -> None:
        qmlRegisterUncreatableType(QQmlPropertyMap, *_named(cls.__name__, cls), "")  # type: ignore[call-arg]


def to_qml(value: object, engine: QJSEngine | None) -> object:
    """A record becomes a property map, which QML reads without waiting for Python's lock."""
    assert engine is not None, "only QML may read this"
    return _scripted(value, engine).toQObject() if isinstance(value, Record) else value


@lru_cache(maxsize=256)  # so what has not changed is the same object, and a Repeater of it keeps its delegates
def _scripted(value: Record | tuple[Any, ...], engine: QJSEngine) -> QJSValue:
    """Every part belongs to QML's collector, and so lives for as long as anything shows it."""

    def part(inner: object) -> object:
        return _scripted(inner, engine) if isinstance(inner, Record | tuple) else inner

    if isinstance(value, tuple):
        return engine.toScriptValue([part(inner) for inner in value])
    made = QQmlPropertyMap.create(None)
    made.insert({name: part(inner) for name, inner in structs.asdict(value).items()})
    made.freeze()
    return engine.newQObject(made)


def record_property(kind: type[Record], read: Callable[[Any], Record], notify: Signal) -> Property:
    def get(model: QObject) -> object:
        return to_qml(read(model), qjsEngine(model))

    get.__annotations__["return"] = kind  # for packaging/dev/qml_module.py
    return Property(QObject, get, notify=notify)
