"""Builds the pocket edition, with nothing but Python's standard library, pip and Node.js."""
