"""Firefox and WebKit from Debian, each driven by the protocol that it comes with."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing

import httpx

from harness.driver import eventually

PATIENCE_SECONDS = 300
_STILL = 'user_pref("ui.prefersReducedMotion", 1);'


class _Browser:
    """What both can do, as WebDriver commands."""

    def run(self, body):
        """The value of the body of an async function, in the page."""
        script = f"return (async () => {{ {body} }})()"
        return self._command("ExecuteScript", "execute/sync", script=script, args=[])

    def goto(self, url):
        self._command("Navigate", "url", url=url)

    def type(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        self._command("PerformActions", "actions", actions=[keyboard])

    def wait_for(self, selector):
        found = f"return document.querySelector({json.dumps(selector)}) !== null"
        eventually(lambda: self.run(found), PATIENCE_SECONDS)

    def text(self, selector):
        return self.run(f"return document.querySelector({json.dumps(selector)}).textContent")

    def close(self):
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _start(self, command, home):
        folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("DATA", "CACHE", "CONFIG")}
        self._process = subprocess.Popen(
            command,
            env=os.environ | folders | {"HOME": str(home)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )


class Firefox(_Browser):
    PROGRAMS, PACKAGES = ("firefox-esr",), ("firefox-esr",)

    def __init__(self, home):
        port = _free_port()
        (home / "user.js").write_text(f'user_pref("marionette.port", {port}); {_STILL}')
        self._start(["firefox-esr", "--headless", "--marionette", "--profile", home], home)
        self._stream = _connect(port).makefile("rwb")
        self._receive()
        self._command("NewSession", "")

    def _command(self, name, _path, **parameters):
        text = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(text), text))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return (result or {}).get("value")

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


class WebKit(_Browser):
    PROGRAMS, PACKAGES = (
        ("WebKitWebDriver", "xvfb-run", "xauth"),
        ("webkit2gtk-driver", "xvfb", "xauth"),
    )

    def __init__(self, home):
        port = _free_port()
        self._start(["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"], home)
        _connect(port).close()
        self._client = httpx.Client(trust_env=False)
        self._session = f"http://127.0.0.1:{port}/session"
        self._session += "/" + self._post(self._session, {"capabilities": {}})["sessionId"]

    def _command(self, _name, path, **parameters):
        return self._post(f"{self._session}/{path}", parameters)

    def _post(self, url, body):
        reply = self._client.post(url, json=body, timeout=PATIENCE_SECONDS)
        assert reply.is_success, reply.text
        return reply.json()["value"]


def is_installed(browser):
    return all(map(shutil.which, browser.PROGRAMS))


def _free_port():
    with closing(socket.create_server(("127.0.0.1", 0))) as listener:
        return listener.getsockname()[1]


def _connect(port):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)
