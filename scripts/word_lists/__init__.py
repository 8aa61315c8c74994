"""Regenerating data/ from the packages that it comes from. See docs/word-lists.md."""
