"""Building the website and serving it."""
