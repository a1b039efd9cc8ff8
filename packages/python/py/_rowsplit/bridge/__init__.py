"""Calls, values and lifetimes across Python and JavaScript. The other end is src/bridge."""
