"""The page of Backpack's editor."""
