"""The lessons, which are played from set positions and leave no record."""

from controllers.services import Services
from models.battleship import wording
from models.battleship.advice import remarks
from models.battleship.advice.lessons import LESSONS, Topic, right_answers
from models.battleship.advice.review import Grade
from models.battleship.battle.sea import Sea
from models.battleship.rules import Cell
from models.words import sentences, tr
from views.battleship.review.lessons_page import LessonScene, LessonsPage
from views.battleship.scene import Chances, FramedSea, Marks, ShotRemark
from views.widgets.status import Tone

_STEPS = tuple(
    (topic, number) for topic, lesson in LESSONS.items() for number in range(len(lesson.exercises))
)


class Lessons:
    """Goes through the positions of all the lessons in turn, from wherever the player begins."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.page = page = LessonsPage()
        page.topic_wanted.connect(self.teach)
        page.board.guessed.connect(self._attempt)
        page.show_me.activated.connect(self._reveal)
        page.next.activated.connect(self._go_on)

    def teach(self, topic: Topic) -> None:
        """Show the first position of a lesson."""
        self._set_up(_STEPS.index((topic, 0)))
        self._services.window.show_page(self.page)

    def _set_up(self, step: int) -> None:
        self._step = step
        self._topic, self._number = _STEPS[step]
        self._exercise = LESSONS[self._topic].exercises[self._number]
        self._clues = self._exercise.clues()
        self._right = right_answers(self._topic, self._clues)
        self._wrong: list[Cell] = []
        self._found: Cell | None = None
        self._solved = False
        self._draw()

    def _attempt(self, cell: Cell) -> None:
        if cell in self._right:
            self._found = cell
            self._reveal()
            self._services.sounds.play("bonus")
            self.page.board.canvas.cheer()
        elif cell in self._clues.chances:
            self._wrong.append(cell)
            self._services.sounds.play("miss")
            self._draw()

    def _reveal(self) -> None:
        self._solved = True
        self._draw()

    def _go_on(self) -> None:
        if self._step + 1 < len(_STEPS):
            self._set_up(self._step + 1)
        else:
            self.page.back_wanted.emit()

    def _draw(self) -> None:
        clues = self._clues
        positions = len(LESSONS[self._topic].exercises)
        heading = tr("Position {number} of {last}", number=self._number + 1, last=positions)
        chances = Chances(clues.chances, self._best[0]) if self._solved else None
        marks = Marks(
            chances, tuple(self._wrong), found=self._found, chequered=self._exercise.chequered
        )
        sea = Sea.seen(clues.shots, clues.rules)
        framed = FramedSea(1, heading, sea, wording.roll_call(sea.roll), marks)
        onward = tr("Next") if self._number + 1 < positions else tr("Next lesson")
        if self._step + 1 == len(_STEPS):
            onward = tr("Done")
        self.page.show_scene(LessonScene(self._topic, framed, self._remark(), onward))
        self.page.status.say(tr(self._exercise.task), Tone.WON if self._found else Tone.HINT)
        self.page.take_focus()

    @property
    def _best(self) -> tuple[tuple[Cell, ...], str]:
        """The cells to mark in gold, and what is said of them."""
        if self._topic is Topic.HIDING:
            return tuple(self._right), tr(
                "The gold cells are less likely than the average, so they are searched late."
            )
        cells = self._clues.likeliest()
        return cells, sentences(
            tr("Gold marks the best chance."), remarks.on_lead(self._clues, cells[0])
        )

    def _remark(self) -> ShotRemark:
        clues = self._clues
        if self._found:
            return ShotRemark(
                remarks.on_try(clues, self._found, right=True), self._best[1], Grade.BEST
            )
        if self._solved:
            return ShotRemark(tr("The chance of a ship"), self._best[1])
        if not self._wrong:
            return ShotRemark(
                tr("Your move"), tr("Click a cell. Any good one will do."), unsolved=True
            )
        cell = self._wrong[-1]
        if self._topic is Topic.HIDING:
            words: str = tr("That is likelier than the average cell, so it is searched early.")
        else:
            nudge = remarks.nudge(clues, clues.likeliest()[0])
            words = sentences(remarks.why_empty(clues, cell), nudge)
        return ShotRemark(
            remarks.on_try(clues, cell, right=False), words, Grade.MISTAKE, unsolved=True
        )
