"""The page that goes over a route."""
