"""What was written or stored with release 1. Never change these files: add a folder instead."""
