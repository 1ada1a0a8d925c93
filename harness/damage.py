"""Campaigns of damage to a closed database that has a good backup."""

import gzip
import random
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

from diplomat import Move
from diplomat.app.library import Library
from diplomat.app.session import Session
from diplomat.store import attempts
from diplomat.store.backup_format import backup_text
from diplomat.store.folder import FILE_NAME, FolderDatabase
from diplomat.store.settings import change_settings
from harness.positions import DIPLOMAT, WIN

PAGE = 4096
RELEASED_SITE = Path(__file__).parents[1] / "tests" / "fixtures" / "site-2.sqlite3.gz"


def released_site_file():
    """Four games, as the site's host of the last release wrote them."""
    return gzip.decompress(RELEASED_SITE.read_bytes())


def fill(folder, games):
    """Returns the text of an exported backup, which shows all that is stored."""
    with closing(FolderDatabase(folder)) as database:
        database.keep_backing_up()
        library = Library(database)
        change_settings(database, {"theme": "dark", "autoplay": False})
        for number in range(games):
            game = library.new_game(DIPLOMAT, "2").saved.id
            moves = [Move.parse(move) for move in WIN[: 1 + 55 * (number % 6)]]
            library.act(game, lambda session, moves=moves: session.play_all(moves, False))
            library.act(game, lambda session: session.play(Move.parse("r")))
            library.act(game, Session.undo if number % 2 else Session.assist)
            library.save_review(game, {"moves": len(moves), "name": f"game {number}"})
        attempts.save(database, attempts.Attempt("puzzle", "17", "solved"))
        return backup_text(database)


def spoil(path, part):
    """Zero the file's `header`, its `first page`, an `index`, or the first page of a table."""
    with closing(sqlite3.connect(path)) as connection:
        roots = dict(connection.execute("SELECT name, rootpage - 1 FROM sqlite_master"))
    start = PAGE * (roots | {"index": roots["games_by_deal"]}).get(part, 0)
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(18 if part == "header" else PAGE))


def flip_a_bit(data, chance):
    """In a byte that is not zero, since most of a small file is unused."""
    while not data[place := chance.randrange(len(data))]:
        pass
    data[place] ^= 1 << chance.randrange(8)


def flip_in_the_definitions(data, chance):
    while not data[place := chance.randrange(100, PAGE)]:
        pass
    data[place] ^= 1 << chance.randrange(8)


def flip_in_the_header(data, chance):
    data[chance.randrange(16, 72)] ^= 1 << chance.randrange(8)


def spoil_a_page(data, chance):
    start = chance.randrange(len(data) // PAGE) * PAGE
    data[start : start + PAGE] = chance.choice([bytes(PAGE), chance.randbytes(PAGE)])


def cut_short(data, chance):
    del data[chance.randrange(len(data)) :]


DAMAGE = (flip_a_bit, flip_in_the_header, flip_in_the_definitions, spoil_a_page, cut_short)


def campaign(scratch, damage, rounds, seed=0, games=12):
    """How often the damage was `mended` with a notice, was `harmless`, or `changed` a game."""
    good, folder = scratch / "good", scratch / "damaged"
    expected, chance, outcomes = fill(good, games), random.Random(seed), Counter()
    for _ in range(rounds):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(good, folder)
        data = bytearray((folder / FILE_NAME).read_bytes())
        damage(data, chance)
        (folder / FILE_NAME).write_bytes(data)
        with closing(FolderDatabase(folder)) as database:
            is_same = backup_text(database) == expected
            outcomes[
                "changed" if not is_same else "mended" if database.notices else "harmless"
            ] += 1
            library = Library(database)
            library.act(library.new_game(DIPLOMAT).saved.id, Session.assist)
    return outcomes
