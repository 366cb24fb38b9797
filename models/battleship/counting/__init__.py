"""The odds: counting the fleets that fit the shots so far."""
