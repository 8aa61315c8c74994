"""What docs/compatibility.md promises. Add to these tests; never change what they expect."""

import json

import pytest

from boggle.cli import commands
from boggle.site.facts import CHOICES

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


RULES = "classic orthogonal big superbig wordhunt squaredle ruzzle wordblitz friends wordament"


def option(command, flag):
    return next(each for each in commands.commands[command].params if flag in each.opts)


def test_further_flags():
    for command in ("assignment", "generate", "best"):
        assert option(command, "--bonus")
    assert option("tree", "-o") is option("tree", "--output")
    assert any("--version" in each.opts for each in commands.params)


@pytest.mark.parametrize(
    ("command", "flag", "choices"),
    [
        ("solve", "--rules", RULES),
        ("solve", "--q", "qu q"),
        ("solve", "--accents", "ignore keep"),
        ("solve", "--format", "text json csv"),
        ("hints", "--format", "text json"),
        ("read", "--format", "text json"),
        ("score", "--format", "text json"),
        ("best", "--format", "text json"),
        ("tree", "--format", "text dot"),
        ("generate", "--source", "frequency dice"),
        ("experiment", "--format", "csv json"),
        ("experiment", "--strategy", "auto plain walk sweep"),
    ],
)
def test_choices(command, flag, choices):
    assert set(choices.split()) <= set(option(command, flag).type.choices)


def test_the_games_that_settings_name():
    stored = "boggle big superbig orthogonal wordhunt wordhunt5 donut cross squaredle strands"
    stored += " ruzzle wordblitz friends wordament"
    assert set(stored.split()) <= {choice.id for choice in CHOICES}


def test_csv_columns(run):
    heading = run("solve", "--board", "ca/ts", "--format", "csv").out.splitlines()[0]
    assert heading.split(",")[:5] == ["word", "score", "path", "complete", "spelling"]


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
    assert has_keys(hints, "common rare found board complete notes")
    for kind in ("common", "rare"):
        assert has_keys(hints[kind], "remaining by_length")
    read = json.loads(run("read", "-", "--format", "json", stdin=b"ca/ts").out)
    assert has_keys(read, "board bonus doubts notes")

    (tmp_path / "ann").write_text("cat")
    table = json.loads(run("score", "--board", "ca/ts", "ann", "--format", "json").out)
    assert has_keys(table, "board rules dictionary complete notes possible players winners missed")
    assert has_keys(table["players"][0], "name score words")
    assert has_keys(table["players"][0]["words"][0], "word status reason score")
    assert has_keys(table["players"][0], "complete")
    assert has_keys(table["players"][0]["words"][0], "spelling")
    assert has_keys(table["missed"][0], "word spelling score")

    measured = json.loads(run("experiment", "--sizes", "4,5", "--format", "json").out)
    assert has_keys(measured, "rules neighbours dictionary seed complete fits rows")
    assert has_keys(measured["fits"]["steps"], "exponent factor")
    columns = [
        f"{m}_{s}" for m in ("seconds", "steps", "words") for s in ("mean", "sd", "min", "max")
    ]
    assert has_keys(measured["rows"][0], "k boards strategy " + " ".join(columns))
