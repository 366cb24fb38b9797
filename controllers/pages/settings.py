"""The player's settings: kept in the store, and put in force at once."""

import sys
from contextlib import suppress
from functools import cached_property, partial

from PyQt5.QtCore import QByteArray, QTimer

from controllers.language import choose_language
from controllers.services import Services
from controllers.worker import Task
from models.language import LANGUAGES, language
from models.store.settings import LANGUAGE, REDUCED_MOTION, SOUND, SYSTEM_IS_DARK, THEME
from views.look.theme import CHALKBOARD, PAPER
from views.pages.settings import SettingsPage

_AFTER_A_FRAME_MS = 50


class SettingsController:
    """Applies the settings and the window's last size, and runs the settings page."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store
        self._asking_system = Task(services.worker)
        self._restore_window()
        self.reopen = False
        """Whether the window has closed only to open again in another language."""
        self.apply()
        soon = QTimer(services.window)  # Asking at once would hold up the first frame.
        soon.setSingleShot(True)
        soon.setInterval(_AFTER_A_FRAME_MS)
        soon.timeout.connect(self._follow_system)
        services.window.activated.connect(soon.start)

    def show(self) -> None:
        """Go to the settings page."""
        self._page.theme.choose(self._store.setting(*THEME))
        self._page.language.relabel(LANGUAGES[language()])
        for setting, switch in self._page.switches.items():
            switch.setChecked(self._store.setting(*setting))
        self._services.window.show_page(self._page)

    def remember_window(self) -> None:
        """Keep the window's size and place for next time."""
        self._store.remember("window", self._services.window.saveGeometry().data().hex())

    def _restore_window(self) -> None:
        """Qt takes a garbled size or place on trust, and the window is then blank or lost."""
        window = self._services.window
        usual = window.size()
        geometry = self._store.setting("window", "")
        window.restoreGeometry(QByteArray.fromHex(geometry.encode("ascii", "ignore")))
        desktop = window.screen().virtualGeometry()
        vast = window.width() > 2 * desktop.width() or window.height() > 2 * desktop.height()
        if vast or not desktop.intersects(window.geometry()):
            window.resize(usual)
            window.move(window.screen().availableGeometry().topLeft())

    @cached_property
    def _page(self) -> SettingsPage:
        page = SettingsPage(str(self._store.path))
        page.theme.chosen.connect(partial(self._change, THEME.key))
        page.language_chosen.connect(self._change_language)
        for setting, switch in page.switches.items():
            switch.clicked.connect(partial(self._change, setting.key))
        return page

    def _change(self, key: str, value: object) -> None:
        self._store.remember(key, value)
        self.apply()
        if key == THEME.key:
            self._follow_system()
        elif key == SOUND.key:
            self._services.sounds.play("place")

    def _change_language(self, code: str) -> None:
        before = language()
        self._store.remember(LANGUAGE.key, code)
        choose_language(code)
        if language() != before:
            self.reopen = self._services.window.close()

    def apply(self) -> None:
        """Put the settings in force."""
        choice = self._store.setting(*THEME)
        dark = (
            self._store.setting(*SYSTEM_IS_DARK)
            if choice == "system"
            else choice == CHALKBOARD.name
        )
        motion = not self._store.setting(*REDUCED_MOTION)
        self._services.window.set_theme(CHALKBOARD if dark else PAPER, motion=motion)
        self._services.sounds.muted = not self._store.setting(*SOUND)

    def _follow_system(self) -> None:
        """Ask for the system's theme. That can be slow, so the last answer serves meanwhile."""

        def answered(dark: bool) -> None:
            if dark != self._store.setting(*SYSTEM_IS_DARK):
                self._change(SYSTEM_IS_DARK.key, dark)

        if self._store.setting(*THEME) == "system":
            self._asking_system.start(lambda _: _system_is_dark(), answered)


def _system_is_dark() -> bool:
    """Whether the desktop has a dark theme. Even importing the library is left to the worker."""
    import subprocess  # Here, as it would slow the first frame.

    import darkdetect

    if sys.platform == "linux":  # The library overlooks a dark GTK theme, such as Mint-Y-Dark.
        with suppress(OSError):
            command = ["gsettings", "get", "org.gnome.desktop.interface", "gtk-theme"]
            if b"dark" in subprocess.run(command, capture_output=True, check=False).stdout.lower():
                return True
    return bool(darkdetect.isDark())
