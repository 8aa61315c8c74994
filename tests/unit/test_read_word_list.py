import gzip

import pytest

from boggle import WordListError, load_dictionary
from boggle.model.resources import DATA
from boggle.words.dictionary import BUNDLED

from ..samples import cases


@cases("word_lists")
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_cases(case, pack):
    assert load_dictionary(pack(case["text"].encode(case["encoding"]))).words == case["words"]


@pytest.mark.parametrize(
    "text",
    [
        "dog cat",
        "cat;dog\n",
        "cat\tdog",
        "# pets\ncat, ice cream, dog",
        "cat\rdog\r",
        "cat # purrs\ndog",
        "cat 0.25\ndog 1e-5 noun",
        '"cat","a pet, small"\n"dog","a pet"\n"a, b",x',
        "word,count\ncat,1\ndog,2",
        "sep=;\nWord;Definition\ncat;pet\ndog;pet",
        "My pets,\n,\nword,frequency,note\ncat,1\ndog,2",
        '```json\n// pets\n["cat", "dog"]\n```',
        "cat,,\n,,\ndog,,\n,orphan",
        "['dog', 'cat']",
        'WORDS = ["dog", "cat",]',
        '[["dog", 1], ["cat", "pet"]]',
        '{"dog": 1, "cat": 1}',
        '{"words": ["dog", "cat"]}',
        '[{"word": "dog"}, {"word": "cat"}]',
        "[pets]\nｃａｔ\u00a0\nDÖG",
    ],
)
def test_further_forms(text):
    assert load_dictionary(text.encode()).words == ["cat", "dog"]


def test_everything_left_out_is_counted():
    text = f"cat\ncat\nCat\nParis\ncan't\nice cream\ndog,12\n{'a' * 256}\n{'b' * 255}"
    words = load_dictionary(text.encode(), proper_nouns=False)
    assert words.words == ["b" * 255, "cat", "dog"]
    assert words.notes == (
        "1 line has more than one column; only the first was used.",
        'Skipped 2 entries that are not all letters, such as "can\'t".',
        "Skipped 1 word of over 255 letters.",
        "Dropped 2 capitalised entries.",
        "Merged 1 duplicate.",
    )


def test_a_list_in_capitals_has_no_proper_nouns():
    assert load_dictionary(b"CAT\nDOG", proper_nouns=False).words == ["cat", "dog"]


@pytest.mark.parametrize(
    ("entry", "ignored", "kept"),
    [
        ("Straße", "strasse", "straße"),
        ("Łódź", "lodz", "łódź"),
        ("ЁЙ", "ёй", "ёй"),
        ("किताब", "किताब", "किताब"),
        ("がか", "がか", "がか"),
    ],
)
def test_only_latin_letters_lose_their_accents(entry, ignored, kept):
    assert load_dictionary([entry]).words == [ignored]
    assert load_dictionary([entry], accents="keep").words == [kept]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no usable word"),
        (b"1,cat\n2,dog", "first column"),
        (gzip.compress(b"cat\ndog\n" * 50)[:-9], "damaged"),
        (b"count,word\n1,cat\n2,dog", "first column"),
        (b"%PDF-1.4", "PDF"),
        (b'[{"a": 1}]', "array of strings"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_explained(data, message):
    with pytest.raises(WordListError, match=message):
        load_dictionary(data)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_list_is_what_the_reader_would_make_of_it(name):
    read = load_dictionary(DATA / f"{name}.txt")
    assert (read.words, read.notes) == (load_dictionary(name).words, ())


def test_the_default_list_has_modern_and_british_words():
    standard = load_dictionary()
    assert all(word in standard for word in ("email", "emoji", "colour", "color", "atma"))
