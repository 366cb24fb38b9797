"""Plays a share code from the clipboard, or from a box in which it can be mended."""

from collections.abc import Callable, Sequence
from typing import Any

from PyQt5.QtWidgets import QApplication

from controllers.game_spec import GameSpec
from controllers.services import Services
from controllers.share_codes import SharedLevel, read_code
from models.play.share_code import LONGEST_CODE, CodeError, has_code
from models.words import tr
from views.pages.paste import PastePage
from views.widgets.status import Tone


class PasteController:
    """Runs the page that takes a code."""

    def __init__(
        self,
        specs: Sequence[GameSpec[Any]],
        services: Services,
        open_shared: Callable[[SharedLevel], None],
    ) -> None:
        """Hand each code that reads to ``open_shared``."""
        self._specs = specs
        self._services = services
        self._open = open_shared
        self.page = PastePage()
        self.page.play.activated.connect(lambda: self._play(self.page.code.toPlainText()))

    def ask(self) -> None:
        """Play the clipboard's code at once. If there is none, or it is bad, go to the page."""
        text = QApplication.clipboard().text()
        meant = has_code(text) or any(spec.is_address(text) for spec in self._specs)
        self.page.status.say(
            tr("Paste a friend's code here, or the whole message that it came in.")
        )
        if not (meant and self._play(text)):
            self.page.code.setPlainText(text if meant and len(text) <= LONGEST_CODE else "")
            self._services.window.show_page(self.page)

    def _play(self, code: str) -> bool:
        """Open a code's level, or say what is wrong with it."""
        try:
            opened = read_code(code, self._specs)
        except CodeError as error:
            self.page.status.say(str(error).splitlines()[0], Tone.REFUSAL)
            return False
        self._open(opened)
        return True
