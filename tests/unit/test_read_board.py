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
        board = read_board(case["text"])
        assert board.played_by(rules).rows == case["board"]
        assert any(part in " ".join(board.notes).lower() for part in case.get("note", [""]))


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
        ("Σς/άα", "σσ/αα"),
        ("किता/बक", "(कि)(ता)/बक"),
        ("Ή\u0345a/bc", "(ηι)a/bc"),
        ("Ĳ s\nt x", "(ij)s/tx"),
        ("ĳs/abc", "ijs/abc"),
        ('["ǉa", "bc"]', "(lj)a/bc"),
        ("ﬁs/abc", "fis/abc"),
        ("Language: Dutch\nab\ncd\nBest score: 12", "ab/cd"),
        ('[["a", NaN], ["c", "d"]]', "a./cd"),
        ("[['a' nan]\n ['c' 'd']]", "a./cd"),
        ([["a", float("nan")], ["nan", None]], "a./(nan)."),
        ('{"used": [[true, false], [false, true]], "x": [["a", "b"], ["c", "d"]]}', "ab/cd"),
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
        ("title\n\n2\nab\nc5", "row 2, on line 5. '5' is a digit"),
        ("3\nab\ncd\nef", "size line asks for 3"),
        ("3\nabcd", "3 rows of 3"),
        ("0\nab", "no room"),
        ("a(th/bc", "bracket"),
        ("a(tions)/bc", "too long"),
        ("a-b\ncde", r"\. for a hole"),
        ("a b,c\nd,e", "one kind of separator"),
        ("ququa/abcd/abcd", r"\(th\)"),
        ("[['a', 'b'], ['c']]", "row 2"),
        ("[['a', 'b'], []]", "Row 2 is empty"),
        ("[['a', 'b']", "not closed"),
        ("[['a', 'b]]", "stray"),
        ("[" * 100_000, "nested"),
        ('["]",' * 100_000, "nested"),
        ('{"id": 7, "tags": ["a1", "b22"]}', "holds no board"),
        ('{"board": ["cat", "do", "ems"], "answers": ["cat", "met", "set"]}', "row 2 has 2"),
        ("a b/c d e", "uneven"),
        ("  a\n bcd\nefghi\n jkl\n  m", "row 1 is short.*holes"),
        ("a b c/d e f/g h i j k", "row 3 has 5"),
        ("[['a', 'u|m|n']]", "choice of two"),
        ("a(-e-)/bc", r"\(de-\)"),
        ("a b\n1 2", "digit"),
        ("2\nab\ncd\nef\ngh", "asks for 2 rows"),
        ("2\nscvs alta nfdt gtam", "asks for 2"),
        ("a b\nc d\n\n- TW", "bonuses has 1 row, but the board has 2"),
        ("a b\nc d\n\n- TW -\n- -", "Row 1 of the bonuses has 3"),
        ("```\nab\nc5\n```", "row 2, on line 3"),
        ("Game 7\nscvs\nalta\nnfdt\ngtam", "row 1.*title"),
        ("[['a', 'b'], ['c', False]]", "row 2, false is no tile"),
        ('{"board": [["a", ["b"]], ["c", "d"]]}', r"row 1, \['b'\] is no tile"),
        ([["a", True], ["c", "d"]], "row 1, true is no tile"),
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


CAT = "cat/dog/ems"
ROWS = "cat\ndog\nems"


def short(value):
    return ascii(value)[:50]


def names(text, pattern):
    return "\n".join("".join(map(pattern.format, row)) for row in text.split())


