"""Statistics for each game, above the list of past games."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QKeySequence

from models.store.statistics import Statistics
from models.words import plural, tr
from views.look.theme import LARGE, SMALL
from views.pages.history_table import HistoryTable
from views.pages.page import Page
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import Button, Choice
from views.widgets.label import Label
from views.widgets.line_chart import LineChart
from views.widgets.status import Tone

ALL = "all"
_CHARTED = 100
_BESTS = 3
_BESTS_WIDE = 9
"""How many series have their best score told, on a narrow card and on a wide one."""


class Scoring(NamedTuple):
    """What a game's chart shows, and how one of its scores is said."""

    label: str
    in_words: Callable[[float, str], str]


class StatisticsCard(Card):
    """One game's figures, with charts of its latest scores and of any wasted shots."""

    def __init__(self, title: str, scoring: Scoring) -> None:
        self._in_words = scoring.in_words
        self._played = Label(size=SMALL)
        self._streaks = Label(size=SMALL, wrap=True)
        self._bests = Label(size=SMALL, wrap=True)
        self._chart = LineChart(tr("Win without help to start the chart"))
        self._wasted = LineChart()
        self._wasted.setObjectName("wasted_chart")
        self._scores = Group(column(Label(scoring.label, SMALL, bold=True), self._chart, gap=0.3))
        self._grades = Group(
            column(Label(tr("Shots wasted"), SMALL, bold=True), self._wasted, gap=0.3)
        )
        figures = column(self._played, self._streaks, self._bests, gap=0.15)
        charts = row((self._scores, 1), (self._grades, 1), gap=1.5)
        heading = Label(title, LARGE, bold=True)
        super().__init__(column(heading, figures, (charts, 1), gap=0.3, pad=0.7))

    def show_statistics(self, figures: Statistics, *, wide: bool) -> None:
        """Show the figures. Where there is room for only one chart, waste comes first."""
        self._played.setText(
            tr("{played:,} played · {won:,} won", played=figures.played, won=figures.won)
        )
        self._streaks.setText(
            tr(
                "Unaided wins in a row: {now} (record {most})",
                now=figures.streak,
                most=figures.longest_streak,
            )
        )
        most_played = sorted(figures.scores, key=lambda series: -len(figures.scores[series]))
        told = most_played[: _BESTS_WIDE if wide else _BESTS]
        bests = [
            self._in_words(best, series) for series, best in figures.bests.items() if series in told
        ]
        self._bests.setText(
            tr("Best: {scores}", scores=" · ".join(bests)) if bests else tr("Best: none yet")
        )
        self._chart.show_series(
            {name or tr("Score"): s[-_CHARTED:] for name, s in figures.scores.items()}
        )
        self._wasted.show_series({tr("Graded games"): figures.wasted[-_CHARTED:]})
        self._grades.setVisible(bool(figures.wasted))
        self._scores.setVisible(wide or not figures.wasted)


class HistoryPage(Page):
    """A filter, the statistics, the list, and what can be done with a game in it."""

    delete_confirmed = pyqtSignal()

    def __init__(self, titles: Mapping[str, str], scorings: Mapping[str, Scoring]) -> None:
        super().__init__(tr("History"))
        self.filter = Choice("filter", tr("Show"), {ALL: tr("All"), **titles})
        self.tools.add(self.filter)
        self.cards = {name: StatisticsCard(titles[name], scorings[name]) for name in titles}
        self.table = HistoryTable(titles)
        self.replay = Button(tr("Replay"), "motion-play-outline", name="replay", primary=True)
        self.resume = Button(tr("Continue"), "play", name="resume")
        self.export = Button(tr("Export CSV…"), "export", name="export")
        self.back_up = Button(tr("Back up…"), "content-save-outline", name="back_up")
        self.delete = Button(tr("Delete"), "delete-outline", name="delete")
        self.delete_all = Button(tr("Delete all"), "delete-sweep-outline", name="delete_all")
        self.delete.bind(QKeySequence.Delete)
        self._yes = Button(tr("Delete for good"), "delete", name="confirm_delete")
        self._no = Button(tr("Keep"), name="keep", primary=True)
        self.add_games = Button(tr("Add to mine"), "plus", name="add_games", primary=True)
        decline = Button(tr("Cancel"), name="cancel_adding")
        files = (self.back_up, self.export, self.delete, self.delete_all)
        self._actions = Group(row(self.replay, self.resume, STRETCH, *files))
        self._deleting = Group(row(STRETCH, self._yes, self._no))
        self._adding = Group(row(STRETCH, self.add_games, decline))
        statistics = row(*((card, 1) for card in self.cards.values()))
        listing = Card(column(self.table, pad=0.4))
        self.body.add((statistics, 5), (listing, 4), self._actions, self._deleting, self._adding)
        self._yes.activated.connect(self.delete_confirmed)
        self._no.activated.connect(self.show_actions)
        decline.activated.connect(self.show_actions)
        self.table.selected.connect(self.show_actions)

    def show_actions(self) -> None:
        """Offer what can be done with the selected game."""
        entry = self.table.entry
        if self._actions.isHidden():
            self.table.setFocus()
        self._show_buttons(self._actions)
        for button in (self.replay, self.export, self.delete, self.delete_all):
            button.setEnabled(entry is not None)
        self.resume.setEnabled(entry is not None and not entry.over)
        self.status.say(
            tr("Pick a game to replay it, or to continue it if it is unfinished.")
            if entry
            else tr("No games yet. Each one you play is kept here, finished or not.")
        )

    def ask_to_delete(self, games: int) -> None:
        """Ask first: this is the one thing that cannot be had back."""
        question = plural(
            games,
            "Delete {count:,} game? Your stars and daily streaks are kept.",
            "Delete {count:,} games? Your stars and daily streaks are kept.",
        )
        if games == 1:
            question = tr("Delete this game? Your stars and daily streaks are kept.")
        self.status.say(question, Tone.REFUSAL)
        self._show_buttons(self._deleting)
        self._no.setFocus()

    def ask_to_add(self, question: str) -> None:
        """Ask whether to add another store's games."""
        self.status.say(question, Tone.HINT)
        self._show_buttons(self._adding)
        self.add_games.setFocus()

    def _show_buttons(self, wanted: Group) -> None:
        for group in (self._actions, self._deleting, self._adding):
            group.setVisible(group is wanted)

    def take_focus(self) -> None:
        """Start in the list."""
        self.table.setFocus()

    def escape(self) -> None:
        """Withdraw the question, if one is open."""
        if self._actions.isHidden():
            self.show_actions()
        else:
            super().escape()
