import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import PatriciaTree, WordListError

texts = st.text("abé\U0010ffff", max_size=6)


def spell_out(tree, node, prefix=""):
    """Every word below `node`, read off the edges, checking the tree's shape on the way."""
    children = tree.expand(node)
    assert node is tree.root or node.word is not None or len(children) > 1
    assert node.word in (None, prefix)
    letters = [tree.words[child.start][len(prefix)] for child in children]
    assert letters == sorted(set(letters))
    words = [] if node.word is None else [prefix]
    for letter, child in zip(letters, children, strict=True):
        words += spell_out(tree, child, prefix + letter + child.tail)
    return words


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


def test_a_real_list_is_path_compressed(enable):
    tree = PatriciaTree(enable)
    assert spell_out(tree, tree.root) == enable.words
    assert tree.nodes_built < 2 * len(tree)


def test_only_the_nodes_in_use_are_built(enable):
    tree = PatriciaTree(enable)
    assert "boggle" in tree
    assert tree.nodes_built < 100
    tree.forget()
    assert tree.nodes_built == 1
    assert "boggle" in tree


@pytest.mark.parametrize("words", ["cat", 5, ["cat", 5], [b"cat"]])
def test_anything_but_strings_is_refused(words):
    with pytest.raises(WordListError, match="string"):
        PatriciaTree(words)
