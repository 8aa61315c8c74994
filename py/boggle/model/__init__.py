"""The game's own terms: boards, tiles, rules, points, languages, limits and errors."""
