"""Best routes, hints, dead ends and the review."""
