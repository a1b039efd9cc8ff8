"""The names under `tensorflow`, and the refusal of those that Rowsplit lacks."""
