"""Short cuts to the games in the table."""

from app.games import GAMES
from models.play.campaign import Campaign


def game_named(name):
    return next(spec for spec in GAMES if spec.name == name)


def campaign_starts(name):
    """What each level of a game's campaign begins from."""
    spec = game_named(name)
    forms = spec.load_game().json_forms
    return [level.start(name, forms) for level in Campaign(spec.campaign).levels]
