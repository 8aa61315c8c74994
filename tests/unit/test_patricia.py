import pytest

from boggle import PatriciaTree, WordListError


def spell_out(tree, node, prefix=""):
    """Every word below `node`, read off the edges, checking the tree's shape on the way."""
    children = tree.expand(node)
    assert node is tree.root or node.word is not None or len(children) > 1
    assert node.word in (None, prefix)
    letters = [child.label[0] for child in children]
    assert letters == sorted(set(letters))
    words = [] if node.word is None else [prefix]
    for child in children:
        words += spell_out(tree, child, prefix + child.label)
    return words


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
