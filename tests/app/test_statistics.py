import csv
import io
import re
from dataclasses import replace

from diplomat.app.operations.history import history
from diplomat.app.results import results_csv
from diplomat.app.session import Session
from diplomat.core.messages import english, message
from diplomat.core.rules import find_rules
from diplomat.server.files import STATIC
from diplomat.store import games
from harness.positions import DIPLOMAT, WIN


def rows(client):
    return {row["key"]: row for row in client.get("/api/statistics").json()["rows"]}


def test_the_clock_starts_at_the_first_move_and_stops_while_hidden_or_paused(
    library, player, clock
):
    game = library.new_game(DIPLOMAT, "2", autoplay=False).saved.id
    for seconds, then, elapsed in [
        (9, lambda: library.watch(game, True), 0),
        (9, lambda: player.go_on(game, 1), 0),
        (5, lambda: library.watch(game, False), 5),
        (99, lambda: library.watch(game, True), 5),
        (2, lambda: library.act(game, lambda session: session.pause(True)), 7),
        (20, lambda: library.watch(game, True), 7),
        (20, lambda: library.act(game, lambda session: session.pause(False)), 7),
        (9999, lambda: library.watch(game, True), 7),
        (20, lambda: library.watch(game, True, away=True), 7),
        (20, lambda: library.resume(), 7),
        (1, lambda: library.watch(game, True), 7),
        (9999, lambda: player.go_on(game, 1), 37),
        (-50, lambda: library.watch(game, True), 37),
        (1, lambda: library.open_link(find_rules("congress")), 38),
        (20, lambda: player.go_on(game, 1), 38),
        (3, lambda: player.go_on(game), 41),
        (9, lambda: library.act(game, Session.undo), 41),
    ]:
        clock.wait(seconds)
        then()
        assert library.saved(game).elapsed_ms == 1000 * elapsed


def test_results_streaks_and_bests_with_clean_wins_apart(
    client, library, player, clock, fresh_cards
):
    def win(seconds, help_with=lambda game: None):
        game = player.begin()
        help_with(game)
        clock.wait(seconds)
        player.go_on(game)

    win(20)
    win(10)
    win(3, lambda game: library.mark_assisted(game))
    player.begin()
    clock.wait(1)
    win(5, lambda game: [library.act(game, action) for action in (Session.undo, Session.redo)])
    player.begin()
    row = rows(client)["diplomat"]
    figures = ("played", "won", "clean_won", "helped_won", "left", "in_progress", "win_rate")
    assert [row[name] for name in figures] == [5, 4, 2, 2, 1, 1, 0.8]
    assert (row["streak"], row["best_streak"], row["time_ms"]) == (1, 3, 39_000)
    assert (row["clean"]["best_ms"], row["clean"]["mean_ms"]) == (10_000, 15_000)
    assert (row["helped"]["best_ms"], row["helped"]["fewest_moves"]) == (3000, len(WIN))


MEANINGS = {
    "played": ("played", "Games won, and games left"),
    "left": ("played", "left for a new deal"),
    "in_progress": ("played", "in progress counts as nothing"),
    "won": ("won", "Games won"),
    "clean_won": ("clean", "no undo"),
    "helped_won": ("helped", "used undo"),
    "win_rate": ("win-rate", "out of games played"),
    "streak": ("streak", "Wins since"),
    "best_streak": ("best-streak", "most wins"),
    "time_ms": ("time", "all games"),
    "best_ms": ("best-time", "quickest"),
    "mean_ms": ("best-time", "average"),
    "fewest_moves": ("fewest-moves", "shortest"),
    "mean_moves": ("fewest-moves", "average"),
    "cards_up": ("cards-up", "on the foundations"),
}
"""For each figure, the entry that explains it on the page, and words that do so."""


def test_every_figure_says_what_it_counts(client, player):
    player.begin(len(WIN))
    [row] = rows(client).values()
    figures = {*row, *row["clean"], *row["by_grade"][0]}
    assert figures - {"key", "title", "clean", "helped", "by_grade", "grade"} == set(MEANINGS)
    page = (STATIC / "pages" / "statistics" / "page.js").read_text(encoding="utf-8")
    listed = re.search('EXPLAINED = "(.*?)"', page)[1].split()
    for entry, words in MEANINGS.values():
        assert entry in listed and words in english(message(f"statistics-{entry}-counts"))


def test_a_win_counts_once_and_stays_as_it_was(client, library, player):
    game = player.begin(len(WIN))
    won = rows(client)
    assert (won["diplomat"]["clean_won"], won["diplomat"]["clean"]["best_ms"]) == (1, None)
    library.act(game, Session.undo)
    library.mark_assisted(game)
    player.go_on(game, 3)
    player.begin(1, find_rules("congress"), kind="lesson")
    assert rows(client) == won


def test_a_win_after_a_restart_counts_once_and_is_not_clean(client, library, player):
    player.go_on(library.restart(player.begin()).saved.id)
    row = rows(client)["diplomat"]
    assert (row["left"], row["clean_won"], row["helped_won"]) == (0, 0, 1)


def test_house_rules_are_counted_apart_and_unplayed_or_practice_games_not_at_all(
    client, library, player
):
    player.begin(rules=find_rules("diplomat", {"redeals": 1}))
    player.begin(len(WIN), kind="practice")
    library.new_game(DIPLOMAT)
    library.new_game(DIPLOMAT)
    player.begin(kind="daily", day="2027-01-01")
    counted = {key: (row["played"], row["in_progress"]) for key, row in rows(client).items()}
    assert counted == {"diplomat": (0, 1), "diplomat+redeals=1": (0, 1)}


def test_history_is_paged_and_filtered(app, library, player, clock):
    ids = []
    for rules in (DIPLOMAT, find_rules("diplomat", {"runs": True}), find_rules("congress")):
        clock.wait(1)
        ids.insert(0, player.begin(rules=rules))

    def listed(**filters):
        page = history(app, **filters)
        return page["total"], [ids.index(game["id"]) for game in page["games"]]

    assert listed(limit=1, offset=1) == (3, [1])
    assert listed(game="diplomat") == (2, [1, 2])
    assert listed(key="diplomat") == (1, [2])
    assert listed(game="%") == listed(kind="' OR 1 --") == (0, [])


def test_results_are_safe_in_a_spreadsheet(library, player):
    for tag in ("=1+1", " @SUM(A1)", 'a;-2,"b'):
        player.play(game := library.new_game(DIPLOMAT, "9" * 20).saved.id, "d")
        games.save(library.database, replace(library.saved(game), tag=tag))  # as from a backup
    results = list(csv.DictReader(io.StringIO(results_csv(library.database))))
    assert [row["tag"] for row in results] == ["'=1+1", "' @SUM(A1)", "a;'-2,\"b"]
    assert {row["deal"] for row in results} == {"#" + "9" * 20}
    assert [row["status"] for row in results] == ["left", "left", "playing"]
