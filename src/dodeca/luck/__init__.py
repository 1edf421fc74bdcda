"""Whether anyone is really lucky, and whether the dice are fair.

Both questions are answered in one way. Count something, and find its **tail**: the odds that fair
dice would give a count at least that far from what was expected. Someone is always furthest out, so
multiply by the number of things that were looked at. Only if those odds are still below the
share of false alarms that is allowed is there a verdict.

    players   counts each player's wins
    dice      counts faces, doubles and consecutive faces
    tails     works out the tails

These give no verdict:

    money     splits a net at a penny a point into seat, dice and choices
    evening   picks out the moments when the odds swung most
    course    follows the odds through one round

`findings` cuts the work up for the lanes. All of them import without NumPy, which only a job in the
solving lane may load.
"""
