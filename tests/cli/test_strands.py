import json

from ..samples import STRANDS, STRANDS_ANSWERS


def test_a_puzzle_is_solved_as_json_and_as_text(run, tmp_path):
    (tmp_path / "puzzle").write_text(STRANDS.upper().replace("/", "\r\n"))
    (tmp_path / "found").write_text("Fruit basket\n")
    result = json.loads(run("strands", "puzzle", "--found", "found", "--format", "json").out)
    first = result["solutions"][0]
    assert (result["complete"], result["notes"], first["spangram"]) == (True, [], "fruitbasket")
    assert sorted(each["word"] for each in first["words"]) == sorted(STRANDS_ANSWERS)
    assert sum(len(each["path"]) for each in first["words"]) == 48
    text = run("strands", "--board", STRANDS, "--count", 7, "--clue", "Ripe").out
    assert text.split()[:2] == ["Likely:", "FRUITBASKET"]


def test_a_search_that_is_cut_short_exits_with_3(run):
    assert "Incomplete" in run("strands", "--board", STRANDS, "--time-limit", 1e-9, expect=3).err
