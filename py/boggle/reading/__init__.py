"""Reading boards and word lists in the forms that people bring them."""
