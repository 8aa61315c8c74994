"""Makes the picture reader's networks from rendered tiles. See docs/pictures.md."""
