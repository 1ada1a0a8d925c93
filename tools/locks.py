"""The pinned packages in requirements/: writing them, and checking that none needs a compiler."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

from tools.environment import NEWEST_ON_INTEL_MACS, NEWEST_PYTHON, OLDEST_PYTHON, ROOT, dotted

LOCKS = {
    "play.txt": "--group wheels",
    "site.txt": "--group site -c requirements/play.txt",
    "check.txt": "--all-extras --group check --group check-wheels -c requirements/site.txt",
    "kernels.txt": "--group kernels",
}
PLATFORMS = {
    "x86_64-manylinux_2_28": NEWEST_PYTHON,
    "aarch64-manylinux_2_28": NEWEST_PYTHON,
    "aarch64-apple-darwin": NEWEST_PYTHON,
    "x86_64-apple-darwin": NEWEST_ON_INTEL_MACS,
    "x86_64-pc-windows-msvc": NEWEST_PYTHON,
}
"""The platforms that the README claims, each with its newest Python."""
RESOLVE = ["uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate"]


def pin() -> int:
    """Versions that are already pinned stay. Delete a file in requirements/ to renew them."""
    common = ["pyproject.toml", "--universal", "--python-version", dotted(OLDEST_PYTHON)]
    common += ["--group", "build"]
    for name, own in LOCKS.items():
        if status := subprocess.call(
            [*RESOLVE, *common, *own.split(), "-o", f"requirements/{name}"]
        ):
            return status
    return 0


def have_wheels() -> bool:
    """Whether the locks, and a plain `pip install .`, find a wheel for every package."""
    targets = [
        (platform, f"3.{minor}")
        for platform, newest in PLATFORMS.items()
        for minor in range(OLDEST_PYTHON[1], newest[1] + 1)
    ]
    with ThreadPoolExecutor(4) as pool:  # the time goes in waiting for the index
        return all(list(pool.map(_has_wheels, *zip(*targets, strict=True))))


def _has_wheels(platform: str, python: str) -> bool:
    # Each lock is constrained by the one before, so the last holds all their pins.
    sources = ["requirements/check.txt"], ["pyproject.toml", "--all-extras"]
    faults = "".join(_fault(source, platform, python) for source in sources)
    verdict = f"FAILED\n{faults}" if faults else "ok"
    print(f"{platform}, Python {python}: {verdict}", flush=True)
    return not faults


def _fault(source: list[str], platform: str, python: str) -> str:
    target = ["--only-binary", ":all:", "--python-platform", platform, "--python-version", python]
    ran = subprocess.run([*RESOLVE, *source, *target], capture_output=True, text=True, cwd=ROOT)
    return f"{source[0]}: {ran.stderr}" if ran.returncode else ""
