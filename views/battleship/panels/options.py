"""The options of a battle, which can be changed until its first shot."""

from functools import partial

from PyQt5.QtCore import QRectF, QSize, pyqtSignal
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QSizePolicy

from models.battleship import wording
from models.battleship.battle.setup import BattleMode, SetupChange
from models.battleship.rules.rule_sets import CUSTOM, RULE_SET_TITLES, RULE_SETS, RuleSet
from models.words import tr
from views.battleship.board.frame import PANEL_EMS
from views.battleship.panels.classic import ClassicPrimer
from views.battleship.panels.custom_rules import CustomRules
from views.battleship.panels.rivals import Ladder
from views.battleship.scene import BattleScene
from views.look.painting import CENTRE, draw_panel, draw_text, pen, set_tip
from views.look.theme import SMALL, theme
from views.widgets.boxes import Card, Group, Scroller, column, row
from views.widgets.buttons import Choice, Pressable


class _RulesButton(Pressable):
    """A small radio button for one rule set."""

    def __init__(self, name: str) -> None:
        self._title = tr(RULE_SET_TITLES[name])
        super().__init__(f"rules_{name}", tr("Rules: {title}", title=self._title))
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)
        known = RULE_SETS.get(name)
        set_tip(self, wording.rule_set(known) if known else tr("A board and a fleet of your own."))

    def sizeHint(self) -> QSize:
        return theme().size(4, 1.9)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        look = theme()
        chosen = self.isChecked()
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        fill = self.touched(look.accent if chosen else look.surface)
        draw_panel(painter, box, fill, None if chosen else pen(look.line))
        ink = look.background if chosen else look.ink
        draw_text(painter, box, self._title, look.font(SMALL, bold=chosen), ink, CENTRE)


class OptionsPanel(Card):
    """Signals each change that the player asks for."""

    changed = pyqtSignal(SetupChange)
    custom_wanted = pyqtSignal()
    bot_wanted = pyqtSignal()

    def __init__(self) -> None:
        modes = {BattleMode.CLASSIC.value: tr("Classic"), BattleMode.FLEET.value: tr("Fleet")}
        self._mode = Choice("mode", tr("Mode"), modes)
        self._rules = {name: _RulesButton(name) for name in RULE_SET_TITLES}
        self._ladder = Ladder()
        self.custom = CustomRules()
        self._customising = False
        standard, quick, sea_battle, salvo, custom = self._rules.values()
        first = row((standard, 3), (quick, 2), (salvo, 2), gap=0.25)
        rules = column(first, row((sea_battle, 1), (custom, 1), gap=0.25), gap=0.25)
        self._for_classic = ClassicPrimer()
        self._for_fleet = Group(column(Group(rules), (Scroller(self._ladder), 1), gap=0.4))
        parts = (self._mode, self._for_classic, self._for_fleet, self.custom)
        super().__init__(column(*parts, gap=0.4, pad=0.45), width=PANEL_EMS)
        self._mode.chosen.connect(lambda mode: self.changed.emit(SetupChange(BattleMode(mode))))
        self._ladder.chosen.connect(lambda name: self.changed.emit(SetupChange(opponent=name)))
        self._ladder.bot.activated.connect(self.bot_wanted)
        self.custom.wanted.connect(lambda wanted: self.changed.emit(SetupChange(rule_set=wanted)))
        self.custom.done.activated.connect(self._leave_custom)
        custom.activated.connect(self._customise)
        for name, rule_set in RULE_SETS.items():
            self._rules[name].toggled.connect(partial(self._choose_rules, rule_set))

    def show_scene(self, scene: BattleScene) -> None:
        """Show the options in force, while they can be changed."""
        setup, can = scene.setup, scene.controls
        self._customising &= can.change_options and not setup.classic
        self.setVisible(can.change_options)
        if not can.change_options:
            return
        self.blockSignals(True)
        self._mode.choose(setup.mode.value)
        self._for_classic.rival.show_rival(scene.rival, scene.record)
        self._rules[setup.rule_set.name].setChecked(True)
        for name, each in RULE_SETS.items():
            self._rules[name].setEnabled(not can.own_layout or each.has_board_of(setup.rule_set))
        self._ladder.show_setup(setup, scene.records, friend=not can.own_layout)
        self.custom.show_rule_set(setup.rule_set, board_fixed=can.own_layout)
        self.blockSignals(False)
        on_show = self.custom if self._customising else self._for_fleet
        on_show = self._for_classic if setup.classic else on_show
        for part in {self._for_classic, self._for_fleet, self.custom} - {on_show}:
            part.hide()  # First, or two together would stretch a small window.
        on_show.show()

    def _choose_rules(self, rule_set: RuleSet, on: bool) -> None:
        """Ask for a rule set, whether it was clicked or reached with the arrows."""
        if on:
            self.changed.emit(SetupChange(rule_set=rule_set))

    def _customise(self) -> None:
        self._customising = True
        self.custom_wanted.emit()
        self.custom.done.setFocus()

    def _leave_custom(self) -> None:
        self._customising = False
        self.changed.emit(SetupChange())
        self._rules[CUSTOM].setFocus()
