import gzip

import pytest

from boggle import WordListError
from boggle.model.language import get_language
from boggle.reading.list_ids import list_ids
from boggle.reading.word_lists import read_word_list

from ..samples import cases


def read(text, **options):
    return read_word_list(text.encode(), **options)


def short(value):
    return ascii(value)[:40]


@cases("word_lists")
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_cases(case, pack):
    data = pack(case["text"].encode(case["encoding"]))
    if "error" in case:
        with pytest.raises(WordListError, match="|".join(case["error"])):
            read_word_list(data)
        return
    found = read_word_list(data)
    assert found.words == case["words"]
    assert any(part in " ".join(found.notes).lower() for part in case.get("note", [""]))


RUNNING = [
    "dog cat emu",
    "cat;dog;emu\n",
    "cat\tdog\temu",
    "cat | dog | emu",
    "# pets\ncat, ice cream, dog, emu",
    "Words: cat, dog, emu",
    "1. cat 2. dog 3. emu",
    "Week 3\n1. cat    3. emu\n2. dog    4. cat",
    "Week 1: cat, dog\nWeek 2: emu, cat",
    "emu, dog,\ncat",
]
LINES = [
    "cat\rdog\remu\r",
    "cat # purrs\ndog\nemu",
    "[pets]\nｃａｔ\u00a0\nDÖG\nemu\n[end]",
    "cat 0.25\ndog 1e-5 noun\nemu 3",
    "cat\ndog\nemu\nice cream\nand/or\ne-mail\n-ing\nT-shirt\nMr. Big",
    *(
        f"cat{divider}a small, furry pet\ndog{divider}a pet; it barks\nemu{divider}bird"
        for divider in [": ", ":", " - ", " – ", "—", " -- ", " = ", "=", " | ", "  ", " ", " :: "]
    ),
    "cat (n.) a pet\ndog (v.) to follow\nemu (n.) a bird",
    "cat(n)\ndog(v)\nemu(n)",
    "cat n. a pet\ndog v. to follow\nemu",
    "cat noun\ndog verb\nemu noun",
    "cat /kat/\ndog /dog/\nemu /imju/",
    "cat/gato\ndog/perro\nemu/emú",
    "cat-a small pet\ndog-a loyal pet\nemu-a tall bird",
    "cat - pet\nice cream - a dessert\ndog - pet\nemu - bird",
    "CAT a pet, small [n -S]\nDOG to follow, as a dog [v DOGGED, DOGS]\nEMU\nICE CREAM a dessert",
    "CAT <cat=v> [v]\nDOG {hound=n} [n]\nEMU a bird / EMEU [n]",
    "Scrabble Words (2019). 3 words.\n\nCAT\ta pet\nDOG\ta pet, too\nEMU\t(Port.) a bird",
    "Scrabble Words (2019). 3 words.\n\nCAT a pet\nDOG a pet\nEMU a bird",
    "CAT  K AE1 T\nDOG  D AO1 G\nEMU  IY1 M Y UW2",
    *(
        "\n".join(mark.format(n) + word for n, word in enumerate(["cat", "dog", "emu"], 9))
        for mark in [
            *("{}. ", "{}.", "{}) ", "({}) ", "{}: ", "{} - ", "{}\t", "{}.\t", "  {} ", "{},"),
            *("- ", "* ", "• ", "•", "•\t", "- [ ] ", "a) ", "{} 0.5 ", "1,20{} ", "#{} ", "> "),
        ]
    ),
    "1 6187267 cat det\n2 4239632 dog v\n3 300 emu n",
    "rank word count\n1 cat 90\n2 dog 51\n3 emu 4",
    "word  count\ncat   90\ndog   51\nemu   4",
    "Spelling\nWeek 1\nName: ____\n\n1. cat\n2. dog\n\nChallenge Words\n3. emu",
    "1. cat - a pet\n   The cat sat, purring.\n2. dog - a pet\n3. emu - a bird",
    "# Words\n\n## Pets\n- **cat** – a pet\n- **dog**: a pet\n\n## Birds\n- [emu](emu.md)",
    "**cat** a pet\n**dog** a pet\n`emu`",
    "pets:\n  - cat\n  - dog\nbirds:\n  - emu",
    "pets\n- cat\n- dog\n\nbirds\n- emu\n- cat",
    "Pets:\ncat\ndog\nBirds:\nemu",
    "Week 1\ncat\ndog\nWeek 2\nemu",
    "Pets\n====\ncat\ndog\n\nBirds\n-----\nemu",
    "Animals\n\ncat\ndog\nemu",
    "Pets\ncat\ndog\n\nBirds\nemu\nemu",
    "Word\nemu\ncat\ndog",
    "word\ncat\ndog\nemu",
    "I. cat\nII. dog\nIII. emu",
    "✅ cat\n🐶 dog\n➡ emu",
    "[1] cat\n[2] dog\n[3] emu",
    "-cat\n-dog\n-emu",
    "cat_n\ndog_v\nemu_n",
    "cat\ndog\nemu\nNew York City\nRio de Janeiro\nSalt Lake City\nIsle of Man\nPort of Spain",
    "cat\ndog\nemu\nTotal: 3 words",
    " 5 cat\n 4 dog\n 1 emu\n10 total",
    "Here is your list:\n```\ncat\ndog\nemu\n```\nEnjoy, and good luck!",
    "```cat\ndog\nemu```",
]
TABLES = [
    '"cat","a pet, small"\n"dog","a pet"\n"a, b",x\nemu,"tall"',
    'cat,"a pet\nthat\npurrs"\ndog,"a ""pet"""\nemu,bird',
    "word,count\ncat,1\ndog,2\nemu,3",
    "sep=;\nWord;Definition\ncat;pet\ndog;pet\nemu;bird",
    "My pets,\n,\nword,frequency,note\ncat,1\ndog,2\nemu,3",
    "Pets\nword,count\ncat,1\ndog,2\nemu,3",
    "Pets,\n,\ncat,1\ndog,2\nemu,3",
    "Report,,\nExported,2024-01-01,\n,,\nrank,word,count\n1,cat,9\n2,dog,5\n3,emu,1\n,Total,15",
    "cat,,\n,,\ndog,,\nemu,,\n,orphan",
    ",cat\n,dog\n,emu",
    ',word,n\n0,"cat",4\n1,"dog",3\n2,"emu",3',
    '"","x"\n"1","cat"\n"2","dog"\n"3","emu"',
    "animal,legs\ncat,4\ndog,4\nemu,2",
    "noun cat\nverb dog\nnoun emu",
    "en cat 9\nen dog 8\nen emu 7",
    "cat feline\ndog hound\nemu bird\ncat pet\ndog friend",
    "noun,cat\nverb,dog\nnoun,emu",
    "pets,cat\npets,dog\npets,emu",
    "a small pet,cat\na loyal pet,dog\na tall bird,emu",
    "Spanish\tWord\ngato\tcat\nperro\tdog\nemú\temu",
    "English,Spanish\ncat,gato\ndog,perro\nemu,emú",
    "word,synonym\ncat,feline\ndog,hound\nemu,ratite",
    "Wort;Anzahl\ncat;1,5\ndog;2,5\nemu;3\nSumme;7",
    "word,count\ncat,1\ndog,2\nemu,3\ntotal,6",
    "word,count\ncat,1\ndog,2\nword,count\nemu,3\n,\nTOTAL,6",
    "word,kind\ncat,pet\ndog,pet\nemu,bird\nTotal,",
    "# Pets\n\n| # | Word | Meaning |\n|---|:--|--|\n| 1 | **cat** | a pet |\n| 2 | dog | a pet |"
    "\n| 3 | emu | a bird |",
    "| Animal | Sound |\n|---|---|\n| cat | mew |\n| dog | woof |\n| emu | boom |",
]
HUNSPELL = [
    "3\ncat/SM po:noun\ndog\tst:dog\nemu po:noun is:sg",
    "3 # words\n\tThis is a comment\n\tLicence\ncat/12,3\t4\ndog/Aa\nemu/é\nice cream/S\n1st/p",
    "cat/SM\ndog/SM\nemu",
    "3\ncat\ndog\nemu",
]
DOCUMENTS = [
    '```json\n// pets\n["cat", "dog", "emu"]\n```',
    "['dog', 'cat', 'emu']",
    "[“dog”, “cat”, “emu”]",
    "[dog, cat, emu]",
    'WORDS = ["dog", "cat",  # my pet\n "emu",]',
    'export const words: string[] = ["dog", "cat", "emu"];\nexport default words;',
    '[["dog", 1], ["cat", "pet"], ["emu"]]',
    '[["rank", "word"], [1, "dog"], [2, "cat"], [3, "emu"]]',
    '{"dog": 1, "cat": 1, "emu": true}',
    '{"dog": "a “pet”", "cat": "a pet", "emu": "a bird"}',
    '{"dog": ["a loyal pet"], "cat": ["a pet"], "emu": ["a bird"]}',
    '{"words": ["dog", "cat", "emu"]}',
    '{"description": "Some", "animals": ["dog", "cat", "emu"]}',
    '{"data": {"words": {"dog": 1, "cat": 2, "emu": 3}}}',
    '{"3": ["dog", "cat"], "4": ["emu"]}',
    '{"1": "dog", "2": "cat", "3": "emu"}',
    '[{"word": "dog"}, {"word": "cat"}, {"word": "emu"}]',
    '[{"id": 1, "name": "dog"}, {"id": 2, "name": "cat"}, {"id": 3, "name": "emu"}]',
    '{"pos": "n", "word": "dog"}\n{"pos": "n", "word": "cat"}\n{"pos": "n", "word": "emu"}',
]


