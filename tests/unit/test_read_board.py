import pytest

from boggle import BoardError, get_rules, read_board

from ..samples import cases


@cases("boards")
def test_cases(case):
    if "error" in case:
        with pytest.raises(BoardError) as raised:
            read_board(case["text"])
        assert any(part in str(raised.value) for part in case["error"])
    else:
        rules = get_rules(case.get("rules", "classic"))
        assert read_board(case["text"]).played_by(rules).rows == case["board"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("2 / ab / cd", "ab/cd"),
        ("2 x 3\nabc\ndef", "abc/def"),
        ("2×3\nabcdef", "abc/def"),
        ("2\nab cd", "ab/cd"),
        ("2\nth he in er", "(th)(he)/(in)(er)"),
        ("1 2\nth he", "(th)(he)/"),
        ("3 1\nth\na\nQu", "(th)/a/(qu)"),
        ("2,\na,b\nc,d\n,\n", "ab/cd"),
        ("Game 7,,\n,,\n2,,\na,b,\nc,d,\n", "ab/cd"),
        ("sep=;\na;b\nc;d", "ab/cd"),
        ('"abc"\n"def"', "abc/def"),
        ("abc,\ndef,\nghi", "abc/def/ghi"),
        ("abc/\ndef/", "abc/def"),
        ("\tab\n\tcd\t\n\t\n", "ab/cd"),
        ("a\tb\t\nc\td\n", "ab/cd"),
        ("\ta\nb\t", ".a/b."),
        ("a\tb\n\t\nc\td", "ab/../cd"),
        ("a\tb\tc\n\t\nd\te\tf", "abc/def"),
        ("ab\rcd\r", "ab/cd"),
        ("ab\u2028cd\x1a", "ab/cd"),
        ("a\u200bb\n\u202acd", "ab/cd"),
        ("ab – cd", "ab/cd"),
        ("ab|cd", "ab/cd"),
        ("a b, c d", "ab/cd"),
        ("a,b,c;d,e,f", "abc/def"),
        ("a,,b,c", "a./bc"),
        ("a,b,c,d,", "ab/cd"),
        ("abcd,", "ab/cd"),
        ("a qu b c", "a(qu)/bc"),
        ("a…/bcde", "a.../bcde"),
        ("```\nab\ncd\n```", "ab/cd"),
        ("┌───┬───┐\n│ a │   │\n├───┼───┤\n│ c │ d │\n└───┴───┘", "a./cd"),
        ("+-----+\n| a b |\n| c d |\n+-----+", "ab/cd"),
        ("|   |   |\n|:-:|:-:|\n| a | b |\n| c | d |", "ab/cd"),
        ("a | b\n--|--\nc | d", "ab/cd"),
        ("board = [\n  ['a', 'b'],\n  ['c', 'd'],\n]", "ab/cd"),
        ("[['a' 'b']\n ['c' 'd']]", "ab/cd"),
        ("[[a, b], [c, d]]", "ab/cd"),
        ("[a, b]\n[c, d]", "ab/cd"),
        ("{{'a','b'},{'c','d'}};", "ab/cd"),
        ("(('a', 'b'), ('c', 'd'))", "ab/cd"),
        ("[“ab”, “cd”]", "ab/cd"),
        ('[["\\u00e9", null], ["", "Qu"]]', "e./.(qu)"),
        ('{"board": [["a", "b"]], "words": [{"path": [[0, 0]]}]}', "ab/"),
        ("qua/bc/de", "(qu)a/bc/de"),
        ("qua/qub", "(qu)a/(qu)b"),
        ("qua/qub/quc", "(q)ua/(q)ub/(q)uc"),
        ("quit", "(q)u/it"),
        ("aß/œé", "a(ss)/(oe)e"),
        ("e\u0301a/bc", "ea/bc"),
        ("Σς/άα", "σσ/άα"),
        ("किता/बक", "(कि)(ता)/बक"),
        ("Ή\u0345a/bc", "(ήι)a/bc"),
        ("ㄱㅏ/ㄴㅓ", "ㄱㅏ/ㄴㅓ"),
    ],
)
def test_further_forms(text, line):
    assert read_board(text).to_line() == line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("abcd efgh ijkl m", "row 4 has 1 tile"),
        ("ab\n\n\ncde\nfg", "row 2 on line 4 has 3 tiles"),
        ("title\n\n2\nab\nc5", "row 2, on line 5, '5' is a digit"),
        ("3\nab\ncd\nef", "size line asks for 3"),
        ("3\nabcd", "3 rows of 3"),
        ("0\nab", "no room"),
        ("a(th/bc", "bracket"),
        ("a(tion)/bc", "too long"),
        ("a-b\ncde", r"\. for a hole"),
        ("a b,c\nd,e", "one kind of separator"),
        ("ququa/abcd/abcd", r"\(th\)"),
        ("[['a', 'b'], ['c']]", "row 2"),
        ("[['a', 'b'], []]", "Row 2 is empty"),
        ("[['a', 'b']", "not closed"),
        ("[['a', 'b]]", "stray"),
        ("[" * 100_000, "nested"),
        ("[]", "empty"),
        ("4", "digit"),
        (b"PK\x03\x04", "Office"),
        ("ab\ncd".encode("utf-16-le"), "UTF-16"),
        (b"\xff\xfea", "damaged"),
        (None, "text or a list"),
        ([1, 2], "row must be"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_cannot_be_read_is_explained(text, message):
    with pytest.raises(BoardError, match=message):
        read_board(text)


def test_a_title_and_an_assumed_encoding_are_noted():
    notes = read_board("Café\n2\nab\ncd".encode("cp1252")).notes
    assert ["Windows-1252" in notes[0], "'Café'" in notes[1]] == [True, True]


def test_accents_can_be_kept():
    assert read_board("ÑÅ/ßİ", accents="keep").tiles == ("ñ", "å", "ß", "i")


def test_the_limit_is_exact_and_a_lower_one_points_to_the_command_line():
    assert len(read_board("ab\n" * 5_000, limit=10_000).tiles) == 10_000
    with pytest.raises(BoardError, match=r"10,000 tiles.*boggle solve"):
        read_board("ab\n" * 5_001, limit=10_000)
