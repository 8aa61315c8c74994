from hypothesis import given
from hypothesis import strategies as st

from boggle import Board, PatriciaTree, find_words, get_rules, solve

from ..unit.oracle import words_on
from ..unit.random_games import TILE_SETS, VALUED_RULES
from ..unit.test_paths import most_points
from ..unit.test_patricia import spell_out

texts = st.text("abé\U0010ffff", max_size=6)


@given(st.lists(texts))
def test_the_tree_is_path_compressed_and_spells_its_words(words):
    tree = PatriciaTree(words)
    assert spell_out(tree, tree.root) == sorted(set(words))


@given(st.lists(texts), texts)
def test_queries_agree_with_a_set(words, query):
    tree = PatriciaTree(words)
    matches = sorted({word for word in words if word.startswith(query)})
    assert (len(tree), list(tree)) == (len(set(words)), sorted(set(words)))
    assert (query in tree) == (query in words)
    assert tree.with_prefix(query) == matches
    assert tree.has_prefix(query) == bool(matches)


@given(st.data(), st.integers(1, 3))
def test_find_words_equals_the_oracle(data, width):
    letters = "aA?.\0"
    board = data.draw(st.lists(st.text(letters, min_size=width, max_size=width), max_size=3))
    words = data.draw(st.lists(st.text(letters, min_size=1, max_size=5), max_size=30))
    assert find_words(board, words) == words_on(board, words, 8, literal=True)


@given(
    st.lists(st.sampled_from(TILE_SETS["everything"]), min_size=6, max_size=6),
    st.lists(st.sampled_from(["dl", "tl", "dw", "tw", "7"]), min_size=6, max_size=6),
    st.sampled_from(VALUED_RULES),
    st.lists(st.text("abc", min_size=3, max_size=5), min_size=10, max_size=20),
)
def test_a_word_scores_by_its_best_path(tiles, kinds, rules, words):
    bonus = ",".join(f"r{tile // 3}c{tile % 3}:{kind}" for tile, kind in enumerate(kinds))
    solution = solve(Board(tuple(tiles), 3), rules, words, bonus=bonus)
    for word in words:
        points, paths = most_points(solution.board, get_rules(rules), word)
        assert solution.points(word) == (points or 0)
        assert (solution.path(word) in paths) if paths else (word not in solution)
