DRAWN = """\
(root)
└─ t
   ├─ e
   │  ├─ a  [tea]
   │  │  └─ m  [team]
   │  └─ st  [test]
   └─ oast  [toast]

4 words in 7 nodes. A plain trie needs 11.
"""


def test_text(run):
    assert run("tree", "toast", "Tea,team", "test", "tea").out == DRAWN


def test_dot_quotes_its_labels(run):
    lines = run("tree", 'a"b', "a\\", "--format=dot").out.splitlines()
    edges = [line.strip() for line in lines if "->" in line]
    assert edges == ['n0 -> n1 [label="a"];', r'n1 -> n2 [label="\"b"];', r'n1 -> n3 [label="\\"];']
    assert (lines[0], lines[-1]) == ("digraph patricia {", "}")


def test_bad_input(run):
    assert "No word" in run("tree", expect=2).err
    assert "255" in run("tree", "a" * 256, expect=2).err
