"""A field for one line of text."""

from PyQt5.QtWidgets import QLineEdit


class LineField(QLineEdit):
    """Has a name for automation, and one for screen readers."""

    def __init__(self, name: str, spoken: str, longest: int, example: str = "") -> None:
        """Take so many characters, and show the example while there are none."""
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setMaxLength(longest)
        self.setPlaceholderText(example)