@pytest.mark.parametrize("text", RUNNING + LINES + TABLES + HUNSPELL + DOCUMENTS, ids=short)
def test_forms(text):
    assert read(text).words == ["cat", "dog", "emu"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\ncat\ntotal", "cat total word"),
        ("word,12\ncat,3\ntotal,2", "cat total word"),
        ("cat 5\ndog 3\ntotal 40", "cat dog total"),
        ("word,noun\ncat,noun\ndig,verb", "cat dig word"),
        ("word,a unit of speech\ncat,a pet", "cat word"),
        ("name: what one is called\ndate: a day", "date name"),
        ("week 12\nlist 9\ncat 3", "cat list week"),
        ("cat: a small pet", "cat"),
        ("Paris\ncat\ndog", "cat dog paris"),
        ("Paris\n\ncat\n\ndog", "cat dog paris"),
        ("cat\ndog\n7 up\nemu", "cat dog emu"),
        ("1. cat\n2. dog\nemu", "cat dog emu"),
        ("[nan, true]", "nan true"),
        ("{nan: 'a granny', true: 'so'}", "nan true"),
        ('{"cat": "a pet", "dog": ["hound"], "emu": null}', "cat dog emu"),
        ('{"name": "Pets", "version": 2, "animals": ["cat"]}', "cat"),
        ('{"猫": {"pinyin": "mao"}, "狗": {"pinyin": "gou"}}', "狗 猫"),
        ("word synonym\ncat puss\ndog hound\nemu bird\nhen fowl", "cat dog emu hen"),
        ("AA AB AD\nBA BE BI", "aa ab ad ba be bi"),
        ('{"words": 3, "data": 2, "list": 1}', "data list words"),
    ],
    ids=short,
)
def test_a_word_that_looks_like_something_else_is_kept(text, words):
    assert read(text).words == words.split()


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("emu,dog\ncat,hen", "put each on a line of its own"),
        ("1,cat,gato\n2,dog,perro", "column 2. To read another, head it 'word'"),
        ("word,count\ncat,1\ndog,2\nTotal,3", "1 row of totals, such as 'Total,3'"),
        ("Animals\ncat\ndog", "'Animals' was read as a word"),
        ("word\ndog\ncat", "'word' was read as a word"),
        ("Week 1\ncat\nWeek 2\ndog", "2 headings, such as 'Week 1'"),
        ("AA AB AD\nBA BE BI", "several words from each line"),
        ('{"pets": ["cat", "dog"], "birds": ["emu"]}', "Read the keys"),
    ],
    ids=short,
)
def test_a_choice_is_noted(text, note):
    assert note in " ".join(read(text).notes)


