"""The hall monitor, switches with gates, and wet floors."""
