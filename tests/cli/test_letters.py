"""Languages and letter values on the command line."""

import json


def test_german_is_rolled_with_umlauts_unless_a_released_seed_would_change(run):
    rolled = ("generate", "--language", "de", "--size", "30")
    assert set("äöü") <= set(run(*rolled).out)
    assert set("äöü") <= set(run(*rolled, "--seed", "1", "--accents", "keep").out)
    seeded = run("generate", "--language", "de", "--seed", "7")
    assert " ".join(seeded.out.split()) == "4 reue itei esee tcen"
    assert "--accents keep" in seeded.err


def test_a_language_without_dice_is_drawn_by_its_weights_with_a_note(run):
    order = ("generate", "--language", "es", "--seed", "1")
    rolled = run(*order, "--source", "dice")
    assert rolled.out == run(*order).out
    assert "no dice" in rolled.err
    assert run("generate", "--language", "fr", "--source", "dice").err == ""


def test_a_day_has_a_board_in_each_language(run):
    day = ("generate", "--daily", "2027-01-31")
    assert run(*day).out.split()[1:] == ["hlew", "fdot", "ceio", "eena"]
    assert run(*day, "--dict", "es").out == run(*day, "--language", "es").out != run(*day).out


def test_values_are_corrected_by_a_flag(run):
    game = ("--board", "zoo/", "--rules", "ruzzle", "--values", "z:10", "--format", "json")
    assert {it["word"]: it["score"] for it in json.loads(run("solve", *game).out)["words"]}[
        "zoo"
    ] == 12


def test_an_umlaut_tile_decides_how_claimed_words_are_read(run, tmp_path):
    (tmp_path / "ann").write_text("schön, schon", "utf-8")
    (tmp_path / "list").write_text("schön\nschon\n", "utf-8")
    game = ("--board", "schön/", "--dict", "list", "--language", "de", "--format", "json")
    [player] = json.loads(run("score", *game, "ann").out)["players"]
    assert [word["status"] for word in player["words"]] == ["ok", "not_on_board"]
