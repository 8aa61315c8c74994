from random import Random

import pytest

import boggle
from boggle.lab import tree_search
from boggle.lab.tree import edges, node_counts, what_adding_does
from boggle.words.patricia import PatriciaTree

from .bridge import Page, Refused, game


@pytest.mark.parametrize("seed", range(20))
def test_the_drawing_has_a_node_only_where_words_part_or_end(seed):
    random = Random(seed)
    words = {"".join(random.choices("ab", k=random.randint(1, 6))) for _ in range(8)}
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    forks = {it for it in prefixes if it + "a" in prefixes and it + "b" in prefixes}
    drawn = edges(PatriciaTree(words))
    assert [edge["prefix"] for edge in drawn] == sorted(words | forks)
    assert {edge["prefix"] for edge in drawn if edge["is_word"]} == words
    assert node_counts(drawn) == (len(words | forks) + 1, len(prefixes) + 1)
    cells = [(it["row"], len(it["prefix"]) - at) for it in drawn for at in range(len(it["label"]))]
    assert len(set(cells)) == len(cells)


@pytest.mark.parametrize(
    ("word", "says", "changed"),
    [
        ("dog", "adds the edge “dog”", "dog"),
        ("teams", "adds the edge “s”", "teams"),
        ("tes", "splits the edge “st” into “s” and “t”", "tes test"),
        ("to", "splits the edge “te” into “t” and “e”, and adds the edge “o”", "t te to"),
        ("te", "ends at a node that was there, and only marks it", "te"),
        ("team", "is in the tree already", ""),
    ],
)
def test_what_one_more_word_does(word, says, changed):
    assert what_adding_does(["team", "test"], word) == (f"“{word}” {says}.", changed.split())


def test_the_page_draws_no_words_and_refuses_too_many():
    assert Page().ask("tree.build", text=" ,")["nodes"] == 1
    with pytest.raises(Refused, match="too many"):
        Page().ask("tree.build", text="word " * 501)


def watch(page, asked, offensive=False):
    def at(number):
        return page.ask("tree.step", game=asked, offensive=offensive, number=number)

    return at


def test_each_step_gives_the_path_the_place_and_what_happened():
    at = watch(Page(own=b"at\ncat\ncats\ncash"), game("cat./", dict="own"))
    steps = [at(number) for number in range(at(0)["total"] + 1)]
    assert [(step["prefix"], step["outcome"]) for step in steps] == [
        ("", "start"), ("c", "prefix"), ("ca", "prefix"), ("cat", "word"),
        ("a", "prefix"), ("ac", "dead end"), ("at", "word"), ("t", "dead end"),
    ]  # fmt: skip
    assert "inside the edge “ca”" in steps[1]["says"]
    assert steps[2]["place"]["ways_on"] == ["sh", "t"]
    assert steps[3]["place"]["words_below"] == [4, 3, 2]
    assert steps[3]["path"] == [[0, 0], [0, 1], [0, 2]]
    assert (steps[5]["place"]["matched"], steps[5]["place"]["ways_on"]) == (1, ["t"])
    assert "do not count" in steps[6]["says"]
    assert [step["next_word"] for step in steps[2:4]] == [3, None]
    assert (steps[-1]["latest"], steps[-1]["dead_ends"]) == (["cat"], 2)
    assert at(999) == steps[-1]


@pytest.mark.parametrize("board", ["sert/qian/lted/omsh", "(th)?/.e", "(de-)(a|i)/(-er)l"])
def test_the_watched_search_finds_what_the_solver_finds(board):
    last = watch(Page(), game(board), offensive=True)(10**9)
    assert (last["found"], last["complete"]) == (len(boggle.solve(board).words), True)


def test_offensive_words_are_not_spelled_out():
    page = Page()
    assert "shit" in watch(page, game("sh/ti"), offensive=True)(999)["latest"]
    assert "shit" not in watch(page, game("sh/ti"))(999)["latest"]


def test_no_step_spells_an_offensive_word_on_the_way_to_an_innocent_one():
    at = watch(Page(own=b"shit\nshittah\nship"), game("shittah/", dict="own"))
    prefixes = [at(number)["prefix"] for number in range(at(0)["total"] + 1)]
    assert prefixes[:5] == ["", "s", "sh", "shi", "shittah"]
    assert "not shown" in at(0)["says"]


def test_a_long_search_is_cut_and_says_so(monkeypatch):
    monkeypatch.setattr(tree_search, "MAX_STEPS", 5)
    first = watch(Page(own=b"aaaa"), game("aa/aa", dict="own"))(0)
    assert (first["total"], first["complete"]) == (5, False)
