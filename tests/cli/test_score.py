import json

from ..samples import CLASSROOM
from ..unit.test_judging import ONE_LETTER


def test_a_word_too_hard_to_trace_keeps_the_time_limit(run, tmp_path, steady_clock):
    (tmp_path / "ann").write_text("a" * 40 + " aaa")
    table = ["score", "--time-limit", "0.2", "--board", ONE_LETTER, "--format", "json", "ann"]
    for options, code, status in [([], 0, "not_in_list"), (["--dict", "ann"], 3, "undecided")]:
        report = json.loads(run(*table, *options, expect=code).out)
        hard, easy = report["players"][0]["words"]
        assert (hard["status"], report["complete"]) == (status, code == 0)
    assert easy["status"] == "ok"


def test_house_rules(run, tmp_path):
    (tmp_path / "ann.txt").write_text("at scv")
    (tmp_path / "bo.txt").write_text("at")
    table = ["score", "--board", CLASSROOM, "ann.txt", "bo.txt"]
    text = run(*table, "--shortest", "ann=2", "--allow", "scv,xyz").out
    assert ("ann: 2 points" in text, "bo: 0 points" in text) == (True, True)
    for setting in ("cy=2", "ann=0", "ann"):
        assert "as in ann=3" in run(*table, "--shortest", setting, expect=2).err