def test_everything_left_out_is_counted():
    text = f"cat\ncat\nCat\nParis\ncan't\nice cream\ndog,12\n{'a' * 256}\n{'b' * 255}"
    words, _, notes = read(text, proper_nouns=False)
    assert words == ["b" * 255, "cat", "dog"]
    assert notes[0].startswith("1 line has more than one column; only the first was used.")
    assert notes[1:] == [
        'Skipped 2 entries that are not all letters, such as "can\'t".',
        "Skipped 1 word of over 255 letters.",
        "Dropped 2 capitalised entries.",
        "Merged 1 duplicate.",
    ]


def test_a_list_in_capitals_has_no_proper_nouns():
    assert read("CAT\nDOG", proper_nouns=False).words == ["cat", "dog"]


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
def test_accents_are_ignored_unless_kept(entry, ignored, kept):
    assert read_word_list([entry]).words == [ignored]
    assert read_word_list([entry], get_language(accents="keep")).words == [kept]


@pytest.mark.parametrize(
    ("entries", "language", "spellings"),
    [
        ("Bier café", None, {"cafe": "café"}),
        ("mère mere", None, {}),
        ("mere mère", None, {}),
        ("pêche péché", None, {"peche": "pêche"}),
        ("Leon león", None, {"leon": "león"}),
        ("ΦΩΣ ΝΕΡΟ νερό", None, {"φωσ": "φως", "νερο": "νερό"}),
        ("שָׁלוֹם", None, {"שלומ": "שָׁלוֹם"}),
        ("año asó", "es", {"aso": "asó"}),
        ("KIZ İZ KÂĞIT", "tr", {"kağıt": "kâğıt"}),
        ("År idé", "sv", {"ide": "idé"}),
    ],
    ids=short,
)
def test_the_plainest_then_the_first_spelling_wins(entries, language, spellings):
    assert read_word_list(entries.split(), get_language(language)).spellings == spellings


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("молоко сторона работа человек время вопрос", "koi8-r"),
        ("молоко сторона работа человек время вопрос", "cp1251"),
        ("я молоко сторона работа человек время", "cp1251"),
        ("kůň řeka děvče žluťoučký příliš čeština škola věž úterý růže", "cp1250"),
        ("père", "cp1252"),
        ("año más", "cp1252"),
        ("θάλασσα ουρανός νερό ποτάμι αστέρι", "iso-8859-7"),
        ("miłość książka żółty gałąź część pięć wąż łóżko mąka", "iso-8859-2"),
        ("été élève çà où hôtel naïve mère père frère fête bête côté déjà âgé", "cp1252"),
    ],
    ids=short,
)
def test_an_old_dictionary_shows_its_encoding_by_its_letters(text, encoding):
    entries = "\n".join(text.split())
    late = entries.replace("\n", "\n# a long comment" * 2_000 + "\n", 1)
    assert read_word_list(late.encode(encoding))[:2] == read(entries)[:2]
    assert read_word_list(entries.encode(encoding))[:2] == read(entries)[:2]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no usable word"),
        (b"1,2\n3,4", "no usable word"),
        (b"ice cream\nhot dog", "not all letters"),
        (gzip.compress(b"cat\ndog\n" * 50, mtime=0)[:-9], "damaged"),
        (b"hot dog\nhot tub\nice cream\nfire truck\nsea lion\npost office", "not all letters"),
        (b'{"root": {"a": {"t": {"$": 1}, "end": true}}}', "nested tree"),
        (b"{'c': {'a': {'t': {}}}}", "nested tree"),
        (b"%PDF-1.4", "PDF"),
        (b'[{"a": 1}]', "array of strings"),
        (b'["cat",\n"dog"', "not closed"),
    ],
    ids=short,
)
def test_what_cannot_be_read_is_explained(data, message):
    with pytest.raises(WordListError, match=message):
        read_word_list(data)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_list_counts(encoding):
    assert read_word_list(("cat\n" * 100_000 + "rôle\n").encode(encoding)).words == ["cat", "role"]


def test_a_short_file_may_end_as_in_dos():
    assert read("cat\r\nrôle\r\n\x1a").words == ["cat", "role"]


def test_a_file_has_one_id_however_it_is_saved():
    assert list_ids(b"DOG\r\ncat\r\n") == list_ids(b'["cat", "dog"]') == ["own-f91813fd"]


# The ids are those that release dcb8e9a gave.
@pytest.mark.parametrize(
    ("text", "released"),
    [
        ("word,part of speech\ncat,noun\ndig,verb", "own-28b4b42a"),
        ("4\nact/DGS\ncat/SM\nbird\nemu", "own-12077528"),
        ("שלום\nΦΩΣ\nνερό\nStraße\nİz", "own-f1f0bc36"),
        ('[["word", "n"], ["caf\\u00e9", 1], ["dog", 2]]', "own-598ee7f1"),
        ('{"description": "Some", "animals": ["dog", "cat"]}', "own-0c5f9c31"),
    ],
    ids=short,
)
def test_a_file_that_is_now_read_better_keeps_its_old_id_too(text, released):
    assert list_ids(text.encode())[1:] == [released]


def test_the_second_of_two_entries_is_no_row_of_totals():
    assert read("KIND 99\nMEAN 58").words == ["kind", "mean"]
