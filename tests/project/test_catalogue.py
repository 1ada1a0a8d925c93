"""The catalogue of messages: whole, in use, and formatted as Fluent formats it."""

import ast
import json
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from diplomat.core.messages import english, message
from tools import catalogue

SOURCE = catalogue.FOLDER.parent
parsed = cache(catalogue.parse)
ENGLISH = parsed("en")
OTHERS = [language for language in catalogue.languages() if language != "en"]
ID = r"[a-z][\w]*(?:-\w+)+"


def nodes(pattern):
    if isinstance(pattern, list):
        for part in pattern:
            yield from nodes(part)
    elif isinstance(pattern, dict):
        yield pattern
        for inner in (pattern.get("of"), pattern.get("select"), *pattern.get("cases", {}).values()):
            yield from nodes(inner)


def arguments(id, messages):
    """Those of the messages that it refers to count too."""
    own = {node["var"] for node in nodes(messages[id]) if "var" in node}
    refs = (node["ref"] for node in nodes(messages[id]) if "ref" in node)
    return own.union(*(arguments(ref, messages) for ref in refs))


def tags(pattern):
    return set(re.findall(r"</?[\w-]+>", json.dumps(pattern)))


def names_in(messages):
    """The messages that others refer to, or that stand behind a function."""
    found = [node for pattern in messages.values() for node in nodes(pattern)]
    calls = {name for node in found for name in (node.get("call"), node.get("with", {}).get("of"))}
    own = calls - {None, "CAP", "LIST", "PERCENT", "DATE"}
    return {node["ref"] for node in found if "ref" in node} | {f"name-{n.lower()}" for n in own}


@cache
def source_texts():
    kinds = (".py", ".js", ".html")
    files = [*SOURCE.rglob("*"), *(SOURCE.parents[1] / "tools" / "site").iterdir()]
    return {file: file.read_text(encoding="utf-8") for file in files if file.suffix in kinds}


def test_the_generated_files_are_fresh(monkeypatch):
    monkeypatch.setattr(catalogue, "parse", parsed)
    for path, text in catalogue.files().items():
        assert path.read_text(encoding="utf-8") == text, "run `python -m tools.catalogue`"


@pytest.mark.parametrize("source", ["a = { $b", "a = b\na = c", "-term = b", "a = b\n  .c = d"])
def test_a_bad_message_is_named_and_not_dropped(source, tmp_path, monkeypatch):
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx" / "some.ftl").write_text(f"good = Good\n\n{source}\n")
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    with pytest.raises(SystemExit, match=r"xx/some.ftl, line [34]"):
        catalogue.parse("xx")


@pytest.mark.parametrize("language", catalogue.languages())
def test_all_that_a_message_refers_to_is_there(language):
    messages = parsed(language)
    assert names_in(messages) - messages.keys() == set()


@pytest.mark.parametrize("language", OTHERS)
def test_a_language_has_every_message_with_the_same_arguments(language):
    messages = parsed(language)
    sentences = [id for id in ENGLISH if not id.startswith("name-")]
    assert [id for id in sentences if id not in messages] == []
    assert sorted(messages.keys() - ENGLISH.keys() - names_in(messages)) == []
    assert [id for id in sentences if arguments(id, messages) != arguments(id, ENGLISH)] == []
    assert [id for id in sentences if tags(messages[id]) != tags(ENGLISH[id])] == []


def test_no_message_is_unused():
    code = "\n".join(source_texts().values())
    named = set(re.findall(r"""["'`]([a-z][\w-]*)["'`]""", code)) | names_in(ENGLISH)
    starts = ("typed-", *re.findall(r"""["'`]([a-z][\w-]*-)\$?\{""", code))
    assert [id for id in ENGLISH if id not in named and not id.startswith(starts)] == []


def test_every_message_that_the_code_names_is_there():
    asked = re.compile(rf"""(?:\b(?:message|t|rich)\(\s*|data-say[\w-]*=)"({ID})"(?! *\+)""")
    named = {id for text in source_texts().values() for id in asked.findall(text)}
    assert len(named) > 500
    assert sorted(named - ENGLISH.keys()) == []


def test_no_error_that_a_player_can_meet_is_raised_in_english():
    """The command line and the Python interface alone stay English."""
    english_only = ("cli", "study", "solver", "server")

    def is_english(node):
        name = getattr(getattr(node, "func", None), "id", "")
        is_ours = re.fullmatch("InvalidInput|IllegalMove|(Diplomat|Storage)Error|NoSuchGame", name)
        return is_ours and node.args and isinstance(node.args[0], ast.Constant | ast.JoinedStr)

    found = [
        f"{file.name}:{node.lineno}"
        for file, text in source_texts().items()
        if file.suffix == ".py" and SOURCE in file.parents
        if file.relative_to(SOURCE).parts[0] not in english_only
        for node in ast.walk(ast.parse(text))
        if is_english(node)
    ]
    assert found == []


def samples(id, messages):
    """Arguments of the right kinds, in several sets, which between them take each choice."""
    inner = [node for each in (id, *references(id, messages)) for node in nodes(messages[each])]
    usual = {name: ["text"] for name in arguments(id, messages)}
    for node in inner:
        if name := isinstance(node.get("of"), dict) and node["of"].get("var"):
            kind = node.get("with", {}).get("of", node["call"])
            values = {"PILE": ["3", "w", "f2"], "PERCENT": [0.257], "DATE": ["2027-03-01"]}
            values = (values | {"GAME": ["congress"], "COUNT": [4]}).get(kind, ["TD", "AS", "6H"])
            usual[name] = [values] if node["call"] == "LIST" else values
    for node in inner:
        if (name := node.get("select", {}).get("var")) and usual[name] == ["text"]:
            counts = {"one", "few", "many"} & node["cases"].keys()
            keys = [int(key) if key.isdecimal() else key for key in node["cases"]]
            usual[name] = [0, 1, 3, 21, 1005] if counts else keys
    turns = range(max(map(len, usual.values()), default=1))
    return [{name: values[n % len(values)] for name, values in usual.items()} for n in turns]


def references(id, messages):
    for node in nodes(messages[id]):
        if "ref" in node:
            yield from (node["ref"], *references(node["ref"], messages))


@pytest.mark.parametrize("language", catalogue.languages())
def test_the_formatters_say_what_fluents_own_does(language):
    messages = parsed(language)
    sentences = [id for id in messages if not id.startswith("name-")]
    cases = [[id, args] for id in sentences for args in samples(id, messages)]
    script = Path(__file__).with_name("format_messages.js")
    run = ["node", str(script), str(SOURCE), language]
    ran = subprocess.run(run, input=json.dumps(cases), capture_output=True, encoding="utf-8")
    assert (ran.returncode, ran.stderr) == (0, "")
    for (id, args), (ours, theirs) in zip(cases, json.loads(ran.stdout), strict=True):
        assert ours == theirs, id
        if language == "en" and "2027-03-01" not in args.values():  # Python leaves a date as it is
            assert english(message(id, **args)) == ours, id
