import pytest

import boggle
from boggle.model.pausing import finish
from boggle.play import challenge
from boggle.play.judging import judge, judge_tiles
from boggle.play.table import Player, best_missed, score_players, winners
from boggle.search.formats import to_csv

from ..samples import CLASSROOM
from .bridge import Page, game

ONE_LETTER = "a.aaaa.a/.aaaaaa./aaaaaaaa/aaaaaaaa/.aaaaaa./a.aaaa.a"


@pytest.fixture
def solution():
    return boggle.solve(
        "cat/ser", dictionary=["at", "cat", "cats", "crate", "cater", "sea"], max_length=5
    )


def scores(solution, *lists, **options):
    players = [Player(f"p{at}", *each) for at, each in enumerate(lists)]
    return finish(score_players(solution, players, **options))


def statuses(player):
    return [word["status"] for word in player["words"]]


@pytest.mark.parametrize(
    ("entry", "status", "points"),
    [
        (" CÁTER ", "ok", 2),
        ("cat", "repeat", 0),
        ("at", "too_short", 0),
        ("caters", "too_long", 0),
        ("cats", "not_on_board", 0),
        ("dog", "not_on_board", 0),
        ("tear", "not_in_list", 0),
        ("c4t", "not_letters", 0),
    ],
)
def test_verdicts(solution, entry, status, points):
    verdict = finish(judge(solution, entry, claimed=["cat"]))
    assert (verdict.status, verdict.points) == (status, points)


def test_a_word_is_judged_rightly_before_the_search_reaches_it():
    stopped = boggle.solve("ca/tx", dictionary=["cat"], cancel=lambda: True)
    assert (stopped.words, finish(judge(stopped, "cat")).status) == ([], "ok")


def test_a_word_scores_by_its_best_path():
    for bonus in ("r0c1:tl", "r1c0:tl"):
        asked = game("ca/at", rules="ruzzle", bonus=bonus)
        assert Page().ask("games.judge", game=asked, entry="cat", claimed=[])["points"] == 4 + 3 + 1


def test_a_word_is_read_and_spelled_in_the_lists_language():
    solved = boggle.solve("añ/os", dictionary=["año", "asó"], language="es")
    verdicts = [finish(judge(solved, entry)) for entry in ("AÑO", "aso", "ano")]
    assert [(each.spelling, each.points) for each in verdicts] == [
        ("año", 1),
        ("asó", 1),
        ("ano", 0),
    ]


def test_a_swiped_tile_with_two_readings_gives_the_one_that_scores():
    solved = boggle.solve("(b|c)a/t(-er)", dictionary=["bat", "cat", "cater"])
    claimed = []
    for entry in ("(b|c)at", "(b|c)at", "(b|c)at(-er)"):
        claimed.append(finish(judge_tiles(solved, entry, claimed)).word)
    assert claimed == ["bat", "cat", "cater"]
    assert finish(judge_tiles(solved, "(b|c)at", claimed)).status == "repeat"


def test_a_hard_word_does_not_keep_the_next_from_being_judged():
    stopped = boggle.solve(ONE_LETTER, dictionary=["aaa", "a" * 40], cancel=lambda: True)
    (player,) = scores(stopped, ["a" * 40 + " aaa"], seconds=0.05)
    assert statuses(player)[1] == "ok"
    assert (statuses(player)[0], player["complete"]) in {
        ("undecided", False),
        ("not_on_board", True),
    }


def test_a_table(solution):
    players = scores(solution, ["cat cat sea"], ["CAT"], [""])
    assert [player["score"] for player in players] == [1, 0, 0]
    assert statuses(players[0]) == ["shared", "repeat", "ok"]
    assert (winners(players), best_missed(solution, players)) == (["p0"], ["cater"])
    assert winners(scores(solution, ["cat"], ["cat"])) == []
    assert winners(scores(solution, ["cat"], ["cat"], cancel_shared=False)) == ["p0", "p1"]


def test_each_player_may_have_their_own_shortest_word(solution):
    child, adult = scores(solution, ["at cat", 2], ["at cat cater", 4])
    assert (statuses(child), statuses(adult)) == (["ok", "ok"], ["too_short", "too_short", "ok"])


def test_an_allowed_word_must_still_be_on_the_board(solution):
    (player,) = scores(solution, ["tear dog tare"], allowed=["TEAR", "dog"])
    assert statuses(player) == ["ok", "not_on_board", "not_in_list"]


def test_progress_by_length(solution):
    assert challenge.by_length(solution, ["cat", "cat", "dog"]) == [
        {"length": 3, "found": 1, "total": 2},
        {"length": 5, "found": 0, "total": 1},
    ]