@pytest.mark.parametrize("fence", ["{}", "```\n{}\n```", "Try this:\n```text\n{}```\nGood luck!"])
@pytest.mark.parametrize(
    ("text", "line"),
    [
        (" ca \nt  s\no  n\n re ", ".ca./t..s/o..n/.re."),
        ("  cat\n  r s \n  eda", "cat/r.s/eda"),
        (" ab\ncde\nfg ", ".ab/cde/fg."),
        ("3\nc t\na s\nr e", "c.t/a.s/r.e"),
        ("qua b\nc de\nfghi\njklm", "(qu)a.b/c.de/fghi/jklm"),
        ("c a t\nr   s\ne d a", "cat/r.s/eda"),
        ("ab c\nd ef\ngh i\nj kl", "ab.c/d.ef/gh.i/j.kl"),
        ('{"players": ["ann", "bob", "eve"], "state": [["a", "b"], ["c", "d"]]}', "ab/cd"),
        ('{"id": 7, "x": "cat dog ems"}', CAT),
        ("cat/r s/eda", "cat/r.s/eda"),
        ('["cat", "   ", "eda"]', "cat/.../eda"),
        ("2 3\nc\na\n.\n\nth\nQu\nU/M", "ca./(th)(qu)(u|m)"),
        ("2\n2\nab\ncd", "ab/cd"),
        ("2x2\na,\nb,\nc,\ntion,", "ab/c(tion)"),
        ("a c tion s", "ac/(tion)s"),
        ("a,ough\nb,c", "a(ough)/bc"),
        ("[a] [b]\n[Qu] [d]", "ab/(qu)d"),
        ("[a][b]\n[Qu][d]", "ab/(qu)d"),
        ("| **a** | b |\n|---|---|\n| c | d |", "ab/cd"),
        ("2\n,a,b\n,c,d", "ab/cd"),
        ("🇨\u200b🇦\u200b🇹\n🇩🇴🇬\n🇪🇲🇸", CAT),
        ("🅰️ 🅱️ Ⓜ️\nℹ️ ⭕ ❓\n🇶🇺 ⬛ 🅩", "abm/io?/(qu).z"),
        (names(ROWS, ":regional_indicator_{}:"), CAT),
        (names(ROWS, ":alphabet-white-{}: "), CAT),
        (names(ROWS, "<:letter_{}:8123456789> "), CAT),
        (":a: :b:\n:o2: :qu:", "ab/o(qu)"),
        ("**Boggle!** You have 3 minutes:\n🇨 🇦 🇹\n🇩 🇴 🇬\n🇪 🇲 🇸\nSend words by DM", CAT),
        ('[["\\ud83c\\udde6", "🇧"], ["🇨", "🇩"]]', "ab/cd"),
        ('{"tags": ["fun", "pet"], "x": ["cat", "dog", "ems"]}', CAT),
        ('{"answers": ["cod", "dot", "tog"], "x": ["cat", "dog", "ems"]}', CAT),
        ('{"clue": "“Pets”", "themeWords": ["CAT", "DOG"], "startingBoard": ["CAT", "DOG", "EMS"],'
         '\n"themeCoords": {"BOARD": [[\n0,\n0\n]]}}', CAT),
        ("const day = '2024/01/01';\nconst config = {puzzles: {'2024/01/01': "
         "{board: ['cat', 'dog', 'ems'], wordScores: 'abcd'}}};", CAT),
        ('{"data": [{"id": 1, "grid": [["c","a","t"], ["d","o","g"], ["e","m","s"]]}]}', CAT),
        ('{"board": "cat/dog/ems", "name": "pets"}', CAT),
        ('{"letters": "catdogems"}', CAT),
        ('{"width": 3, "letters": "catdog"}', "cat/dog"),
        ('{"tiles": ["a", "b", "Qu", "d"]}', "ab/(qu)d"),
        ('{"cols": 3, "cells": ["c", "a", "t", "d", null, "g"]}', "cat/d.g"),
        ('{"board": [[{"letter": "a"}, {"letter": "b"}], [{"letter": "c"}, null]]}', "ab/c."),
        ("a(u|m)/(de-)(-er)", "a(u|m)/(de-)(-er)"),
        ("a(U/M) (de-)(–er)", "a(u|m)/(de-)(-er)"),
        ("a(u|m)(de-)(-er)", "a(u|m)/(de-)(-er)"),
        ("A U/M\nDE- -ER", "a(u|m)/(de-)(-er)"),
        ("a,u|m\nde-,-er", "a(u|m)/(de-)(-er)"),
        ("A U/M / DE- -ER", "a(u|m)/(de-)(-er)"),
        ("| a | u\\|m |\n|--|--|\n| de- | -er |", "a(u|m)/(de-)(-er)"),
        ("|a|U/M|\n|de-|(-er)|", "a(u|m)/(de-)(-er)"),
        ('["A U/M", "DE- -ER"]', "a(u|m)/(de-)(-er)"),
        ('[["A", "U/M"], ["DE-", "-ER"]]', "a(u|m)/(de-)(-er)"),
        ("a b c U/M d e f g de-", "abc/(u|m)de/fg(de-)"),
        ("a b/c d", "ab/cd"),
        ("a b/c d\ne f", "ab/cd/ef"),
        ("a|b\nc|d", "ab/cd"),
        ("a,b,\nc,d,", "ab/cd"),
        ("a,b\nc,d\n,\n,", "ab/cd"),
        ("a,b,\nc,d,\n,,", "ab./cd./..."),
        ("\ta|b\n\tc|d", "ab/cd"),
        ("a;b;c;d;e/f;g;h;i;j", "abcde/fghij"),
        ("3 1\ne/u/ing", "e/u/(ing)"),
        ("2 2\nad\n---\ndw", "ad/dw"),
        ("\ta b c d\n\te f g h\n\n\ti j k l\n\tm n o p", "abcd/efgh/ijkl/mnop"),
        ("scvs\nalta\n\nnfdt\ngtam", "scvs/alta/nfdt/gtam"),
        ("a b\nc d\ndl .", "ab/cd/(dl)."),
        ("4 2\na b\nc d\ndl .\n. .", "ab/cd/(dl)./.."),
        ("a b\n. .", "ab/.."),
        ("ab\ncd\ndl\n..", "ab/cd/dl/.."),
        ("...\ndl.", ".../dl."),
    ],
    ids=short,
)  # fmt: skip
def test_forms_alone_and_in_a_code_fence(fence, text, line):
    board = read_board(fence.format(text))
    assert (board.to_line(), board.bonus) == (line, ())


