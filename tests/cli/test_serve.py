import io
import os
import re
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
import segno

from diplomat.cli import serve
from diplomat.server import listening as web_server
from diplomat.server import running
from diplomat.store.folder import FILE_NAME
from diplomat.store.mending import is_whole
from diplomat.store.recovery import connect
from harness.processes import DIPLOMAT, Server, kill_during_play


def test_kills_at_random_moments_lose_no_confirmed_move(home):
    kill_during_play(home, kills=3)
    with closing(connect(home / FILE_NAME)) as connection:
        assert is_whole(connection)
    assert not list(home.glob("damaged-*"))


def test_two_servers_and_a_terminal_share_one_folder(home):
    with Server(home) as first, Server(home, "--port", str(first.address.port)) as second:
        assert second.address.port > first.address.port
        state = first.post("open", query="?deal=2&autoplay=off")
        assert second.act(second.post("open"), "move", move="d")["outcome"] == "done"
        subprocess.run([*DIPLOMAT, "play"], input=b"d\n", check=True, capture_output=True)
        reply = first.act(state, "move", move="d")
        assert (reply["outcome"], reply["state"]["stock"]) == ("stale", 70)
        assert first.act(reply["state"], "undo")["state"]["stock"] == 71


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_a_plain_start_is_local_and_light_and_ctrl_c_ends_it_with_a_backup(home):
    command = (sys.executable, "-X", "importtime", "-m", "diplomat")
    log = home.parent / "imports.txt"
    with log.open("w") as imports, Server(home, command=command, stderr=imports) as server:
        assert "<html" in server.client.get("/").text
        server.act(server.post("open"), "move", move="d")
        sockets = psutil.Process(server.process.pid).net_connections()
        assert [s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN] == ["127.0.0.1"]
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
    lines = log.read_text().splitlines()
    assert not any(line.startswith("Traceback") for line in lines)
    loaded = {line.rpartition("|")[2].strip() for line in lines}
    assert "fastapi" in loaded
    assert not loaded & {"numba", "numpy"}
    assert len(list((home / "backups").iterdir())) == 1


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM"])
def test_closing_the_terminal_makes_the_closing_backup(home, ending):
    def as_in_a_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with Server(home, preexec_fn=as_in_a_terminal) as server:
        server.act(server.post("open"), "move", move="d")
        server.process.send_signal(getattr(signal, ending))
        assert server.process.wait() == 0
    [backup] = (home / "backups").iterdir()
    with closing(connect(backup)) as connection:
        assert connection.execute("SELECT length > 0 FROM games").fetchall() == [(1,)]


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_taken_port_gives_way_to_the_next(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    with web_server.listen(0) as taken, web_server.listen(taken.getsockname()[1]) as listener:
        assert listener.getsockname()[1] > taken.getsockname()[1]


@pytest.fixture
def launches(monkeypatch):
    """What `serve` asks for, with sockets kept to loopback and no server or browser started."""
    asked, listen = [], web_server.listen

    def listen_locally(port, everywhere):
        asked.append({"port": port, "everywhere": everywhere})
        return listen(0)

    monkeypatch.setattr(web_server, "listen", listen_locally)
    monkeypatch.setattr(web_server, "network_address", lambda: "192.168.1.20")
    monkeypatch.setattr(running, "run", lambda _, __, secret: asked[-1].update(secret=secret))
    monkeypatch.setattr(serve, "_open_browser", lambda link: asked[-1].update(opened=link))
    return asked


def test_with_no_command_the_table_is_served_on_a_stable_port_and_opened(cli, launches):
    ran = cli()
    [launch] = launches
    assert (ran.code, launch["port"], launch["everywhere"], launch["secret"]) == (
        0,
        8104,
        False,
        None,
    )
    assert launch["opened"] in ran.out


def test_sharing_prints_a_link_and_a_code_with_a_new_secret_each_time(cli, launches):
    printed = [cli("serve", "--share", "--no-browser").out for _ in range(2)]
    assert launches[0]["secret"] != launches[1]["secret"]
    for launch, text in zip(launches, printed, strict=True):
        assert launch["everywhere"] and len(launch["secret"]) >= 20 and "opened" not in launch
        link = re.search(rf"http://192.168.1.20:\d+/\?key={launch['secret']}", text)[0]
        code = io.StringIO()
        segno.make_qr(link).terminal(code, compact=True, border=2)
        assert code.getvalue() in text