def test_missed_words_come_common_and_best_first():
    solved = boggle.solve(CLASSROOM)
    words = Page().ask("games.missed", game=game(CLASSROOM), claimed=["atlas"])
    order = [(word not in solved.dictionary.common, -solved.points(word)) for word in words]
    assert (sorted([*words, "atlas"]), order) == (solved.words, sorted(order))
    assert order[0][0] != order[-1][0]


def test_an_offensive_word_scores_but_is_never_offered():
    page, board = Page(), "sh/ti"
    words = page.ask("games.missed", game=game(board), claimed=[])
    assert ("this" in words, "shit" in words) == (True, False)
    assert "shit" not in page.ask("games.best_missed", game=game(board), claimed=[])
    for keys, status in [({}, "ok"), ({"family_safe": "yes"}, "not_in_list")]:
        ruling = page.ask("games.judge", game=game(board, **keys), entry="shit", claimed=[])
        assert ruling["status"] == status


def test_ranks_go_by_the_common_words_alone():
    solved = boggle.solve(CLASSROOM)
    common = [word for word in solved.words if word in solved.dictionary.common]
    rare = set(solved.words).difference(common)
    assert challenge.rank(solved, rare)["name"] == "Beginner"
    ranks = [challenge.rank(solved, common[:count]) for count in range(len(common) + 1)]
    assert list(dict.fromkeys(rank["name"] for rank in ranks)) == list(challenge.RANKS)
    assert [rank["to_next"] > 0 for rank in ranks] == [True] * len(common) + [False]
    assert (ranks[-2]["name"], ranks[-1]["percent"]) == ("Master", 100)


def test_the_page_asks_for_a_standing_and_a_round():
    page, asked = Page(), game(CLASSROOM, dict="enable", rules="orthogonal")
    assert page.ask("games.standing", game=asked, claimed=["atlas"])["count"] == 19
    assert sorted(page.ask("games.neighbours", game=asked)[0]) == [1, 4]
    players = [["ann", "atlas at", 0], ["bo", "at scv", 2]]
    rounds = [{"game": asked, "players": players}]
    tally = page.ask("games.table", rounds=rounds, shown=0, cancel=True, allowed=["scv"])
    assert ([each["score"] for each in tally["totals"]], tally["winners"]) == (
        [2, 2],
        ["ann", "bo"],
    )


def test_each_round_is_scored_by_its_own_rules_and_only_when_it_changes(monkeypatch):
    page, scored = Page(), []

    def counting(*arguments, **options):
        scored.append(arguments)
        return score_players(*arguments, **options)

    def tally(last_words):
        rounds = [
            {"game": game(CLASSROOM, rules=rules), "players": [["a", one, 0], ["b", other, 0]]}
            for rules, one, other in [("classic", "atlas", ""), ("wordhunt", "", last_words)]
        ]
        return page.ask("games.table", rounds=rounds, shown=1, cancel=True, allowed=[])

    monkeypatch.setattr("boggle.bridge.games.score_players", counting)
    assert tally("da")["totals"] == [{"name": "a", "score": 2}, {"name": "b", "score": 0}]
    after = tally("dam")
    assert (after["winners"], after["lists"]["b"]["score"], len(scored)) == (["b"], 100, 3)


def test_the_page_and_the_command_line_name_the_same_best_missed_words():
    solved = boggle.solve(CLASSROOM)
    best = Page().ask("games.best_missed", game=game(CLASSROOM), claimed=["atlas"])
    assert (best, len(best)) == (best_missed(solved, scores(solved, ["atlas"])), 12)


def test_a_csv_cell_never_starts_a_formula():
    lines = to_csv(["a"], [["=1"], ["+1"], ["-1"], ["@x"], ["\t=1"], ["cat"], [-1]]).split("\n")
    assert lines[1:-1] == ["'=1", "'+1", "'-1", "'@x", "'\t=1", "cat", "-1"]


def test_each_hard_word_past_the_time_limit_gets_less_time(monkeypatch):
    given = []

    def noting_the_time(*arguments, seconds, **options):
        given.append(seconds)
        return judge(*arguments, seconds=seconds, **options)

    monkeypatch.setattr("boggle.play.table.judge", noting_the_time)
    solution = boggle.solve(ONE_LETTER, dictionary=["aaa"])
    (player,) = scores(solution, [f"aaa {('a' * 40 + ' ') * 20}"], seconds=0)
    assert len(player["words"]) == 21
    assert sum(given) < 0.25


def test_past_the_time_limit_a_huge_list_keeps_only_its_finds():
    solution = boggle.solve("ca/ts", dictionary=["cat"])
    (player,) = scores(solution, ["zzz " * 5_000 + "cat cat"], seconds=0)
    assert (player["score"], player["complete"], len(player["words"])) == (1, False, 2_002)
    assert player["words"][-1]["reason"] == "time ran out: 3,001 entries not judged"