@pytest.mark.parametrize(
    "text",
    [f"```{ROWS}```", f"3\n```\n{ROWS}\n```", "> cat\n> dog\n> ems", f"Board: {CAT}", f"`{CAT}`"],
)
def test_what_a_chat_adds_is_taken_off(text):
    assert read_board(text).to_line() == CAT


@pytest.mark.parametrize(
    "text",
    [
        f"{ROWS}\n\npig\nhen\nowl\n",
        f"{ROWS}\n---\npig\nhen\nowl",
        f"{ROWS}\n\nscvs\nalta\nnfdt\ngtam",
        f"3\n{ROWS}\n2\nab\ncd",
        "3\n3\n" + "\n".join("catdogems22abcd"),
        f"3\n{ROWS}\n\npig\nhen\nowl",
        f"Monday\n3\n{ROWS}\n\nTuesday\n3\npig\nhen\nowl",
        f"Monday\n{ROWS}\n\nTuesday\npig\nhen\nowl",
        f"Board 1\n{ROWS}\nBoard 2\npig\nhen\nowl",
        f"## One\n\n{ROWS}\n\n## Two\n\npig\nhen\nowl",
        f"```\n{ROWS}\n```\nor\n```\npig\nhen\nowl\n```",
        "cat\n\ndog\n\nems\n\n\npig\n\nhen\n\nowl",
        "c,a,t\nd,o,g\ne,m,s\n,,\np,i,g\nh,e,n\no,w,l",
        f"{CAT}\npig/hen/owl",
        "cat dog ems\npig hen owl",
        f'["{CAT}", "pig/hen/owl"]',
        '[["cat", "dog", "ems"], ["pig", "hen", "owl"]]',
        '[[["c","a","t"],["d","o","g"],["e","m","s"]],[["a","b","c"],["d","e","f"],["g","h","i"]]]',
        '{"board": ["cat", "dog", "ems"]}\n{"board": ["pig", "hen", "owl"]}',
        '{"boards": [["cat", "dog", "ems"], ["pig", "hen", "owl"]]}',
    ],
    ids=short,
)  # fmt: skip
def test_of_several_boards_the_first_is_read(text):
    board = read_board(text)
    assert board.to_line() == CAT
    assert "2 boards" in " ".join(board.notes)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("QuTW e\nx a", "a letter and its bonus"),
        ('{"board": ["te", "xa"], "doubleWord": [[0, 1]]}', "under 'doubleWord' were not used"),
        ('{"grid": [[{"letter": "a", "kind": "DL"}], [{"letter": "b"}]]}', "under 'grid' were not"),
        ("a\nb\nc\nd", "For a 2×2 board, put the size"),
        ('["a", "b", "c", "d"]', "For a 2×2 board"),
        ("scvsaltanfdtgtam\nperslatgsineters", "2 boards of 4×4"),
        ("scvsalta nfdtgtam", "For a 4×4 board"),
        ("scvs alta\nnfdt gtam", "If they are rows"),
        (" ca\nt  s\no  n\n re", "If they are holes"),
        ("Game,,\na,b,c\nd,e,f", "If it is a title"),
        ("A,B\ns,c\na,l", "names columns"),
        ("a,b,\nc,d,", "If they are holes"),
        ("a b c\n- - -\nd e f", "row of holes"),
        ("2\n3\nc\na\nt\nd\no\ng", "swap the numbers"),
    ],
    ids=short,
)
def test_a_likely_second_reading_is_noted(text, note):
    assert note in " ".join(read_board(text).notes)


@pytest.mark.parametrize(
    "text",
    [ROWS, CAT, "a/b/c/d", "c a t\nd o g\ne m s", "a b\nc d", "cat \ndog \nems ", '["a b", "c d"]'],
)
def test_an_ordinary_board_has_no_note(text):
    assert read_board(text).notes == ()


