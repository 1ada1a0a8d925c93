"""Whatever is imported, the result is a game that can be shown, or a message and no change."""

import json
import os

from hypothesis import given, settings
from hypothesis import strategies as st

from diplomat import InvalidInput
from diplomat.app.operations.exchange import import_file
from diplomat.store import settings as stored_settings
from diplomat.store.backup_format import backup_text
from harness.positions import wander
from tests.fixtures import FIXTURES

EXAMPLES = int(os.environ.get("DIPLOMAT_FUZZ", 1)) * 150

GAMES = [wander(key, 1, 60) for key in ("diplomat", "colorado", "congress+redeals=1+runs")]
DOCUMENTS = [
    *(json.dumps(game.to_dict()) for game in GAMES),
    *(
        (FIXTURES / name).read_text()
        for name in ("record-1.json", "backup-1.json", "backup-2.json")
    ),
]
WORDS = st.sampled_from(
    [
        *"dr:,-?#*\n\t♥²٣ſ\0\ud800",
        *("10", "AH", "7C", "1-f", "d=7H", "9" * 30, "colorado", "won"),
        *("Row 3", "Foundations", "Foundation 9", "Stock", "Game:", "House rules"),
    ]
)
TEXTS = st.lists(WORDS, max_size=4).map(" ".join) | st.text(max_size=6)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@st.composite
def edited_texts(draw):
    text = str(draw(st.sampled_from(GAMES)))
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.integers(0, len(text)))
        text = (
            text[:place] + draw(TEXTS) + text[place + draw(st.sampled_from([0, 1, 3, 40, 999])) :]
        )
    return text.encode(draw(st.sampled_from(["utf-8", "utf-16"])), "surrogatepass")


@st.composite
def edited_documents(draw):
    holder = document = json.loads(draw(st.sampled_from(DOCUMENTS)))
    while True:
        key = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = draw(VALUES)
    if draw(st.integers(0, 5)) == 5:
        del holder[key]
    return json.dumps(document).encode()


@settings(max_examples=EXAMPLES)
@given(data=edited_texts() | edited_documents() | st.binary(max_size=20))
def test_any_file_is_imported_or_refused_in_words(app, client, library, data):
    with library.database.writing() as connection:
        connection.execute("DELETE FROM games")
        for table in ("starts", "moves", "refusals", "lines", "notes"):
            connection.execute(f"DELETE FROM {table}")
        stored_settings.save(connection, {}, 0)
    before = backup_text(library.database)
    try:
        import_file(app, data=data)
    except InvalidInput as error:
        assert 0 < len(str(error).encode()) < 1000
        assert backup_text(library.database) == before
    else:
        for path in ("history", "statistics", "settings", "export/results"):
            assert client.get(f"/api/{path}").status_code == 200
        assert client.post("/api/open", json={}).status_code == 200
        assert library.database.notices == []
