"""Sets aside what is not data code. docs/reference/set-aside.md has the rules."""
