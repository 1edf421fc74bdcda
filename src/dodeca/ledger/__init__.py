"""Who owes what, and how to settle it."""
