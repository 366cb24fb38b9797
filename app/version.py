"""The release's number, which the build reads from here."""

VERSION = "1.0.0"
