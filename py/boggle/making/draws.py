"""Random choices that a seed repeats on every machine and in every version of Python."""

from bisect import bisect
from itertools import accumulate
from random import Random

from ..model.language import Language

DICE = {
    ("en", 4): "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU "
    "EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ",
    ("en", 5): "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT "
    "CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW "
    "HIPRRY NOOTUW OOOTTU",
    ("en", 6): "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU "
    "AFIRSY (An)(Er)(He)(In)(Qu)(Th) BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY "
    "DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO### EMOTTT ENSSSU GORRVW "
    "HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU",
    ("fr", 4): "ETUKNO EVGTIN DECAMP IELRUW EHIFSE RECALS ENTDOS OFXRIA NAVEDZ EIOATA GLENYU "
    "BMAQJO TLIBRA SPULTE AIMSOR ENHRIS",
    ("it", 4): "BAOOQM UTESLP IGENVT OULIER ACESLR RATIBL SMIROA ISEEFH SOTEND AICOFR VNZDAE "
    "IEATAO OTUCEN NOLGUE DCMPAE ERINSH",
}
"""By language and side."""


def pick(random: Random, count: int) -> int:
    """A number below `count`. Only `random()` is promised to repeat."""
    return int(random.random() * count)


def draw_letters(count: int, random: Random, language: Language) -> list[str]:
    letters = [letter for letter, _ in language.weights]
    totals = list(accumulate(weight for _, weight in language.weights))
    if language.umlaut_weights and language.accents != "ignore":
        # German has few short words, and a board that is short of vowels has almost none. So, as
        # with dice, each tile comes from its own slice of the weights, which list vowels first.
        draws = [int((at + random.random()) * totals[-1] / count) for at in range(count)]
        draws.sort(key=lambda _: random.random())
    else:
        draws = [pick(random, totals[-1]) for _ in range(count)]
    return [letters[bisect(totals, draw)] for draw in draws]
