"""What the ? page says about Rush, with a picture of two rooms for each rule."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.files.document import Document
from models.rush.level_file import parse
from models.rush.rules.campus import NEEDED
from models.rush.rules.narration import SWITCH_RULE
from models.rush.rules.position import Position
from models.words import tr_noop
from views.look.painting import draw_panel, inset
from views.pages.help import HelpText, draw_three_stars
from views.rush.art.legend import Legend
from views.rush.art.palette import paint
from views.rush.art.shapes import part
from views.rush.art.things import draw_thing
from views.rush.map.still import draw_still
from views.widgets.picture import Drawing


def _rooms(text: str, *, exploring: bool = False) -> Drawing:
    """What draws the start of a tiny map, whose lines are parted by semicolons."""

    def draw(painter: QPainter, box: QRectF) -> None:
        campus = parse(Document.from_text(text.replace(";", "\n"))).level
        draw_still(Position.opening(campus, exploring), painter, box)

    return draw


def _draw_bag(painter: QPainter, box: QRectF) -> None:
    draw_panel(painter, box, paint("bag"))
    for number, item in enumerate((*NEEDED, "", "")):
        pocket = part(box, 6 + 30 * (number % 3), 8 + 44 * (number // 3), 28, 40)
        draw_panel(
            painter, pocket, paint("white" if item else "pocket"), radius=pocket.height() / 5
        )
        if item:
            draw_thing(painter, inset(pocket, 2), item, Legend())


HELP_TEXT = HelpText(
    goal=tr_noop("Reach CSE231 with the pencil, eraser, paper and cheatsheet, and nothing else."),
    rules=(
        (
            _rooms("1 MTH132 R2 pencil; 2 CSE231 L1"),
            tr_noop(
                "Walk with the arrows, or click a room. Click a thing to pick it up or drop it. "
                "You may walk through the exam room before you are ready."
            ),
        ),
        (_draw_bag, tr_noop("The backpack holds six things. Pick up a seventh and you lose it.")),
        (
            draw_three_stars,
            tr_noop(
                "Each move, pick-up and drop is one action. Win in as few as possible "
                "for three stars, or come close for two. Any win earns one."
            ),
        ),
        (_rooms("1 ART110 R2; 2 BIO161"), tr_noop("A door with arrows goes one way only.")),
        (
            _rooms("1 ART110 R2:key key; 2 BIO161 L1:key"),
            tr_noop(
                "Carry the matching key to get through a lock. "
                "If it is drawn inside a room, it stops you only on the way out of that room."
            ),
        ),
        (
            _rooms("1 HST202 R2; 2 BIO161 L1 R3 paper; 3 ART110", exploring=True),
            tr_noop(
                "In the fog you see only the rooms that you have been in. A door shows how many "
                "things and doors lie behind it. An action counts even if you undo it."
            ),
        ),
    ),
    twists={
        "monitor": (
            _rooms("1 MUS178 R2; 2 GEO204 L1; monitor 2"),
            tr_noop(
                "Don't meet the hall monitor! He takes one step for every two of yours, along the "
                "dotted line. He stands still while you pick something up."
            ),
        ),
        "gates": (_rooms("1 MTH132 R2; 2 ECO201 L1; switch 2; shut 1 2"), SWITCH_RULE),
        "wet": (
            _rooms("1 PSY101 R2; 2 PHY183 L1; wet 2"),
            tr_noop("Once you leave a wet floor, you cannot go back in. The hall monitor can."),
        ),
    },
    keys=(
        (tr_noop("Arrows"), tr_noop("Walk")),
        (tr_noop("Ctrl+arrows"), tr_noop("See what a move would do")),
        (tr_noop("Space, P"), tr_noop("Pick up")),
        (tr_noop("1 to 9"), tr_noop("Pick up that thing")),
        ("D", tr_noop("Drop something extra")),
        ("Q W E R T Y", tr_noop("Drop what is in that slot")),
        ("+, −, 0", tr_noop("Zoom in, out, to fit")),
        (tr_noop("Shift+arrows"), tr_noop("Pan the map")),
        ("U", tr_noop("Undo out of a dead end")),
    ),
)
