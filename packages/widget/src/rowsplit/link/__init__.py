"""A small Python notebook that holds what was captured, as a link to a Rowsplit site."""
