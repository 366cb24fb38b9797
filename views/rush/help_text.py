"""What the ? page says about Rush, with a picture of two rooms for each rule."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.files.document import Document
from models.rush.level_file import parse
from models.rush.rules.campus import NEEDED
from models.rush.rules.narration import MONITOR_RULE, SWITCH_RULE, WET_RULE
from models.rush.rules.position import Position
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
    goal="Reach CSE231 with the pencil, eraser, paper and cheatsheet, and nothing else.",
    rules=(
        (
            _rooms("1 MTH132 R2 pencil; 2 CSE231 L1"),
            "Walk with the arrows, or click a room. Click a thing to pick it up or drop it. "
            "You may walk through the exam room before you are ready.",
        ),
        (_draw_bag, "The backpack holds six things. A seventh is lost for good."),
        (
            draw_three_stars,
            "Each move, pick-up and drop is one action. Par earns three stars, and within a "
            "quarter of it two. A hint gives the idea, and then the move. After a hint or a "
            "review, two stars are the most until you start again; in a daily game, for good.",
        ),
        (_rooms("1 ART110 R2; 2 BIO161"), "A door with chevrons goes one way only."),
        (
            _rooms("1 ART110 R2:key key; 2 BIO161 L1:key"),
            "A lock shows its key, and opens while you carry it. "
            "If it is drawn inside a room, it stops you only on the way out of that room.",
        ),
        (
            _rooms("1 HST202 R2; 2 BIO161 L1 R3 paper; 3 ART110", exploring=True),
            "In Explore a door shows only a glimpse: the course, and how many things and further "
            "doors are there. The target is a careful explorer's count. Undone actions count.",
        ),
    ),
    twists={
        "monitor": (
            _rooms("1 MUS178 R2; 2 GEO204 L1; monitor 2"),
            f"{MONITOR_RULE} Of equal ways he takes the first of up, down, left and right. He has "
            "every key, but a shut gate stops him. Pick-ups are not moves. A move that would meet "
            "him is refused.",
        ),
        "gates": (_rooms("1 MTH132 R2; 2 ECO201 L1; switch 2; shut 1 2"), SWITCH_RULE),
        "wet": (_rooms("1 PSY101 R2; 2 PHY183 L1; wet 2"), f"{WET_RULE} A hall monitor can."),
    },
    keys=(
        ("Arrows", "Walk"),
        ("Ctrl+arrows", "See what a move would do"),
        ("P", "Pick up"),
        ("1 to 9", "Pick up that thing"),
        ("D", "Drop something extra"),
        ("Q W E R T Y", "Drop what is in that slot"),
        ("+, −, 0", "Zoom, whole map"),
        ("Shift+arrows", "Pan the map"),
        ("U", "Undo out of a dead end"),
    ),
)
