"""Whether anyone is really lucky, and whether the dice are fair."""
