"""Levels and gestures that Backpack's window tests share."""

from PyQt5.QtCore import QEvent, QPoint, QPointF, Qt
from PyQt5.QtGui import QMouseEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

SWORD, POTION, IDOL, BOOK, GEM = (f"item_{n}" for n in range(5))
RANGER, SCOUT = "pack_0", "pack_1"

HEADER = "name,weight,value,capacity,required\n"
# Greed takes the crown and stops at 70. The vase and the harp make 100; the vase and the bell, 98.
TRAP = HEADER + "Ann,,,10,\nCrown,6,70,,\nVase,5,51,,\nHarp,5,49,,\nBell,5,47,,\n"
ERRAND = HEADER + "Ann,,,5,\nBo,,,4,\nLetter,4,1,,yes\nGem,5,90,,\nRing,4,60,,\n"
HOPELESS = HEADER + "Ann,,,5,\nAnvil,4,1,,yes\nAnchor,4,1,,yes\nGem,1,90,,\n"


def launch(player, *options):
    player.command("backpack", *options)
    return player.controller("backpack")


def play(player, text):
    game = player.controller("backpack")
    game.begin(game.start_for(text, "A test", game.usual_options()))
    player.settle()
    return game


def where(player, item):
    """The name of the pack, or the ground, that the card is seen in."""
    card = player[item]
    places = player.controller("backpack").page.board.places.values()
    return next(place.objectName() for place in places if place.isAncestorOf(card))


def on_ground(player):
    """The names on the ground, as they are read."""
    cards = [card for card in player["ground"].card_grid.cards if card.isVisible()]
    return [card.face.item.name for card in sorted(cards, key=lambda card: (card.y(), card.x()))]


def spot(player, name, at=None):
    widget = player[name]
    return widget.mapTo(player.window, at or widget.rect().center())


def tap(player, name, at=None):
    """Click through the window, so that whatever lies on top gets it."""
    QTest.mouseClick(player.window.windowHandle(), Qt.LeftButton, pos=spot(player, name, at))
    player.settle()


def corner(player, name):
    return player[name].rect().bottomRight() - QPoint(9, 9)


def drag(player, item, to, *, let_go=True):
    card = player[item]
    QTest.mousePress(card, Qt.LeftButton)
    end = card.mapFrom(player.window, spot(player, to))
    move = QMouseEvent(QEvent.MouseMove, QPointF(end), Qt.NoButton, Qt.LeftButton, Qt.NoModifier)
    QApplication.sendEvent(card, move)
    if let_go:
        QTest.mouseRelease(card, Qt.LeftButton, pos=end)
    player.settle()
    return lambda: QTest.mouseRelease(card, Qt.LeftButton, pos=end)


def follow_hints(player):
    """Do what the board shows, until it says to set off."""
    board = player.controller("backpack").page.board
    for _ in range(100):
        player.click("hint")
        hinted = [card for card in board.cards if card.accessibleName().endswith("hinted")]
        if not hinted:
            return player.click("set_off")
        (place,) = [place for place in board.places.values() if "Hint" in place.accessibleName()]
        player.click(hinted[0].objectName(), place.objectName())
    raise AssertionError("the hints never end")