@pytest.mark.parametrize(
    "text",
    [
        "t e x\nx a t\n\nDL - -\n- - TW",
        "tex\nxat\n2L . .\n. . 3W\n",
        "tex\nxat\n\ndl--\n--tw",
        "2 3\ntexxat\ndl . .\n. . tw",
        "tex/xat\nBonuses:\ndl - -\n- - tw",
        "tex/xat/dl - -/- - tw",
        "t,e,x\nx,a,t\n,,\nDL,,\n,,TW",
        "t\te\tx\nx\ta\tt\n\nDL\t\t\n\t\tTW\n",
        "|t|e|x|\n|---|---|---|\n|x|a|t|\n\n|DL|-|-|\n|---|---|---|\n|-|-|TW|",
        "```\ntex\nxat\n```\n```\ndl - -\n- - tw\n```",
        "tex\n\nxat\n\ndl - -\n\n- - tw",
        '{"board": ["tex", "xat"], "bonus": "r0c0:dl,r1c2:tw"}',
        '{"bonuses": [["DL", "", ""], [null, "-", "TW"]], "grid": ["tex", "xat"]}',
        '[["t", "e", "x"], ["x", "a", "t"]]\n[["dl", "-", "-"], ["-", "-", "tw"]]',
    ],
    ids=short,
)
def test_a_second_grid_gives_bonuses(text):
    assert read_board(text) == read_board("tex/xat").with_bonus("r0c0:dl,r1c2:tw")


@pytest.mark.parametrize(
    ("text", "line", "bonus"),
    [
        ("a b\n. .\n. dl\n. .", "ab/..", "r0c1:dl"),
        ("a b\nc d\n\n9 3\ndl+2 -", "ab/cd", "r0c0:9,r0c1:3,r1c0:dl,r1c0:2"),
        ("a b\nc d\n\n- -\n- -", "ab/cd", ""),
        ("abc\ndef\n\n---\n-TL-", "abc/def", "r1c1:tl"),
        ("a U/M\nc d\n\n- -\n- tw", "a(u|m)/cd", "r1c1:tw"),
    ],
    ids=short,
)
def test_a_bonus_grid_is_told_from_holes_sizes_and_rules(text, line, bonus):
    assert read_board(text) == read_board(line).with_bonus(bonus)


@pytest.mark.parametrize(
    ("text", "language", "tiles"),
    [
        ("KI/İÇ", "tr", "kıiç"),
        ("ÑÁ/OS", "es", "ñaos"),
        ("ÅÄ/ÖÉ", "sv", "åäöe"),
        ("שָל/ום", None, "שלומ"),
    ],
    ids=short,
)
def test_the_language_says_which_letters_are_one(text, language, tiles):
    assert read_board(text, language=language).tiles == tuple(tiles)
    kept = read_board(text, language=language, accents="keep")
    assert read_board(kept, language=language or "en").tiles == tuple(tiles)


def test_a_title_and_an_assumed_encoding_are_noted():
    notes = read_board("Café\n2\nab\ncd".encode("cp1252")).notes
    assert ["Windows-1252" in notes[0], "'Café'" in notes[1]] == [True, True]


def test_accents_can_be_kept():
    assert read_board("ÑÅ/ßİ", accents="keep").tiles == ("ñ", "å", "ß", "i")


def test_the_limit_is_exact_and_a_lower_one_points_to_the_command_line():
    assert len(read_board("ab\n" * 5_000, limit=10_000).tiles) == 10_000
    with pytest.raises(BoardError, match=r"10,000 tiles.*boggle solve"):
        read_board("ab\n" * 5_001, limit=10_000)


@pytest.mark.parametrize("comma", ",;")
def test_a_spreadsheets_bonuses_under_an_empty_row_are_no_second_board(comma):
    board = read_board("a,b,c\nd,e,f\ng,h,i\n,,\nDL,,\n,TW,\n,,TL".replace(",", comma))
    assert board == read_board("abc/def/ghi").with_bonus("r0c0:dl,r1c1:tw,r2c2:tl")
    assert not board.notes


def test_a_parsed_puzzle_is_read_as_its_json_would_be():
    assert read_board({"board": ["ab", "cd"], "words": ["cab"]}).to_line() == "ab/cd"
    with pytest.raises(BoardError, match="no board"):
        read_board({"cat": 1, "dog": 2})


def test_no_limit_means_the_usual_one():
    assert read_board("ca/ts", limit=None) == read_board("c a\nt s", limit=None)
