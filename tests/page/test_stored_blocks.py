"""The site's two copies in a real IndexedDB, with no Python: damage, and WebKit's faults."""

import random

import pytest

from harness.damage import DAMAGE, PAGE
from harness.site_damage import block_campaign, load_storage

# `file(n)` is n blocks of ones, and `games` a tab that has stored three.
SET_UP = """async () => {
    window.file = (count, byte = 1) => new Uint8Array(count * 4096).fill(byte);
    window.fresh = async () => { const tab = blocks.open("games"); await tab.look(); return tab; };
    window.games = blocks.open("games");
    await games.write(file(3));
}"""


@pytest.fixture
def run(page):
    load_storage(page)
    page.evaluate(SET_UP)
    return lambda body: page.evaluate(f"async () => {{ {body} }}")


def test_no_damage_to_one_copy_changes_a_byte(page):
    load_storage(page)
    good = random.Random(0).randbytes(8 * PAGE)
    for damage in DAMAGE:
        assert block_campaign(page, good, damage, rounds=6) == {"mended": 3, "harmless": 3}


def test_a_head_or_a_block_that_is_wrong_missing_or_out_of_date_is_mended(run):
    outcomes = run("""
        const old = await blocks.askStore("games", "blocks", (store) => store.get(1));
        await games.write(file(3, 2));
        const outcomes = [];
        for (const [store, key, change] of [
            ["head", 0, (head) => ({...head, version: head.version ^ 64})],
            ["head", 0, (head) => ({...head, size: 4096})],
            ["head", 0, () => null],
            ["blocks", 1, () => old],
            ["blocks", 1, (block) => ({...block, version: 99})],
            ["blocks", 1, (block) => ({...block, bytes: "text"})],
        ]) {
            await blocks.tamper("games", store, [key], change);
            const [first, second] = [await fresh(), await fresh()];
            outcomes.push([first.holds(file(3, 2)), first.isExact, first.told, second.told]);
        }
        return outcomes;""")
    assert outcomes == [[True, True, ["mended"], []]] * 6


def test_damage_to_both_copies_is_left_to_python_and_the_file_is_kept(run):
    assert run("""
        const spoil = (block) => ({...block, bytes: file(1, 7)});
        for (const copy of ["blocks", "spare"]) await blocks.tamper("games", copy, [1], spoil);
        const tab = await fresh();
        const [kept] = await blocks.askStore("games", "damaged", (files) => files.getAll());
        return [tab.isExact, tab.told, [kept[0], kept[4096], kept[8192]]];
    """) == [False, ["mended"], [1, 7, 1]]


def test_a_transaction_that_is_committed_in_part_leaves_all_of_a_change_or_none(run):
    """Four blocks take ten puts: a head, two copies, and a head."""
    outcomes = run("""
        const {put} = IDBObjectStore.prototype, outcomes = [];
        for (let puts = 0; puts <= 10; puts++) {
            const name = `cut ${puts}`, ended = blocks.open(name), open = blocks.open(name);
            await ended.write(file(3));
            await open.look();
            let left = puts;
            IDBObjectStore.prototype.put = function (...given) {
                if (left-- > 0) put.apply(this, given);
            };
            await ended.write(file(4, 2));
            IDBObjectStore.prototype.put = put;
            await open.write(file(1, 3));
            const tab = blocks.open(name);
            await tab.look();
            const firsts = tab.bytes().filter((_, at) => at % 4096 === 0);
            outcomes.push([firsts.join(""), ...tab.told, ...open.told].join());
        }
        return outcomes;""")
    assert outcomes == ["311"] * 5 + ["3222"] * 6


def test_reading_takes_no_writing_transaction(run):
    assert run("""
        const other = await fresh(), modes = [], {transaction} = IDBDatabase.prototype;
        await other.write(file(1, 2));
        IDBDatabase.prototype.transaction = function (...given) {
            modes.push(given[1]);
            return transaction.apply(this, given);
        };
        await games.look();
        return [modes, games.bytes()[0]];
    """) == [["readonly"], 2]


def test_a_tab_that_sleeps_in_its_turn_is_waited_for_only_so_long(run):
    assert run("""
        const timer = setTimeout;
        let isAsleep = true;
        window.setTimeout = (then, ms) => timer(then, isAsleep ? ms / 50 : ms);
        await new Promise((holding) => {
            indexedDB.open("games").onsuccess = ({target}) => {
                const heads = target.result.transaction("head", "readwrite").objectStore("head");
                const hold = () => isAsleep && (heads.get(0).onsuccess = hold);
                holding(hold());
            };
        });
        const blocked = [await games.write(file(1, 2)), await games.look(), games.bytes()[0]];
        const starting = blocks.open("games"), started = starting.look();
        while (starting.told.length === 0) await new Promise((done) => timer(done, 20));
        isAsleep = false;
        await started;
        const after = [starting.holds(file(3)), await games.write(file(1, 2))];
        return [blocked, after, [...new Set(games.told)], [...new Set(starting.told)]];
    """) == [[False, True, 1], [True, True], ["blocked", None], ["blocked", None]]


def test_a_tab_hands_over_its_own_file_when_another_has_begun_afresh(run):
    assert run("""
        for (const store of ["head", "blocks", "spare"]) {
            await blocks.askStore("games", store, (records) => records.clear(), "readwrite");
        }
        await blocks.open("games").write(file(2, 5));
        await games.look();
        await games.look();
        return [games.merged, games.holds(file(2, 5))];
    """) == [[1], True]
