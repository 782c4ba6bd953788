"""Install what is missing, then run every check, or only the steps named.

python3 packaging/check.py
python3 packaging/check.py ruff mypy
python3 packaging/check.py tests -- tests/rules -k plea     what follows -- goes to pytest
python3 packaging/check.py windows                          the tests under Wine, which run only when named
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from environment import PYTHON, ROOT, SCRIPTS, prepare
from system import TO_CHECK

VARIABLES = {**os.environ, "TABLETOP_LOOPBACK": "1", "DENO_NO_UPDATE_CHECK": "1"}
# Not strict: a parameter needs a type only where it holds something of the host's.
# ES2021 is what iOS 15 has.
PAGE_OPTIONS = {"checkJs": True, "strict": False, "lib": ["es2021", "dom", "dom.iterable"], "types": ["./wire.ts"]}


def run(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT, env=VARIABLES).returncode == 0


def ruff() -> bool:
    short = ("--output-format", "concise")
    return run(PYTHON, "-m", "ruff", "check", *short) & run(PYTHON, "-m", "ruff", "format", "--check", *short)


def mypy() -> bool:
    return run(PYTHON, "-m", "mypy")


def imports() -> bool:
    return run(SCRIPTS / "lint-imports", "--no-logo")


def qml(folder: Path = ROOT / "resources" / "qml") -> bool:
    # Given a relative path, qmllint does not see that qmldir declares a singleton.
    files = sorted(folder.resolve().rglob("*.qml"))
    with tempfile.TemporaryDirectory() as types:
        generator = [PYTHON, ROOT / "packaging" / "dev" / "qml_module.py", types]
        described = subprocess.run(generator, env=VARIABLES | {"PYTHONPATH": str(ROOT)}).returncode == 0
        return described and run(SCRIPTS / "pyside6-qmllint", "--max-warnings", "0", "-I", types, *files)


def javascript(folder: Path = ROOT / "resources" / "web") -> bool:
    rules = ["--rules-tags=recommended", "--rules-include=eqeqeq,no-eval", "--rules-exclude=no-window,no-window-prefix"]
    with tempfile.TemporaryDirectory() as temporary:
        types, config = Path(temporary, "wire.ts"), Path(temporary, "deno.json")
        generator = [PYTHON, ROOT / "packaging" / "dev" / "page_types.py"]
        types.write_bytes(subprocess.check_output(generator, env=VARIABLES | {"PYTHONPATH": str(ROOT)}))
        config.write_text(json.dumps({"compilerOptions": PAGE_OPTIONS}))
        typed = run(SCRIPTS / "deno", "check", "--quiet", "--no-remote", "--no-npm", "--config", config, folder)
    return typed & run(SCRIPTS / "deno", "lint", "--no-config", "--compact", *rules, folder)


def deno() -> bool:
    offline = ("--no-config", "--no-check", "--no-remote", "--no-npm")
    return run(SCRIPTS / "deno", "test", *offline, ROOT / "tests" / "web" / "unit")


def main() -> int:
    arguments = sys.argv[1:]
    cut = arguments.index("--") if "--" in arguments else len(arguments)

    pytest = ("-m", "pytest", "-n", "4", "--dist", "worksteal", "-ra", *arguments[cut + 1 :])

    def tests() -> bool:
        return run(PYTHON, *pytest)

    def windows() -> bool:
        # The phone page's tests need a browser, and no Windows.
        return run(sys.executable, ROOT / "packaging" / "wine.py", *pytest, "--ignore", "tests/web")

    every: list[Callable[[], bool]] = [ruff, mypy, imports, qml, javascript, deno, tests, windows]
    steps = {step.__name__: step for step in every}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=", ".join(steps))
    parser.add_argument("--pinned", action="store_true", help="use the versions that a release is built from")
    options = parser.parse_args(arguments[:cut])
    chosen = options.steps or [name for name in steps if name != "windows"]
    if unknown := [name for name in chosen if name not in steps]:
        parser.error(f"there is no step {unknown[0]}; choose from {', '.join(steps)}")

    if "windows" in chosen and sys.platform != "linux":
        parser.error("the step windows is for Debian; on Windows itself, run the step tests")

    if chosen != ["windows"]:
        prepare(TO_CHECK, "check", options.pinned)
    failed = []
    for name in chosen:
        print(f"== {name}", flush=True)
        began = time.monotonic()
        passed = steps[name]()
        print(f"== {name} {'passed' if passed else 'FAILED'} in {time.monotonic() - began:.0f} s\n", flush=True)
        if not passed:
            failed.append(name)
    print(f"Failed: {', '.join(failed)}." if failed else f"Passed: {', '.join(chosen)}.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
