"""The lessons: a set position, the idea behind it, and what the coach says of the answer."""

from functools import partial
from typing import NamedTuple

from PyQt5.QtCore import pyqtSignal

from models.battleship.advice.lessons import LESSONS, Topic
from models.words import tr
from views.battleship.board.frame import BoardFrame
from views.battleship.board.guess_panel import GuessPanel
from views.battleship.review.remark import RemarkCard
from views.battleship.scene import FramedSea, ShotRemark
from views.look.theme import LARGE
from views.pages.page import Page
from views.widgets.boxes import STRETCH, Card, column, row
from views.widgets.buttons import Button
from views.widgets.label import Label


class LessonScene(NamedTuple):
    """All of the page, but for the status line."""

    topic: Topic
    sea: FramedSea
    remark: ShotRemark
    onward: str
    """The words on the button that leads on."""


class LessonsPage(Page):
    """Draws the scene that it is handed."""

    topic_wanted = pyqtSignal(Topic)

    def __init__(self) -> None:
        super().__init__(tr("Battleship lessons"))
        self.board = GuessPanel()
        self._frame = BoardFrame(self.board)
        self._topics = {
            topic: Button(tr(lesson.title), name=f"lesson_{topic.value}")
            for topic, lesson in LESSONS.items()
        }
        self._title = Label(size=LARGE, bold=True)
        self._idea = Label(wrap=True)
        self.show_me = Button(tr("Show me"), "eye-outline", name="show_me")
        self.next = Button(icon="arrow-right", name="next", primary=True)
        self.show_me.bind("S")
        self._remark = RemarkCard(row(self.show_me, STRETCH, self.next))
        buttons = list(self._topics.values())
        menu = row((column(*buttons[:3], gap=0.3), 1), (column(*buttons[3:], gap=0.3), 1), gap=0.3)
        idea = Card(column(STRETCH, self._title, self._idea, STRETCH, pad=1))
        self.body.add((row((self._frame, 1), (column(menu, (idea, 1), self._remark), 1)), 1))
        for topic, button in self._topics.items():
            button.activated.connect(partial(self.topic_wanted.emit, topic))

    def show_scene(self, scene: LessonScene) -> None:
        """Show one position of a lesson."""
        for topic, button in self._topics.items():
            button.relabel(tr(LESSONS[topic].title), primary=topic is scene.topic)
        self._title.setText(tr(LESSONS[scene.topic].title))
        self._idea.setText(tr(LESSONS[scene.topic].idea))
        self._frame.show_sea(scene.sea)
        self._remark.announce(scene.remark)
        self.board.setEnabled(scene.remark.unsolved)
        self.show_me.setEnabled(scene.remark.unsolved)
        self.next.setEnabled(not scene.remark.unsolved)
        self.next.relabel(scene.onward)

    def take_focus(self) -> None:
        """Focus the board or, once it is solved, the way on."""
        if self.board.isEnabled():
            self.board.aim_at()
        else:
            self.next.setFocus()
