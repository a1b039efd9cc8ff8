"""Exceptions and tracebacks, as users see them."""
