"""The release's number, which the build reads from here."""

VERSION = "3.0.0"
