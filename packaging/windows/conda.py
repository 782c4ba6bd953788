"""Install conda-forge's packages for Windows into a folder, from any system. wine.py runs it in `.venv`.

python packaging/windows/conda.py FOLDER CACHE PACKAGE...
"""

import asyncio
import sys
from pathlib import Path

import rattler


async def install(folder: Path, cache: Path, packages: list[str]) -> None:
    windows = rattler.Subdir("win-64")
    system = rattler.GenericVirtualPackage(
        rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
    )
    gateway = rattler.Gateway(cache_dir=cache / "index")
    found = await rattler.solve(["conda-forge"], packages, gateway, [windows, "noarch"], virtual_packages=[system])
    # The licences stay in the cache, where bundle/notices.py reads them.
    await rattler.install(found, folder, cache / "packages", platform=windows, show_progress=False)


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    asyncio.run(install(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
