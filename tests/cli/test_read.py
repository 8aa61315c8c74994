import json
import os

from ..picture.drawing import RUSSIAN, WORLDLY, draw_board, saved

PICTURE = saved(draw_board("sert/(qu)ian/lted", bonus="r0c1:tw"))


def test_a_picture_as_json(run, tmp_path):
    (tmp_path / "shot.png").write_bytes(PICTURE)
    assert json.loads(run("read", "shot.png", "--format", "json").out) == {
        "board": [list("sert"), ["qu", *"ian"], list("lted")],
        "bonus": "r0c1:tw",
        "doubts": [],
        "notes": [],
    }


def test_what_is_printed_reads_back_the_same(run):
    printed = run("read", "-", stdin=PICTURE).out
    assert printed.startswith("3 4\nsert\n(qu)ian\nlted\n\n- tw - -\n")
    assert run("read", "-", stdin=printed.encode()).out == printed


def test_the_language_guides_the_reader(run):
    shared = saved(draw_board("tak/mop/ceh", WORLDLY))
    assert run("read", "-", "--language", "ru", stdin=shared).out == "3\nтак\nмор\nсен\n"
    assert "choose the word list ru" in run("solve", stdin=saved(draw_board(RUSSIAN, WORLDLY))).err


def test_corners_and_size(run):
    corners = "112,22 292,22 292,202 112,202"
    assert run("read", "-", "--size", "2", "--corners", corners, stdin=PICTURE).out.startswith(
        "2\ner\nia\n"
    )
    assert "four corners" in run("read", "-", "--corners", "1,x", stdin=PICTURE, expect=2).err


def test_a_damaged_picture(run):
    assert "damaged" in run("read", "-", stdin=PICTURE[:500], expect=2).err


def test_without_the_extra_a_message_says_how_to_get_it(run, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numpy'] = None")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    done = run("read", "-", stdin=PICTURE, env={"PYTHONPATH": path}, expect=2)
    assert 'pip install ".[picture]"' in done.err
    assert run("read", "-", stdin=b"ab\ncd", env={"PYTHONPATH": path}).out == "2\nab\ncd\n"
