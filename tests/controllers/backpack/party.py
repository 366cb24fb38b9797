"""Levels and gestures that Backpack's window tests share."""

from PyQt5.QtCore import QPoint, Qt
from PyQt5.QtTest import QTest

SWORD, POTION, IDOL, BOOK, GEM = (f"item_{n}" for n in range(5))
RANGER, SCOUT = "pack_0", "pack_1"

HEADER = "name,weight,value,capacity,required,twist\n"
# Greed takes the crown and stops at 70. The vase and the harp make 100; the vase and the bell, 98.
TRAP = HEADER + "Ann,,,10,\nCrown,6,70,,\nVase,5,51,,\nHarp,5,49,,\nBell,5,47,,\n"
ERRAND = HEADER + "Ann,,,5,\nBo,,,4,\nLetter,4,1,,yes\nGem,5,90,,\nRing,4,60,,\n"
HOPELESS = HEADER + "Ann,,,5,\nAnvil,4,1,,yes\nAnchor,4,1,,yes\nGem,1,90,,\n"
TWISTED = HEADER + (
    "Knight,,,12,,\nPedlar,,,6,,double Common\n"
    "Crown,3,30,,,set Regalia 40\nRobe,5,60,,,set Regalia 40\n"
    "Keg,4,50,,,apart Fire\nLamp,2,20,,,apart Fire\nMap,4,35\n"
)
PEBBLES = "Pebble,30,1\n" * 12  # They make a list long enough to sort and filter.
SHAPES = "name,weight,value,capacity,required,twist,shape\n"
# The best is 115: the horseshoe along the bottom, and the scroll along the top.
PEDLAR = SHAPES + (
    "Pedlar,,,8,,,XX./XXX/XXX\n"
    "Horseshoe,5,85,,,,X.X/XXX\nBoot,4,45,,,,X./X./XX\nPipe,3,25,,,,X./XX\nScroll,2,30,,,,XX\n"
)
CAMP = SHAPES + (
    "Knight,,,17,,,XXXX./X.XXX/XXXX./XXXXX\nScout,,,8,,double Common,XXX/XXX/.../X.X\n"
    "Torch,,25,,,gap Fire,X/X/X\nCandle,,20,,,gap Fire,X/X\nLantern,,60,,,gap Fire,XX/XX\n"
    "Crown,,85,,,set Regalia 40,X.X/XXX\nRing,,15,,,set Regalia 40,X\nKey,,20,,yes,,XXX/..X\n"
    "Scythe,,35,,,,XX/X./X./X.\nSwan,,55,,,,XX./.X./.XX\nWreath,,120,,,,XXX/X.X/XXX\n"
    "Harp,,75,,,,XXX/XX./X..\nThunderbolt,,44,,,,X./XX/.X\nOld Atlas,,50,,,,XX/XX\n"
)


def launch(player, *options):
    player.command("backpack", *options)
    return player.controller("backpack")


def first_outing(player):
    player.click("backpack_levels", "level_33")
    return player.controller("backpack")


def play(player, text):
    game = player.controller("backpack")
    game.session.begin(game.session.game_class.start_of(game.session.spec.name, text, "A test"))
    player.settle()
    return game


def board(player):
    return player.controller("backpack").page.board


def where(player, item):
    """The name of the pack, or the ground, that the block is seen in."""
    block, places = player[item], board(player).places.values()
    return next(place.objectName() for place in places if place.isAncestorOf(block))


def on_ground(player):
    """The names on the shelves, as they are read."""
    blocks = [block for block in player["ground"].blocks if block.isVisible()]
    return [block.face.name for block in sorted(blocks, key=lambda block: (block.y(), block.x()))]


def spot(player, name, at=None):
    widget = player[name]
    return widget.mapTo(player.window, at or widget.rect().center())


def tap(player, name, at=None):
    """Click through the window, so that whatever lies on top gets it."""
    QTest.mouseClick(player.window.windowHandle(), Qt.LeftButton, pos=spot(player, name, at))
    player.settle()


def hover(player, name, at=None):
    for point in (QPoint(1, 1), spot(player, name, at)):  # The first move enters the window.
        QTest.mouseMove(player.window.windowHandle(), point)
    player.settle()


def corner(player, name):
    return player[name].rect().bottomRight() - QPoint(9, 9)


def drag(player, item, to, *, let_go=True):
    """Drag through the window: to the middle of a block, or to the near end of anything else."""
    window = player.window.windowHandle()
    end = spot(player, to, None if to.startswith("item") else QPoint(3, player[to].height() // 2))
    QTest.mousePress(window, Qt.LeftButton, pos=spot(player, item))
    QTest.mouseMove(window, end)

    def release():
        QTest.mouseRelease(window, Qt.LeftButton, pos=end)
        player.settle()

    return release() if let_go else release


def follow_hints(player):
    """Do what the board shows, until it says to set off."""
    for _ in range(100):
        player.click("hint", "hint")
        if player.sees("shape_board"):
            if "Set off" in player.status:
                return player.click("set_off")
            ghosts = player["shape_board"].scene.ghosts
            away = "X" if "Cross out" in player.status else "Delete"
            player.press(*(["Space", "Space"] if ghosts else [away]))
            continue
        hinted = [b for b in board(player).blocks if b.accessibleName().endswith("hinted")]
        if not hinted:
            return player.click("set_off")
        (place,) = [p for p in board(player).places.values() if "Hint" in p.accessibleName()]
        player.click(hinted[0].objectName(), place.objectName())
    raise AssertionError("the hints never end")
