import csv
import json

import pytest


@pytest.fixture
def class_folder(tmp_path):
    (tmp_path / "board").write_text("2\nca\nst\n")
    (tmp_path / "5desk.txt").write_text("cat\ncats\nact\ntac\nSTA\n")
    for name, data in {
        "ann": b"cat\r\ncats\r\nsta\r\ntac\r\n",
        "bo": b"cats\ncat\ncat\nact\nTAC",
        "=cy": b"\0\1\2\3\xff" * 9,
    }.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "foundwords").write_bytes(data)
    return [f"{name}/foundwords" for name in ("ann", "bo", "=cy")]


def test_each_file_gets_a_row_and_an_unreadable_one_stops_no_other(run, class_folder):
    done = run("check", *class_folder, "--format", "json", expect=1)
    ann, bo, cy = json.loads(done.out)["files"]
    assert (ann["name"], ann["correct"], ann["sorted"]) == ("ann/foundwords", True, True)
    assert bo == {
        "name": "bo/foundwords",
        "correct": False,
        "sorted": False,
        "missing": ["sta"],
        "extra": ["act"],
        "repeated": ["cat"],
        "unsorted": ["cat", "act"],
    }
    assert len(cy["missing"]) == 4
    assert "marked as empty" in done.err
    rows = list(
        csv.reader(run("check", *class_folder, "--format", "csv", expect=1).out.splitlines())
    )
    assert rows[2] == ["bo/foundwords", "false", "false", "sta", "act", "cat", "cat act"]
    assert rows[3][0] == "'=cy/foundwords"


def test_what_assignment_writes_is_correct(run, class_folder):
    run("assignment")
    assert run("check", "foundwords").out == "foundwords  correct\n"
    assert "Cannot read" in run("check", "nobody/foundwords", expect=2).err


def test_score_names_files_of_one_name_by_their_folders(run, class_folder):
    done = run("score", "--board", "ca/st", *class_folder[:2], "--format", "json")
    assert [player["name"] for player in json.loads(done.out)["players"]] == ["ann", "bo"]


def test_letters_in_place_of_a_file_suggest_board(run):
    assert "--board serslatgpinetdra" in run("solve", "serslatgpinetdra", expect=2).err
    assert "--board" not in run("solve", "boards/mine.txt", expect=2).err


def test_a_missing_file_is_not_called_a_players_list(run, class_folder):
    assert "Cannot read the file 'nowhere'" in run("check", "nowhere", expect=2).err


def test_the_class_is_told_of_skipped_entries_but_not_of_merged_duplicates(
    run, class_folder, tmp_path
):
    (tmp_path / "5desk.txt").write_text("cat\nCat\ncats\nact\ncan't\n")
    for command in (["assignment"], ["check", "foundwords"]):
        notes = run(*command).err
        assert "Skipped 1 entry" in notes
        assert "duplicate" not in notes
    assert "Merged 1 duplicate." in run("solve", "board", "--dict", "5desk.txt").err
