"""A slow search that shares nothing with the real one: each word is tried on its own."""

from itertools import pairwise


def touches(one, other, neighbours):
    down, right = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down + right == 1 or (neighbours == 8 and down == right == 1)


def what_is_left(rest, tile, is_first, literal=False):
    """What can remain of `rest` once `tile` has been played on its beginning."""
    if literal:
        texts = [tile]
    elif tile == "?":
        texts = [rest[0]]
    elif tile.endswith("-"):
        texts = [tile[:-1]] if is_first else []
    elif tile.startswith("-"):
        texts = [rest] if rest == tile[1:] else []
    else:
        texts = tile.split("|")
    return {rest[len(text) :] for text in texts if rest.startswith(text)}


def all_paths(rows, word, neighbours, literal=False):
    places = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]

    def extend(rest, path):
        if not rest:
            yield path
            return
        for place in places:
            if place not in path and (not path or touches(path[-1], place, neighbours)):
                for left in what_is_left(rest, rows[place[0]][place[1]], not path, literal):
                    yield from extend(left, [*path, place])

    return extend(word, [])


def words_on(rows, words, neighbours, literal=False):
    return sorted({word for word in words if any(all_paths(rows, word, neighbours, literal))})


def is_path_for(word, path, rows, neighbours):
    rests = {word}
    for number, (row, column) in enumerate(path):
        if min(row, column) < 0:
            return False
        tile = rows[row][column]
        rests = {left for rest in rests if rest for left in what_is_left(rest, tile, not number)}
    steps = pairwise(path)
    return (
        "" in rests and len(set(path)) == len(path) and all(touches(*s, neighbours) for s in steps)
    )
