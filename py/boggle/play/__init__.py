"""Playing a board: judging words, hints and scores."""
