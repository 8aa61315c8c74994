"""The definitions that the site's builder chooses, from the real WordNet and Webster's."""

import gzip
import json
import re

import pytest

from boggle import load_dictionary
from boggle.site.definitions import build_definitions
from boggle.site.glossary import Sense
from boggle.site.word_lists import add_word_lists


@pytest.fixture(scope="module")
def senses_of():
    """A word's senses, from the files that the site serves."""
    shards = [json.loads(gzip.decompress(it.read_bytes())) for it in build_definitions().iterdir()]
    return lambda word: [
        Sense(*shard["senses"][number])
        for shard in shards
        for number in shard["words"].get(word, [])
    ]


@pytest.mark.parametrize(
    ("word", "base", "link", "phrase"),
    [
        ("tiger", "tiger", "", "feline"),
        ("seal", "seal", "", "marine mammal"),
        ("and", "and", "", "connection"),
        ("the", "the", "", "before nouns"),
        ("you", "you", "", "second person"),
        ("geese", "goose", "plural of", "bird"),
        ("rated", "rate", "past of", "rank"),
        ("seed", "seed", "", "fruit"),
        ("liver", "liver", "", "organ"),
        ("ruer", "rue", "from", "remorse"),
        ("hoc", "ad hoc", "as in", ""),
        ("ass", "ass", "", "animal"),
        ("spade", "spade", "", "shovel"),
        ("chink", "chink", "", "narrow opening"),
    ],
)
def test_the_usual_sense_comes_first(senses_of, word, base, link, phrase):
    first = senses_of(word)[0]
    assert (first.base, first.link) == (base, link)
    assert phrase in first.definition


def test_no_word_is_shown_with_an_offensive_sense(senses_of):
    common = load_dictionary("common")
    assert senses_of("shit") == []
    for word in common.words[::3]:
        for sense in senses_of(word):
            said = re.findall("[a-z]+", f"{sense.base} {sense.definition}".lower())
            assert not any(map(common.is_offensive, said)), sense
            assert not re.search("ethnic slur|offensive term", sense.definition), sense


def test_a_published_list_keeps_a_name_that_is_now_bundled(tmp_path):
    (tmp_path / "de.txt").write_text("haus\n")
    files, said = {}, []
    lists = add_word_lists(files, [tmp_path / "de.txt"], said.append)
    [published] = [each for each in lists if each["id"] == "de"]
    assert (files[published["url"]], published["bundled"]) == (b"haus\n", False)
    assert "takes the place" in said[-1]
