"""A slow search that shares nothing with the real one: each word is tried on its own."""

from itertools import pairwise


def touches(one, other, neighbours):
    down, right = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down + right == 1 or (neighbours == 8 and down == right == 1)


def all_paths(rows, word, neighbours, blank="?"):
    places = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]

    def extend(rest, path):
        if not rest:
            yield path
            return
        for place in places:
            tile = rows[place[0]][place[1]]
            fits = tile == blank or rest.startswith(tile)
            if fits and place not in path and (not path or touches(path[-1], place, neighbours)):
                yield from extend(rest[len(tile) :], [*path, place])

    return extend(word, [])


def words_on(rows, words, neighbours, blank="?"):
    return sorted({word for word in words if any(all_paths(rows, word, neighbours, blank))})


def is_path_for(word, path, rows, neighbours):
    rest = word
    for row, column in path:
        tile = rows[row][column]
        if min(row, column) < 0 or not rest or not (tile == "?" or rest.startswith(tile)):
            return False
        rest = rest[len(tile) :]
    steps = pairwise(path)
    return not rest and len(set(path)) == len(path) and all(touches(*s, neighbours) for s in steps)
