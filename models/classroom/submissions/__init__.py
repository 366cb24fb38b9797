"""A class's work as it was downloaded: whose each file is, and which of them is to be run."""
