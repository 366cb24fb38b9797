"""Backing the store up, and adding the games of another. Both are done on the history page."""

from functools import partial
from pathlib import Path

from controllers.services import Services
from controllers.worker import Task
from models.files.safe_text import printable
from models.store import other_stores
from models.store.connection import FAULTS, cause_of
from models.store.contents import Changes
from models.store.other_stores import Additions
from models.words import listed, plural, tr
from views.pages.history import HistoryPage


class BackupsController:
    """Does its reading and writing off the UI thread."""

    def __init__(self, services: Services, page: HistoryPage) -> None:
        self._services = services
        self._store = services.store
        self._page = page
        self._worker = services.worker.new_worker()
        self._comparing = Task(self._worker)
        self._offer = (Changes(), "")
        """What would be added, and what to say once it is."""
        page.back_up.activated.connect(self._back_up)
        page.add_games.activated.connect(self._add)

    def offer(self, path: Path) -> None:
        """Say what another store would add, and ask whether to add it."""

        def compare(_: object) -> Additions | Exception:
            try:
                return other_stores.compare(self._store, path)
            except FAULTS as error:
                return error

        self._comparing.start(compare, partial(self._ask, printable(path.name)))

    def _ask(self, name: str, found: Additions | Exception) -> None:
        if isinstance(found, Exception):
            cause = cause_of(found)
            self._services.notify(tr("Not opened. {name}: {cause}.", name=name, cause=cause))
            return
        if gains := _gains(found):
            added = tr("Added from {name}: {gains}.", name=name, gains=listed(gains))
            self._offer = (found.changes, added)
            self._services.window.show_page(self._page)
            self._page.ask_to_add(tr("{name} would add {gains}.", name=name, gains=listed(gains)))
        if found.damaged:
            warning = tr("{name} is damaged, so some of its games may be missing.", name=name)
            self._services.notify(warning)
        elif not gains:
            nothing = tr("You already have every game and star in {name}.", name=name)
            self._services.notify(nothing, bad=False)

    def _add(self) -> None:
        changes, added = self._offer
        self._store.add(changes)
        self._page.entered.emit()
        self._services.notify(added, bad=False)

    def _back_up(self) -> None:
        path = self._services.ask_to_save(f"recess-{self._services.today()}.db")
        if path is None:
            return
        pending = self._store.writer.pending

        def copy(_: object) -> tuple[str, bool]:
            try:
                other_stores.back_up(self._store, pending, path)
            except FAULTS as error:
                return tr("{path} was not saved: {cause}.", path=path, cause=cause_of(error)), True
            return tr("Backed up to {path}.", path=path), False

        Task(self._worker).start(copy, lambda told: self._services.notify(told[0], bad=told[1]))


def _gains(found: Additions) -> list[str]:
    games = len(found.changes.games) - found.extended_games
    drafts = len(found.changes.drafts)
    further = found.extended_games
    gains = (
        (games, plural(games, "{count:,} game", "{count:,} games")),
        (further, plural(further, "later moves in {count} game", "later moves in {count} games")),
        (found.stars, plural(found.stars, "{count} star", "{count} stars")),
        (found.levels, plural(found.levels, "{count} finished level", "{count} finished levels")),
        (drafts, plural(drafts, "{count} draft", "{count} drafts")),
    )
    return [words for count, words in gains if count]
