"""These tests are about the site alone, with its service worker running."""

import json
import re
import threading

import pytest

from tests.page.hosts import SiteHost
from tools.site import folder
from tools.site.release import SOURCE, build_release

ADDRESS = "https://example.org/cards/"
MADE_UP = "eo"


@pytest.fixture
def host(files):
    return SiteHost(files, offline=True)


@pytest.fixture
def python_held(files):
    """Python's download waits until this is set, so a test that needs none costs little."""
    files.head_start = False
    files.faults["packed/wasm"] = held = threading.Event()
    yield held
    held.set()


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """Another release: checked out with CRLF, with a migration, an address and a new language."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("next")
    files = folder.files_in(SOURCE)
    english = json.loads(files["diplomat/locales/en.json"])
    made_up = {
        id: ["§", pattern] if isinstance(pattern, str) else pattern
        for id, pattern in english.items()
    }
    files[f"diplomat/locales/{MADE_UP}.json"] = json.dumps(made_up).encode()
    for name, content in files.items():
        if name == "diplomat/store/schema.py":
            later = b"MIGRATIONS += ('CREATE TABLE later (x)',)\nVERSION ="
            content = re.sub(rb"(?m)^VERSION =", later, content)
        if name == "diplomat/page/index.html":
            content = content.replace(b"<body", b'<body data-release="next"')
        if name.startswith("diplomat/page/"):
            content = content.replace(b"\n", b"\r\n")
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(content)
    folder.write(build_release(ADDRESS, source), site)
    return site
