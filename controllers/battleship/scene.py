"""Turns a position into a scene and a status line, with only what each person may see."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from models.battleship import wording
from models.battleship.battle.position import Battle
from models.battleship.battle.sea import Sea
from models.battleship.game import BattleshipGame
from models.battleship.news import news
from models.battleship.players.record import CLASSIC, Record
from models.battleship.rules import Shot
from models.battleship.rules.rule_sets import Turn
from models.words import sentences, tr
from views.battleship.scene import BattleControls, BattleScene, FramedSea, Marks, SheetLine, Stage
from views.widgets.status import Tone


class Viewpoint(NamedTuple):
    """What the page is being used for, and from whose side."""

    stage: Stage
    side: int = 0
    both_watch: bool = False
    """Whether the other side sees the screen too, so that neither fleet may be on it."""

    def plays(self, side: int | None) -> bool:
        """Whether the one who is looking can make moves for this side."""
        return self.stage is Stage.PLAY and self.side == side


def scene_of(
    shown: BattleshipGame,
    game: BattleshipGame,
    viewpoint: Viewpoint,
    marks: Marks,
    records: Mapping[str, Record],
) -> BattleScene:
    """The scene for the position on show, which is the game in hand or an earlier step of it."""
    battle = shown.battle
    stage, side, both_watch = viewpoint
    secret = shown.screen_is_shared and not game.over and (both_watch or stage is not Stage.PLAY)
    own = Sea.of(battle, side, open_=not secret, own=not both_watch)
    enemy = Sea.of(battle, 1 - side, open_=shown.over)
    personas = [player.persona for player in shown.players]
    viewer, other = personas[side], personas[1 - side]
    own_heading = wording.waters_of(viewer) if both_watch else wording.fleet_of(viewer)
    heading = wording.waters_of(other)
    if both_watch and not shown.over:
        heading = tr("Fire here: {name}'s waters", name=other.name)
    target = _framed(shown, 1 - side, heading, enemy)._replace(marks=marks)
    record = records.get(CLASSIC if game.setup.classic else game.setup.opponent)
    return BattleScene(
        stage=stage,
        setup=game.setup,
        own=_framed(shown, side, own_heading, own),
        enemy=target,
        mirrored=both_watch and side == 1,
        rival=other,
        record=wording.record(record) if record else "",
        records=records,
        personas=personas,
        duel=game.start.options.duel.after(battle.winner) if game.screen_is_shared else None,
        hits=(battle.hits(0), battle.hits(1)),
        log=_sheet(battle),
        controls=_controls(game, viewpoint),
        curtain_words=tr("{name}'s turn", name=personas[game.battle.to_move].name),
    )


def _sheet(battle: Battle) -> list[SheetLine]:
    """The shots, newest first. Each turn stands beside the other side's reply to it."""
    rounds = zip_longest(battle.turns(0), battle.turns(1), fillvalue=list[Shot]())
    lines = [
        SheetLine(turn, shots)
        for turn, (ours, theirs) in enumerate(rounds)
        for shots in zip_longest(ours, theirs)
    ]
    return lines[::-1]


def _framed(game: BattleshipGame, side: int, heading: str, sea: Sea) -> FramedSea:
    """A side's sea under its heading. Its shots are counted once the placing is over."""
    shots = wording.shots_at(len(sea.shots)) if game.battle.placer is None else ""
    caption = " · ".join(filter(None, (wording.roll_call(sea.roll), shots)))
    return FramedSea(side, heading, sea, caption)


def _controls(game: BattleshipGame, viewpoint: Viewpoint) -> BattleControls:
    """What the one who is looking can do in the game in hand."""
    battle = game.battle
    side = viewpoint.side
    place, fire = viewpoint.plays(battle.placer), viewpoint.plays(battle.shooter)
    complete = viewpoint.stage is Stage.PLAY and not battle.spots_left(side)
    return BattleControls(
        place=place,
        fleet_complete=complete,
        fire=fire,
        salvo=battle.shots_due if fire and game.setup.rule_set.turn is Turn.SALVO else 0,
        hand_over=game.screen_is_shared and complete and not fire and not game.over,
        hide_both=viewpoint.stage is Stage.CURTAIN and battle.placer is None,
        show_fleets=viewpoint.both_watch,
        change_options=place and side == 0 and not game.start.level_id,
        own_layout=game.start.options.own,
    )


def status_of(
    game: BattleshipGame, viewpoint: Viewpoint, hint: str, chosen: int, *, rearranging: bool
) -> tuple[str, Tone]:
    """The words and their tone, given any hint on show and how much of a salvo is chosen."""
    battle, players = game.battle, game.players
    stage, side, both_watch = viewpoint
    if stage is Stage.CURTAIN:
        name = players[battle.to_move].persona.name
        if battle.shooter == 1 and not battle.log:
            return tr("{name} fires first this time. No peeking.", name=name), Tone.PLAIN
        return tr("Pass the computer to {name}. No peeking.", name=name), Tone.PLAIN
    instruction = wording.instruction(battle, players, side, rearranging=rearranging, chosen=chosen)
    if battle.winner is not None:
        return instruction, Tone.WON if battle.winner in game.people else Tone.LOST
    if stage is not Stage.PLAY:
        latest = news(battle, players) or tr("The ships are being placed.")
        return sentences(tr("Replay:"), latest, tr("Step with the arrow keys.")), Tone.PLAIN
    if hint:
        salvo = game.setup.rule_set.turn is Turn.SALVO
        now = wording.salvo_orders(battle.shots_due, chosen) if salvo else tr("Your turn.")
        return sentences(hint, now), Tone.HINT
    return wording.side_by_side(battle, players, chosen) if both_watch else instruction, Tone.PLAIN
