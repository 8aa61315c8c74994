"""Finding a tree's words on a board. Read `plain` first."""
