"""Finding or installing the programs that pip cannot: Node.js with its packages, and Chromium."""

import hashlib
import os
import shutil
import subprocess
import sys

from tools.environment import ROOT

BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def install_node_packages() -> None:
    """What package-lock.json pins, in node_modules."""
    if not shutil.which("npm"):
        install_system_packages("nodejs", "npm")
    npm = shutil.which("npm")
    if npm is None:
        sys.exit(
            "This needs Node.js 18 or newer, with npm. Install it with "
            "`sudo apt-get install nodejs npm` or `brew install node`, or from https://nodejs.org"
        )
    stamp = ROOT / "node_modules" / ".set-up-from"
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        if subprocess.call([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT) != 0:
            sys.exit("The Node.js packages could not be installed: see npm's message above.")
        stamp.write_text(digest)


def find_browser() -> str:
    def installed() -> str | None:
        names = [os.environ.get("DIPLOMAT_CHROMIUM", ""), *BROWSER_NAMES]
        return next(filter(None, map(shutil.which, names)), None)

    if not installed():
        install_system_packages("chromium-headless-shell")
    browser = installed() or playwrights_browser()
    if browser is None:
        sys.exit(
            "The browser tests need Chromium. Install it with `sudo apt-get install chromium`, "
            "or set DIPLOMAT_CHROMIUM to the path of Chromium or Chrome."
        )
    return browser


def playwrights_browser() -> str | None:
    from playwright.sync_api import sync_playwright

    if subprocess.call(["playwright", "install", "chromium"]) != 0:
        return None
    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def install_system_packages(*names: str) -> None:
    """Only where that needs no password. The caller looks whether it worked."""
    if not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if as_root and not shutil.which("sudo"):
        return
    print(f"Installing {' and '.join(names)}.", flush=True)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    for step in (["update"], ["install", "--yes", "--no-install-recommends", *names]):
        subprocess.call([*apt, *step], stdout=subprocess.DEVNULL)
