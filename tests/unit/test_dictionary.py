"""Dictionaries: bundled and packed lists, their languages, and what a user's list is taken for."""

import gzip
import hashlib
import pickle
from functools import cache

import pytest

import boggle
from boggle import WordListError, load_dictionary
from boggle.model.language import ENGLISH, get_language
from boggle.words.catalogue import BUNDLED, BundledList
from boggle.words.dictionary import as_dictionary
from boggle.words.entries import Entries
from boggle.words.packing import is_packed, pack, unpack

bundled = cache(load_dictionary)

# Everyday words in their true spelling; then names and abbreviations.
SAMPLES = {
    "de": (
        "Straße Häuser Mitarbeiter Hahn ging müssen Auge Katzen Freude freu Fieber Landes Prise",
        "berlin peter deutschland deutschlands usw km isar nato katz",
    ),
    "es": ("año canción hablábamos niños fue mi yoga pingüino gatito", "madrid barcelona etc km"),
    "fr": ("être œuf chevaux mangeaient dix août appli", "marseille philippe etc km"),
    "it": ("città parlavamo uova dopo di riconosco mai qui", "milano giuseppe ecc km vivaldi"),
    "nl": ("huizen gelopen ideeën hoofdstad mei ijs drugs", "amsterdam willem bv km world"),
    "pl": ("żaby byłem źródło ręce mi się gdybym", "kraków andrzej itd km"),
    "pt": ("coração falávamos pães está ação", "fernando portugal etc km dra"),
    "ru": ("кошки ёлка меня шёл людьми лучше", "москва сергей ссср км"),
    "sv": ("sjön spelare liv vi åt böckerna idé", "stockholm anders osv km usb"),
}
# Links name a list, so its words change only to correct it.
HASHES = {
    "modern": "08d088dcb9687618",
    "de": "6e3a73b73af06a6e",
    "es": "dfe989be9efc0fbf",
    "fr": "4502266fb6d2cfc0",
    "it": "6a3c61d907eb2db9",
    "nl": "4295f65f23936aac",
    "pl": "16f05ad888b07c98",
    "pt": "93ce7f72081520a2",
    "ru": "cc3e2dd77c9135a4",
    "sv": "b6079a6e5d466832",
}
FRENCH = "être avoir faire dans avec très aussi femme homme maison chien jour nuit chat table con"


@pytest.mark.parametrize("code", SAMPLES)
def test_a_language_has_its_words_and_no_names(code):
    dictionary, (present, absent) = bundled(code), SAMPLES[code]
    assert (dictionary.language, dictionary.written_in) == (get_language(code), code)
    for spelling in present.split():
        word = dictionary.language.fold(spelling)
        assert word in dictionary.common
        assert dictionary.spelling(word) == spelling
    assert [word for word in absent.split() if word in dictionary] == []
    assert set("".join(dictionary.words)) == set(dictionary.language.alphabet)
    assert dictionary.words == sorted(set(dictionary.words))
    assert len(BUNDLED[code].packed()) < 600_000


@pytest.mark.parametrize("name", HASHES)
def test_a_list_keeps_its_words(name):
    assert hashlib.sha256("\n".join(bundled(name)).encode()).hexdigest()[:16] == HASHES[name]


@pytest.mark.parametrize("name", [name for name in BUNDLED if BUNDLED[name].language == "en"])
def test_english_lists_are_clean_enough_to_be_only_split(name):
    words = bundled(name).words
    assert words == sorted(set(words))
    assert set("".join(words)) == set(ENGLISH.alphabet)


def test_modern_adds_everyday_words_to_standard():
    added = set(bundled("modern")) - set(bundled("standard"))
    assert {"app", "zen", "chai", "camo", "qis"} <= added
    assert len(bundled("modern")) == len(bundled("standard")) + len(added)
    assert "app" in bundled("modern").common
    assert "qis" not in bundled("modern").common


def test_the_site_serves_the_same_words_and_marks():
    served = load_dictionary(BUNDLED["common"].packed(), name="Common words")
    assert served.words == bundled("common").words
    assert served.common == bundled("standard").common
    assert served.is_bundled


