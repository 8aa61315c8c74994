import pytest

from boggle.reading.pasted import read_pasted


def test_any_separator_splits_a_list():
    text = "1. Cat,2) 'sea';dog/hen|a-b\tcan’t\u00a0d0g、किताब • end."
    assert " ".join(read_pasted(text).entries) == "Cat sea dog hen a b can't d0g किताब end"


@pytest.mark.parametrize("from_teacher", [False, True])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# Pets\na) cat\nb) dog", "cat dog"),
        ("i. cat\nii. dog\niii. hen", "cat dog hen"),
        ("```csv\nsep=;\nWord;Points\ncat;1\ndog;1\n```", "cat dog"),
        ("1st cat 2nd dog", "cat dog"),
        ("3 letters\ncat\n4 letters\nlion", "cat lion"),
        ("1 cat\n2 words\n3 letter", "cat words letter"),
        ("Ann: cat, dog", "cat dog"),
        ("words: cat dog", "cat dog"),
        ("Week 3:\ncat\ndog", "cat dog"),
        ("Words sword\nrows word", "Words sword rows word"),
        ("1. Week 2. Day 3. List", "Week Day List"),
        ("cat - dog - hen\nemu - owl - yak", "cat dog hen emu owl yak"),
        ("cat\tdog\nhen\temu", "cat dog hen emu"),
    ],
)
def test_everyone_is_read_alike(text, words, from_teacher):
    assert read_pasted(text, from_teacher=from_teacher).entries == words.split()


@pytest.mark.parametrize(
    "text", ["Cat dog\nhen\nemu", "Cat: 1\ndog: 1\nhen 1, emu 1", "Cat\ndog: hen\nemu"]
)
def test_a_player_loses_no_word(text):
    assert read_pasted(text) == (["Cat", "dog", "hen", "emu"], [])


@pytest.mark.parametrize(
    "title",
    [
        "Week 3 spellings",
        "WEEK 3",
        "Week 3 words",
        "# Pets: all kinds",
        "Year 4 Spelling List",
        "Spellings for week 3",
        "Spelling words",
        "This week's spellings",
        "Unit 2 – At the farm",
        "Name: Ann Lee",
        "Week 3 spellings\nName: ______  Date: ______",
    ],
)
@pytest.mark.parametrize(
    "words",
    [
        "friend\nhappy",
        "friend, happy",
        "1. friend\n2. happy",
        "friend: pal\nhappy: glad",
        "1. friend - a pal\n2. happy - glad, or merry\n3. friend = mate",
        "friend (noun)\nhappy (adjective)",
    ],
)
def test_a_teachers_title_and_meanings_are_left_out(title, words):
    found = read_pasted(f"{title}\n{words}", from_teacher=True)
    assert set(found.entries) == {"friend", "happy"}
    assert found.headings[0] in title


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("At the farm\ncow\nhen", "cow hen"),
        ("Animals\n- cow\n- hen", "cow hen"),
        ("Week 1 spellings\ncow\nWeek 2 spellings\nhen", "cow hen"),
        ("Day 1 cow pig\nDay 2 hen", "cow pig hen"),
        ("Week 3 spellings cow hen", "cow hen"),
        ("Pets: cat, dog\nBirds: hen", "cat dog hen"),
        ("Friend: pal\nName: what you are called", "Friend Name"),
        ("Paris\nRome\nOslo", "Paris Rome Oslo"),
        ("well-known, -cat", "well-known cat"),
    ],
)
def test_a_teachers_list(text, words):
    assert read_pasted(text, from_teacher=True).entries == words.split()


@pytest.mark.parametrize("from_teacher", [False, True])
@pytest.mark.parametrize("run", ["\n", "-\n", "1", " ", "#", "*", ":", "'", "1 ", "(", "- "])
def test_a_long_run_does_not_hang(run, from_teacher):
    """Each would take minutes if the time grew with the square of the length."""
    text = f"cat\n{run * 100_000}\nd{'0' * 100_000}g"
    assert [each[:2] for each in read_pasted(text, from_teacher=from_teacher).entries] == [
        "ca",
        "d0",
    ]
