"""One live table: typed commands, who may give them, saving, the bots and the odds."""
