"""What was stored with release 2. Never change these files: add a folder instead."""
