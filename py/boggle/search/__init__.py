"""Finding a Patricia tree's words on a board.

`walk` is the search that runs, and `plain` is the same idea on one screen. `solver` is the way in,
and `solution` the way out. `sweep/` takes huge and hard boards, and `paths/` traces single words.
"""
