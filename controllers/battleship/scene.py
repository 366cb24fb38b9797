"""Puts a position on the page, showing each person only what they may see."""

from collections import Counter

from models.battleship import wording
from models.battleship.battle import Battle
from models.battleship.game import BattleshipGame
from models.battleship.rules import SPOTS
from models.battleship.sea import Sea
from models.words import counted
from views.battleship.board import Chances
from views.battleship.board_frame import BoardFrame
from views.battleship.page import BattleshipPage
from views.battleship.ships_afloat import AFLOAT, SUNK, TO_PLACE


def show_boards(
    page: BattleshipPage,
    game: BattleshipGame,
    viewer: int,
    chances: Chances | None,
    *,
    own_in_sight: bool,
) -> None:
    """Show the viewer's sea on the left, and the one that they fire at on the right."""
    battle, setup = game.battle, game.setup
    own = Sea.of(battle, viewer, open_=own_in_sight)
    enemy = Sea.of(battle, 1 - viewer, open_=game.over)
    if game.over and setup.classic:
        enemy = enemy._replace(ships=game.ships(1) or enemy.ships)
    page.grid.show_sea(own)
    page.guess_panel.show_sea(enemy, chances)
    if setup.two_players:
        page.own.heading.setText(f"{wording.side_name(setup, viewer)}'s fleet")
        page.enemy.heading.setText(f"{wording.side_name(setup, 1 - viewer)}'s waters")
    else:
        page.own.heading.setText("Your fleet")
        page.enemy.heading.setText("Enemy waters")
    _show_tray(page.own, battle, own, placed=len(battle.fleets[viewer]))
    _show_tray(page.enemy, battle, enemy, placed=len(setup.lengths))
    page.log.show_log(battle.log, two_players=setup.two_players)


def _show_tray(side: BoardFrame, battle: Battle, sea: Sea, *, placed: int) -> None:
    """Show what is left afloat in a sea, as far as the shots at it have told."""
    hits, classic = sum(shot.hit for shot in sea.shots), battle.setup.classic
    sunk = Counter([1] * hits if classic else sea.sunk_lengths)
    ships = []
    for number, length in enumerate(battle.setup.lengths):
        ships.append(
            (length, TO_PLACE if number >= placed else SUNK if sunk[length] > 0 else AFLOAT)
        )
        sunk[length] -= 1
    side.ships_afloat.show_ships(ships)
    afloat = sum(state == AFLOAT for _, state in ships)
    shots = counted(len(sea.shots), "shot")
    if classic:
        caption = f"{hits} of {SPOTS} spots hit in {shots}"
    else:
        caption = f"{afloat} afloat · {counted(hits, 'hit')} in {shots}"
    side.caption.setText(caption if battle.placer is None else "")
