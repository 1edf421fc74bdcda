"""The game in a terminal: plain lines, or the full-screen table."""
