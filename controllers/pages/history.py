"""Lists, replays, exports and deletes past games."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from controllers.game_spec import GameSpec
from controllers.pages.backups import BackupsController
from controllers.services import Services
from models.store.history import HistoryEntry
from models.store.history_csv import history_csv
from models.store.statistics import Statistics
from models.words import tr
from views.pages.history import ALL, HistoryPage, Scoring

if TYPE_CHECKING:
    from controllers.game_controller import GameController


class HistoryController:
    """Runs the history page."""

    def __init__(
        self,
        specs: Sequence[GameSpec[Any]],
        services: Services,
        game: Callable[[GameSpec[Any]], "GameController"],
    ) -> None:
        """``game`` gives the controller that a past game is opened with."""
        self._services = services
        self._game = game
        self._specs = {spec.name: spec for spec in specs}
        self._listed: list[HistoryEntry] = []
        self._doomed: list[HistoryEntry] = []
        self.page = page = HistoryPage(
            {spec.name: tr(spec.title) for spec in specs},
            {
                spec.name: Scoring(tr(spec.score_label), spec.load_rules().score_in_words)
                for spec in specs
            },
        )
        self.backups = BackupsController(services, page)
        page.entered.connect(self._refresh)
        page.filter.chosen.connect(lambda _: self._refresh())
        page.table.opened.connect(self._replay)
        page.replay.activated.connect(self._replay)
        page.resume.activated.connect(self._open)
        page.export.activated.connect(self._export)
        page.delete.activated.connect(self._ask_about_selected)
        page.delete_all.activated.connect(lambda: self._ask_to_delete(self._listed))
        page.delete_confirmed.connect(self._delete)

    def _refresh(self) -> None:
        wanted = self.page.filter.value
        store = self._services.store
        self._listed = store.entries() if wanted == ALL else store.entries(game=wanted)
        for name, card in self.page.cards.items():
            card.setVisible(wanted in (ALL, name))
            figures = Statistics.of(entry for entry in self._listed if entry.game == name)
            title = self._specs[name].load_rules().series_title
            scores = {title(series): each for series, each in figures.scores.items()}
            card.show_statistics(figures._replace(scores=scores), wide=wanted == name)
        self.page.table.show_entries(self._listed)

    def _open(self) -> "GameController | None":
        """Bring the selected game back. Returns its controller, if it could be read."""
        entry = self.page.table.entry
        if entry is None:
            return None
        if entry.game not in self._specs:
            self._services.notify(tr("That game is not one that this Recess has."))
            return None
        game = self._game(self._specs[entry.game])
        return game if game.session.resume(entry.id) else None

    def _replay(self) -> None:
        if game := self._open():
            game.session.replay()
            game.session.page.visiting = True

    def _export(self) -> None:
        self._services.save_file(history_csv(self._listed), "recess-history.csv")

    def _ask_about_selected(self) -> None:
        if entry := self.page.table.entry:
            self._ask_to_delete([entry])

    def _ask_to_delete(self, entries: list[HistoryEntry]) -> None:
        self._doomed = entries
        self.page.ask_to_delete(len(entries))

    def _delete(self) -> None:
        if not self._services.store.delete([entry.id for entry in self._doomed]):
            self._services.notify(tr("Nothing was deleted, as nothing can be saved just now."))
        self._refresh()
