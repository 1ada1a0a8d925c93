"""The built site, and a plain file server for it that can be slow or faulty on request."""

import hashlib
import json
import shutil
import sqlite3
import threading
import time
from contextlib import closing, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil

from harness import head_start
from harness.driver import APP, chromium_options
from tools.environment import ROOT
from tools.site import folder
from tools.site.folder import files_in
from tools.site.release import SOURCE, build_release

BASE = "/games/my%20patience/"
STORAGE_NAME = f"diplomat {BASE}"
_BUILDS = ROOT / "dist" / "test-site"
_CHUNK = 16_384
FAULTS = {
    "missing": "status 404",
    "cut off": "the connection ends half way",
    "cut short": "half of the file, as if it were all, and to be cached",
    "portal": "some other page, as from a hotel's network",
    "home page": "the site's index.html",
    "gzip label": "the file, said to be gzip-encoded",
}


def built_site():
    """The folder. It is built when the sources have changed, by one process while others wait."""
    sources = files_in(ROOT / "src") | files_in(ROOT / "tools" / "site")
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes())
    for name, content in sources.items():
        digest.update(name.encode() + content)
    site = _BUILDS / digest.hexdigest()[:16]
    _BUILDS.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(_BUILDS / "lock", timeout=900)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not site.exists():
            for old in filter(lambda path: path.is_dir(), _BUILDS.iterdir()):
                shutil.rmtree(old)
            folder.write(build_release(), _BUILDS / "partial")
            (_BUILDS / "partial").rename(site)
    return site


