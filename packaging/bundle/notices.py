"""Whose software a bundle holds, and the folder of their licences."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors|\.(cdx|cyclonedx)\.json$", re.IGNORECASE)
_MICROSOFTS = re.compile("vcruntime|msvcp", re.IGNORECASE)
_QT = ("PySide6", "shiboken6")  # their wheels have no licence texts, so licences/ does
_UNUSED = {"fontpkg"}  # the typefaces' packages ask for it, and nothing imports it


def dependencies() -> dict[str, metadata.Distribution]:
    """What the game needs, directly or not."""
    found: dict[str, metadata.Distribution] = {}
    waiting = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    while waiting:
        requirement = Requirement(waiting.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            distribution = metadata.distribution(requirement.name)
            if distribution.name not in found.keys() | _UNUSED:
                found[distribution.name] = distribution
                waiting += distribution.requires or []
    return found


def strangers() -> list[str]:
    """Modules that are installed only for checks and builds. Libraries import some of them if they are there."""
    wanted = dependencies().keys() | {"pyinstaller", "yes-dark-lord"}
    installed = metadata.packages_distributions()
    return [module for module, owners in installed.items() if module.isidentifier() and wanted.isdisjoint(owners)]


def write(folder: Path, system_libraries: Iterable[Path]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder / "Qt")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    homes = (Path(os.__file__).parent, Path(sys.base_prefix))
    python = next(path for home in homes for path in home.glob("LICENSE*.txt"))
    _copy([python], folder / f"Python-{sys.version.split()[0]}")

    for distribution in (*dependencies().values(), metadata.distribution("pyinstaller")):
        about = (file for file in distribution.files or () if file.parts[0].endswith(".dist-info"))
        texts = [Path(file.locate()) for file in about if _LICENCE.search(file.name)]
        if not texts and not distribution.name.startswith(_QT):
            sys.exit(f"{distribution.name} has no licence file to put in the bundle.")
        _copy(texts, folder / f"{distribution.name}-{distribution.version}")

    if sys.platform == "win32":
        _write_windows_libraries(folder, system_libraries)
        return
    for library in system_libraries:
        package = _debian_package(library)
        notice = Path("/usr/share/doc", package, "copyright")
        cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
        _copy([notice, *filter(Path.exists, map(Path, cited))], folder / package)


def _write_windows_libraries(folder: Path, libraries: Iterable[Path]) -> None:
    """python.org's licence file covers the libraries that come with it. In conda each is a package of its own."""
    shutil.copy(HERE / "Microsoft.txt", folder)
    base = Path(sys.base_prefix)
    packages = [json.loads(path.read_text("utf-8")) for path in base.glob("conda-meta/*.json")]
    owners = {base / file: package for package in packages for file in package["files"]}
    for library in libraries:
        if package := owners.get(library):
            if package["name"] == "libsqlite":  # in the public domain, so it has no licence text
                continue
            texts = Path(package["extracted_package_dir"], "info", "licenses")
            if texts.is_dir():
                shutil.copytree(texts, folder / f"{package['name']}-{package['version']}", dirs_exist_ok=True)
                continue
        if not _MICROSOFTS.match(library.name) and (packages or not library.is_relative_to(base)):
            sys.exit(f"The licence of {library} was not found.")


def _copy(files: Iterable[Path], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)


def _debian_package(library: Path) -> str:
    if shutil.which("dpkg-query"):
        real = library.resolve()
        search = ["dpkg-query", "--search", f"*/{real.parent.name}/{real.name}"]
        if owner := subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]:
            return owner
    sys.exit(f"The licence of {library} was not found. Build the Linux bundle on Debian or Ubuntu.")
