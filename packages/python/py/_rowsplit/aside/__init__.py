"""Sets aside what is not data code. docs/set-aside.md has the rules."""