class FileServer:
    """It serves `folder` under a sub-path, with no compression and no special headers."""

    def __init__(self, folder, megabits=None, latency=0.0, head_start=False):
        self.folder = folder
        self.head_start = head_start
        """See head_start.py."""
        self.megabits, self.latency = megabits, latency
        self.faults = {}
        """By a part of the path: one of FAULTS, or an Event to wait for."""
        self.headers = {}
        """Added to every reply."""
        self.redirects = True
        """Whether a folder's address gets its slash, or the folder's page as it is."""
        self.reachable = True
        self.requests = []
        self.sent = 0
        self._line_free_at = 0.0
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.files = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + BASE
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def fault_for(self, path):
        return next((fault for part, fault in self.faults.items() if part in path), None)

    def take_turn_to_send(self, size):
        """All connections share one line."""
        with self._lock:
            self.sent += size
            if not self.megabits:
                return
            start = max(self._line_free_at, time.monotonic() - 0.002)
            done = self._line_free_at = start + size * 8 / (self.megabits * 1e6)
        time.sleep(max(done - time.monotonic(), 0))


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A browser that is closed or killed drops its connections."""


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    fault = None

    def do_GET(self):
        files = self.server.files
        if not files.reachable:
            self.close_connection = True
            return
        files.requests.append(self.path)
        time.sleep(files.latency)
        self.fault = files.fault_for(self.path)
        if isinstance(self.fault, threading.Event):
            self.fault.wait()
        if self.fault == "missing" or not self.path.startswith(BASE[:-1]):
            self.send_error(404)
            return
        self.directory = str(files.folder)
        path = self.path.partition("?")[0].removeprefix(BASE[:-1])
        if files.head_start and not self.fault and self._give_head_start(path):
            return
        if self.fault in ("portal", "home page"):
            self.path = BASE + ("licences.txt" if self.fault == "portal" else "index.html")
        elif path.startswith("/source/"):
            # For tests that import one module, which the site has only in a bundle.
            self.directory = str(SOURCE / "diplomat" / "page")
            self.path = self.path.replace("/source/", "/", 1)
        elif not files.redirects and (files.folder / path.strip("/")).is_dir():
            self.path = f"{BASE}{path.strip('/')}/index.html"
        super().do_GET()

    def _give_head_start(self, path):
        folder = self.server.files.folder
        if path == "/shortcuts/snapshot":
            self._send(head_start.SNAPSHOTS.get((folder, self.headers["User-Agent"]), b""))
        elif path.startswith("/shortcuts/"):
            self._send(head_start.unpacked(folder, path.rpartition("/")[2]))
        elif self.headers["Sec-Fetch-Dest"] == "worker" and (folder / path[1:]).is_file():
            self._send(head_start.PREFIX + (folder / path[1:]).read_bytes())
        else:
            return False
        return True

    def do_PUT(self):
        size = int(self.headers["Content-Length"])
        if len(snapshot := self.rfile.read(size)) == size:
            head_start.SNAPSHOTS[self.server.files.folder, self.headers["User-Agent"]] = snapshot
        self._send(b"")

    def _send(self, content):
        self.send_response(200 if content else 204)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Content-Length", len(content))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(BASE[:-1]))

    def send_header(self, keyword, value):
        if keyword == "Content-Length" and self.fault == "cut short":
            value = int(value) // 2
            super().send_header("Cache-Control", "max-age=600")
        super().send_header(keyword, value)

    def end_headers(self):
        label = {"Content-Encoding": "gzip"} if self.fault == "gzip label" else {}
        for name, value in (self.server.files.headers | label).items():
            self.send_header(name, value)
        super().end_headers()

    def copyfile(self, source, outputfile):
        content = source.read()
        if self.fault in ("cut off", "cut short"):
            content, self.close_connection = content[: len(content) // 2], True
        with suppress(ConnectionError):
            for start in range(0, len(content), _CHUNK):
                self.server.files.take_turn_to_send(len(chunk := content[start : start + _CHUNK]))
                outputfile.write(chunk)

    def log_message(self, *_):
        pass


def call_site(page, operation, /, **request):
    """Call an operation as the page does. The `data` of an import is given as text."""
    if page.url == "about:blank":
        page.goto("./rates/")  # not the table, which would deal a game
    return page.evaluate(
        f"""async ([operation, request]) => {{
            if (request.data) request.data = new Blob([request.data]);
            return {APP}.host.call(operation, request);
        }}""",
        [operation, request],
    )


def as_returning_player(context):
    """Spare a test the offers that are made once: the tutorial, and the warning about storage."""
    context.add_init_script(
        f"""const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {{
            post.call(this, message);
            const warned = "{STORAGE_NAME} warned";
            if (!message.built || localStorage.getItem(warned)) return;
            localStorage.setItem(warned, Date.now());
            const json = JSON.stringify({{changes: {{tutorialOffered: true}}}});
            post.call(this, {{type: "call", id: 0, name: "change_settings", json}});
        }};"""
    )


def run_python(page, source, expression):
    """The JSON value of an expression, in one more Python started from the site's own files."""
    return json.loads(
        page.evaluate(
            """async ([source, expression]) => {
                const entry = document.querySelector("script[type=module]").src;
                const load = (path) => import(new URL(`../../source/site/${path}`, entry));
                const {release} = await load("release.js");
                const {download} = await load("workers/downloads.js");
                const python = await (await load("workers/python.js")).startPython(release);
                for (const [path, file] of Object.entries(release.later)) {
                    python.FS.writeFile(path, new Uint8Array(await download(release, file)));
                }
                python.runPython(source);
                return python.runPython(`import json; json.dumps(${expression})`);
            }""",
            [source, expression],
        )
    )


def open_profile(playwright, profile, **options):
    """Chromium with its storage on disk, as a player has it."""
    return playwright.chromium.launch_persistent_context(profile, **chromium_options(), **options)


def processes_of(profile):
    """The browser that `open_profile` started, and all that it has started."""
    ours = psutil.Process().children(recursive=True)
    browser = next(p for p in ours if f"--user-data-dir={profile}" in " ".join(_command_of(p)))
    return [browser, *browser.children(recursive=True)]


def _command_of(process):
    with suppress(psutil.Error):
        return process.cmdline()
    return []
