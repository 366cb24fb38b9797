"""The rows that the editor works on."""