def test_packing_keeps_spellings_variants_marks_and_long_words():
    spellings = ["pêche", "péché", "Œuf", "a" * 40, "a" * 39 + "b", "ab", "a"]
    entries = Entries.from_spellings(spellings, get_language("fr")).marked({"oeuf"})
    assert entries.variants == ("péché",)
    assert unpack(pack(entries, get_language("fr"))) == (entries, get_language("fr"))


def test_a_packed_list_that_is_cut_short_is_refused():
    with pytest.raises(WordListError, match="cut short"):
        load_dictionary(BUNDLED["de"].packed()[:50_000])
    assert not is_packed(gzip.compress(b"cat\ndog\n"))


def test_accents_can_be_kept_in_a_bundled_list():
    kept = load_dictionary("fr", accents="keep")
    assert {"pêche", "péché"} <= kept.common
    assert "peche" not in kept
    assert "peche" in bundled("fr")


def test_spanish_keeps_its_enye_and_drops_its_accents():
    solution = boggle.solve("añ/os", dictionary=bundled("es"))
    assert "años" in solution.words
    assert "anos" not in solution.words
    assert "aso" in solution.words


def test_a_list_of_the_user_is_not_read_again_in_another_language():
    with pytest.raises(WordListError, match="language='es'"):
        as_dictionary(load_dictionary(["año"]), language="es")


def test_a_file_of_the_user_keeps_a_new_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("modern", "standard"):
        (tmp_path / name).write_text("mine\n")
    (tmp_path / "nl").mkdir()
    assert as_dictionary("modern").words == ["mine"]
    assert as_dictionary("standard").is_bundled
    assert load_dictionary("nl").is_bundled


def test_a_language_can_bring_a_plain_text_list(tmp_path):
    (tmp_path / "all.txt").write_text("öl\nkafé\nål\n", "utf-8")
    (tmp_path / "common.txt").write_text("kafé\n", "utf-8")
    swedish = BundledList(
        "sv", "Svenska", "sv", (tmp_path / "all.txt",), (tmp_path / "common.txt",)
    )
    served = load_dictionary(swedish.packed())
    assert served.words == ["kafe", "ål", "öl"]
    assert (served.spelling("kafe"), served.common) == ("kafé", {"kafe"})


def test_an_english_list_of_the_user_has_common_words_and_english_boards():
    own = load_dictionary(["cat", "dog", "café", "house", "tree", "adze", "shit"])
    assert own.language == ENGLISH
    assert {"cat"} == own.common & {"cat", "zax"}
    assert own.is_offensive("shit")


def test_a_french_list_of_the_user_is_not_rare_english():
    own = load_dictionary(FRENCH.split())
    assert (own.written_in, own.common, own.language) == ("fr", None, ENGLISH)
    assert own.is_offensive("con")
    assert own.spelling("etre") == "être"


def test_a_list_in_a_to_z_of_no_known_language_is_not_rare_english():
    assert load_dictionary(["rumah", "makan", "kucing", "jalan", "air"]).common is None


def test_a_russian_list_has_its_own_alphabet():
    own = load_dictionary(["кот", "ток", "рот"])
    assert dict(own.language.weights) == {"о": 3, "т": 3, "к": 2, "р": 1}
    assert (own.language.keypad, own.written_in, own.common) == (("корт",), "", None)


def test_a_dictionary_survives_pickling():
    own = load_dictionary(FRENCH.split(), language="fr", family_safe=True)
    copy = pickle.loads(pickle.dumps(own))
    assert (copy.words, copy.language, copy.spelling("tres")) == (own.words, own.language, "très")
    assert copy.is_family_safe


def test_a_bundled_list_is_refolded_once():
    common = bundled("common")
    assert as_dictionary(common, "keep") is as_dictionary(common, "keep")


def test_boards_in_a_named_language_avoid_its_offensive_words_too():
    unsafe = load_dictionary("common", language="es").unsafe
    assert "mierda" in unsafe
    assert "shit" in unsafe
    assert "mierda" not in bundled("common").unsafe


@pytest.mark.parametrize("option", ["language", "accents"])
def test_an_option_of_the_wrong_type_is_explained(option):
    with pytest.raises(boggle.OptionError):
        boggle.solve("ca/ts", **{option: ["es"]})
