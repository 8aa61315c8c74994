"""What docs/compatibility.md promises. Add to these tests; never change what they expect."""

import json

import pytest

from boggle.cli import commands

GAME = "--rules --dict --neighbours --neighbors --min-length --max-length --q --accents"
GAME += " --no-proper-nouns --language --family-safe"
FLAGS = {
    "solve": f"{GAME} --board --bonus --format -o --output --time-limit",
    "hints": f"{GAME} --board --bonus --found --format -o --output --time-limit",
    "read": "--size --corners --accents --language --format -o --output",
    "tree": "--format",
    "assignment": f"{GAME} --time-limit",
    "score": f"{GAME} --board --board-file --no-cancel --format -o --output --time-limit"
    " --bonus --allow --shortest",
    "generate": f"{GAME} --size --source --seed --min-words --words --daily -o --output",
    "best": f"{GAME} --size --seconds --seed --jobs --format -o --output",
    "experiment": f"{GAME} --sizes --boards --seed --strategy --plot --format -o --output",
    "serve": "--port --add-dict",
    "build": "--add-dict",
}


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    offered = {flag for option in commands.commands[command].params for flag in option.opts}
    assert set(FLAGS[command].split()) <= offered


def has_keys(data, keys):
    return set(keys.split()) <= data.keys()


def test_json_keys(run, tmp_path):
    solved = json.loads(run("solve", "--board", "ca/ts", "--format", "json").out)
    assert has_keys(solved, "board rules dictionary complete count score notes words")
    assert has_keys(solved["words"][0], "word score path")

    assert has_keys(solved, "bonus")
    assert has_keys(solved["words"][0], "spelling")

    hints = json.loads(run("hints", "--board", "ca/ts", "--format", "json").out)
    assert has_keys(hints, "remaining by_length starts through")
    read = json.loads(run("read", "-", "--format", "json", stdin=b"ca/ts").out)
    assert has_keys(read, "board bonus doubts notes")

    (tmp_path / "ann").write_text("cat")
    table = json.loads(run("score", "--board", "ca/ts", "ann", "--format", "json").out)
    assert has_keys(table, "board rules dictionary complete notes possible players winners missed")
    assert has_keys(table["players"][0], "name score words")
    assert has_keys(table["players"][0]["words"][0], "word status reason score")

    measured = json.loads(run("experiment", "--sizes", "4,5", "--format", "json").out)
    assert has_keys(measured, "rules neighbours dictionary seed complete fits rows")
    assert has_keys(measured["fits"]["steps"], "exponent factor")
    columns = [
        f"{m}_{s}" for m in ("seconds", "steps", "words") for s in ("mean", "sd", "min", "max")
    ]
    assert has_keys(measured["rows"][0], "k boards strategy " + " ".join(columns))
