"""Whether anyone is really lucky, and whether the dice are fair.

Both questions are answered in one way. Count something, and find its **tail**: the odds that fair
dice would give a count at least that far from what was expected. Someone is always furthest out, so
multiply by the number of things that were looked at. Only if those odds are still below
`tails.FALSE_ALARMS` is there a verdict.

    players   counts each player's wins
    dice      counts faces, doubles and consecutive faces
    tails     works out the tails
    evening   gives no verdict, but picks out the moments when the odds swung most
"""
