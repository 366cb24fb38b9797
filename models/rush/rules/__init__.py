"""Maps, positions and moves. Everything else in Rush is built on these."""
