"""Small seeded games, crowded with words and with ways to spell them."""

from random import Random

from boggle import Board, get_rules

TILE_SETS = {
    "plain": ["a", "b", "c"],
    "holes": ["a", "b", "."],
    "blanks": ["a", "b", "c", "?", "."],
    "longer tiles": ["a", "b", "c", "ab", "ba", "aa", "cab"],
    "special tiles": ["a", "b", "c", "a|b", "a|ba", "ab|abc", "ab-", "c-", "-ba", "-a"],
    "everything": ["a", "b", "?", ".", "ab", "bb", "aca", "b|c", "a-", "-ab"],
}
VALUED_RULES = ["ruzzle", "wordblitz", "friends", "wordament"]


def random_games(kind, count, valued=False):
    """Boards with their rules and words. `valued` games have letter values and bonuses."""
    random = Random(kind)
    for _ in range(count):
        height, width = random.randint(1, 3), random.randint(1, 4)
        board = Board(tuple(random.choices(TILE_SETS[kind], k=height * width)), width)
        words = ["".join(random.choices("abc", k=random.randint(1, 7))) for _ in range(40)]
        rules = get_rules(
            random.choice(VALUED_RULES) if valued else "classic",
            neighbours=random.choice([4, 8]),
            min_length=random.randint(1, 3),
            max_length=random.choice([5, 255]),
        )
        if valued:
            tiles = random.sample(range(height * width), random.randint(0, min(4, height * width)))
            kinds = random.choices(["dl", "tl", "dw", "tw", "0", "9"], k=len(tiles))
            marks = (f"r{n // width}c{n % width}:{k}" for n, k in zip(tiles, kinds, strict=True))
            board = board.with_bonus(",".join(marks))
        yield board, rules, words
