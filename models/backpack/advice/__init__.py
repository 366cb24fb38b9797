"""Best packings, hints and the review."""
