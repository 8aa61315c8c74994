"""The paths of one word. `trace` finds any, `best_path` the best, and `questions` serves games."""
