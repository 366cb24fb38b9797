"""Scripts behind every published figure. Run one with ``python -m benchmarks.NAME``."""
