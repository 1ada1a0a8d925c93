"""The kernels' shipped bitcode, and how it is loaded and called."""

import ctypes
import os
import subprocess
import sys
from importlib import import_module

import pytest

from diplomat import Game, hint, solve
from diplomat.solver.kernel.jit import SHIPPED
from diplomat.solver.runtime import kernels, native
from tools.kernels import sources


def test_the_bitcode_was_built_from_todays_sources():
    assert sources.stale() == [], "run `python -m tools.kernels`"
    assert sources.modules() == sorted(file.stem for file in sources.COMPILED.glob("*.bc"))


def test_an_edit_to_a_callee_makes_its_callers_stale(monkeypatch):
    text = sources._text
    monkeypatch.setattr(sources, "_text", lambda name: text(name) + "#" * (name == "packing"))
    assert sources.stale() == ["packing_search", "search"]


def test_each_kernel_is_given_what_it_was_compiled_for(monkeypatch):
    """Only addresses cross the door, so a wrong type would go unnoticed."""
    given, words = {}, kernels._words

    def note(argument):
        is_array = isinstance(argument, ctypes.Array)
        kinds.append(argument._type_ if is_array else type(argument))
        return words(argument)

    def door(name, opened=kernels._door):
        given.setdefault(name, set()).add(tuple(kinds))
        kinds.clear()
        return opened(name)

    kinds = []
    monkeypatch.setattr(kernels, "_words", note)
    monkeypatch.setattr(kernels, "_door", door)
    game = Game.deal(77)
    solve(Game.deal(1, "forty-thieves"), nodes=200_000)
    while advice := hint(game.view()):
        for move in advice.moves:
            game.play(move)
    for module in sources.modules():
        import_module(f"diplomat.solver.kernel.{module}")
    assert {name.partition(".")[0] for name in given} >= {"search", "planner", "packing_search"}
    assert given == {name: {SHIPPED[name][1]} for name in given}


def test_a_kernels_failure_is_raised(monkeypatch):
    monkeypatch.setattr(kernels, "_door", lambda _: lambda _: 1)
    with pytest.raises(RuntimeError, match="failed with status 1"):
        kernels.run_kernel("search.advance")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.mark.parametrize("damage", [lambda b: b[:-1], lambda b: b[:-1] + b"?", lambda b: b""])
def test_a_damaged_object_is_made_again(cache, damage):
    assert native._cached("some", b"host", lambda: b"first") == b"first"
    assert native._cached("some", b"host", lambda: b"second") == b"first"
    (file,) = cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert native._cached("some", b"host", lambda: b"third") == b"third"


def test_another_processors_object_is_made_again_even_under_this_ones_name(cache):
    native._cached("some", b"here", lambda: b"ours")
    (file,) = cache.iterdir()
    assert native._cached("some", b"there", lambda: b"theirs") == b"theirs"
    (other,) = set(cache.iterdir()) - {file}
    other.replace(file)
    assert native._cached("some", b"here", lambda: b"ours again") == b"ours again"


def test_a_hint_needs_no_cache_and_neither_numba_nor_numpy(tmp_path):
    (tmp_path / "file").touch()
    code = "import diplomat as d, sys; print(bool(d.hint(d.Game.deal(1).view())), *sys.modules)"
    unwritable = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "file")}
    said = subprocess.check_output([sys.executable, "-c", code], env=unwritable, text=True).split()
    assert (said[0], {"numba", "numpy"} & set(said)) == ("True", set())
