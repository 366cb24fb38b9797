from PyQt5.QtWidgets import QWidget

from tests.controllers.journeys import begin, win
from tests.views.tour import tour
from tests.views.whole import on_show
from views.widgets.screen_reader import announce


def test_no_markup_is_ever_read_out(player):
    for screen in tour(player):
        # Qt gives the tooltip to a screen reader when there is no description.
        spoken = [
            text
            for widget in on_show(player.window, QWidget)
            for text in (
                widget.accessibleName(),
                widget.accessibleDescription() or widget.toolTip(),
            )
        ]
        assert [text for text in spoken if "</" in text] == [], screen


def test_the_result_is_told_by_the_control_that_ends_up_with_the_focus(player):
    win(player, "rush")
    assert player.status in player.window.focusWidget().accessibleDescription()


def test_news_from_two_places_is_told_as_one_and_then_forgotten(player):
    begin(player, "rush")
    hint, own = player["hint"], player["hint"].accessibleDescription()
    hint.setFocus()
    for last in ("Second.", "Third."):
        announce(player["status"], "First.")
        announce(player["undo"], last)
        announce(player.window.page.end_bar, "Out of sight.")
        player.settle()
        assert hint.accessibleDescription() == f"First. {last}"
    player["help"].setFocus()
    assert (hint.accessibleDescription(), "H" in own) == (own, True)


def test_a_banner_is_told_until_the_player_acts(player):
    begin(player, "rush")
    player.window.damage.say("Not saved.")
    player.settle()
    announce(player["status"], "Later.")
    player.settle()
    assert "Not saved." in player.window.focusWidget().accessibleDescription()
    player.press("Left")
    assert player.window.focusWidget().accessibleDescription() == player.status
