"""The full-screen mode. Textual is slow to import, so this is imported only when used."""
