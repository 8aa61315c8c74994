"""The catalogues in locales/ say all that the code says, and nothing else."""

import json
import re

import pytest

from boggle import BoggleError
from boggle.bridge import Bridge
from boggle.model.wording import t, tn, translate_with
from boggle.site.translations import LOCALES, catalogues, compile_catalogue
from boggle.words.catalogue import BUNDLED
from scripts.messages import extract, read

from .conftest import ROOT
from .prose import find_prose

PACKAGE = ROOT / "py" / "boggle"
CORE = [
    path for path in sorted(PACKAGE.glob("*/**/*.py")) if not {"cli", "site"} & set(path.parts[-3:])
]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}", text))


@pytest.fixture(scope="module")
def template():
    return extract()


def test_the_site_speaks_the_languages_that_it_names():
    named = {"de", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv"}
    assert named <= {it.language for it in catalogues()}


def test_the_catalogues_are_whole_and_current(template):
    wanted = {(message.context, message.id) for message in template if message.id}
    for path in LOCALES.glob("*.po"):
        catalogue = read(path)
        messages = [message for message in catalogue if message.id]
        assert {(it.context, it.id) for it in messages} == wanted, "Run `make messages`."
        assert not catalogue.obsolete
        for message in messages:
            said, where = forms(message.string), f"{path.name}: {message.id}"
            assert all(said), where
            assert not message.fuzzy, where
            assert len(said) == (catalogue.num_plurals if message.pluralizable else 1), where
            for text in said:
                assert placeholders(text) == placeholders(" ".join(forms(message.id))), where


def test_no_text_of_the_core_bypasses_the_catalogue(template):
    extracted = {text for message in template for text in forms(message.id)}
    faults = []
    for path in CORE:
        keys, strays = find_prose(path.read_text("utf-8"))
        faults += [f"{path}:{it}" for it in [*strays, *(set(keys) - extracted)]]
    assert len(CORE) > 100
    assert faults == []


@pytest.mark.parametrize(
    "source",
    [
        'def f(): raise BoardError("Too long.")',
        'def f(n): return f"{n} words"',
        'def f(n): return t(f"Row {n}")',
        'def f(n): return plural(n, "word")',
        'NOTE = t("Made too early.")',
    ],
)
def test_a_bypass_is_found(source):
    assert find_prose(source)[1]


def test_a_visitors_text_is_never_read_as_a_placeholder():
    assert t("{a} and {b}", a="{b}", b=1234) == "{b} and 1,234"
    assert tn("{count} cat", "{count} cats", 1) == "1 cat"


def test_a_list_that_was_read_in_english_is_read_again_for_another_language():
    bridge = Bridge()
    bridge.add_file("own-1", "mine.txt", b"cat\ncat\n")
    bridge.add_file("common", "common", BUNDLED["common"].packed())
    request = json.dumps({"game": {"board": "ca/ts", "rules": "classic", "dict": "own-1"}})

    def notes():
        return json.loads(bridge.start("words.solve", request).advance(60))["result"]["notes"]

    assert notes() == ["Merged 1 duplicate."]
    try:
        bridge.speak(lambda key, english, values, count: key.upper())
        assert notes() == ["MERGED {COUNT} DUPLICATE."]
    finally:
        translate_with(None)


def test_unfinished_entries_are_left_out_and_a_broken_file_is_named(tmp_path):
    path = tmp_path / "cs.po"
    entries = ['msgid "a"\nmsgstr "á"', '#, fuzzy\nmsgid "b"\nmsgstr "x"', 'msgid "c"\nmsgstr ""']
    path.write_text("\n\n".join(entries), "utf-8")
    assert compile_catalogue(path).text == {"a": "á"}
    path.write_text("msgid oops\nwhat")
    with pytest.raises(BoggleError, match=r"cs\.po"):
        compile_catalogue(path)
