from itertools import combinations

import pytest
from PyQt5.QtCore import QEvent, QPoint, QRect
from PyQt5.QtWidgets import QAbstractButton, QApplication, QWidget

from tests.controllers.backpack.party import HEADER, TRAP, follow_hints, launch, play
from tests.games import campaign_starts
from views.backpack.cards import art
from views.backpack.cards.shapes import CHIP
from views.backpack.editor import table_model
from views.look.theme import CHALKBOARD, PAPER, mix
from views.widgets.label import Label

ODD = ("<b>x</b>", "A&B", "W" * 200, "=1+1", "%s", "{0}")
LARGEST = (
    HEADER
    + "".join(f"{name},,,{10 + n},\n" for n, name in enumerate(ODD))
    + "".join(f"{ODD[n % 6]},{1 + n % 9},{1 + n % 97},,\n" for n in range(199))
    + "Anvil,999.999,5,,\n"
)


def resize(player, *size):
    player.window.resize(*size)
    player.settle()


def assert_all_in_sight(player, cards):
    boxes = [QRect(card.mapTo(player.window, QPoint()), card.size()) for card in cards]
    assert all(card.visibleRegion().boundingRect() == card.rect() for card in cards)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("size", [(900, 600), (1920, 1080)])
def test_the_largest_journey_shows_every_card_with_its_name_from_start_to_end(player, size):
    resize(player, *size)
    game = player.controller("backpack")
    game.begin(campaign_starts("backpack")[-1])
    player.settle()
    cards = game.page.board.cards
    assert_all_in_sight(player, cards)
    follow_hints(player)
    assert_all_in_sight(player, cards)
    assert all(card.form is not CHIP for card in cards)
    assert player.window.size().width() == size[0] and player.window.size().height() == size[1]


def test_two_hundred_items_and_six_packs_with_odd_names_fit_the_smallest_window(player):
    resize(player, 900, 600)
    game = play(player, LARGEST)
    player.click("item_198", "pack_5", "item_199", "pack_2")
    assert player.window.size() == player.window.minimumSize()
    assert_all_in_sight(player, [player["item_198"], player["item_199"]])
    assert_all_in_sight(player, game.page.board.packs)
    assert player["pack_2"].note.text() == "OVER CAPACITY by 987.999 kg"
    assert not player["pack_2"].note.elided
    assert "&lt;b&gt;x" in player["item_0"].toolTip()


def test_the_rules_fit_the_smallest_window(player):
    resize(player, 900, 600)
    launch(player)
    player.click("help")
    assert player.window.size() == player.window.minimumSize()
    assert not [label.text() for label in player.window.page.findChildren(Label) if label.elided]


def test_every_control_has_a_spoken_name(player):
    game = launch(player)
    assert all(button.accessibleName() for button in game.page.findChildren(QAbstractButton))
    assert all(place.accessibleName() for place in game.page.board.places.values())


def test_games_and_reviews_leave_no_widgets_behind(player):
    counts = []
    for _ in range(3):
        player.controller("backpack").begin(campaign_starts("backpack")[9])
        play(player, TRAP)
        player.click("set_off", "review")
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        counts.append(len(player.window.findChildren(QWidget)))
    assert len(set(counts)) == 1


def contrast(one, other):
    def luminance(shade):
        parts = (
            c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in shade.getRgbF()
        )
        return sum(
            part * share for part, share in zip(parts, (0.2126, 0.7152, 0.0722), strict=False)
        )

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("look", [PAPER, CHALKBOARD], ids=["paper", "chalkboard"])
def test_text_stays_readable_on_tinted_cards_and_cells(look):
    tints = (look.accent, look.gold, look.hit, look.good)
    fills = [mix(look.background, tint, art.TINT) for tint in tints]
    fills += [mix(look.surface, tint, table_model.TINT) for tint in (look.accent, look.hit)]
    inks = (look.ink, look.muted, look.accent, look.gold, look.hit)
    assert min(contrast(ink, fill) for ink in inks for fill in fills) >= 4.5
