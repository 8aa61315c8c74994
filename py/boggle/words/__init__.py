"""Word lists, and the Patricia tree that holds them."""
