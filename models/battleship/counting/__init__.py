"""The odds: counting the fleets that fit the shots so far.

``evidence`` strikes out the placements that the shots forbid, and ``ownership`` lists the ways to
say which ship owns each hit. For each, ``exact_odds`` lays the ships that have been hit in every
way, and ``free_ships`` counts the ways to add the rest, by inclusion and exclusion over bitsets.
"""
