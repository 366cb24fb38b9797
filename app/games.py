"""The one table that lists the games."""

from controllers.game_spec import GameSpec

GAMES = (
    GameSpec(
        name="battleship",
        title="Battleship",
        tagline="Hide a fleet. Find theirs first.",
        file_noun="layout",
        file_suffix=".txt",
        score_label="Shots to win",
        choices=("Classic", "Fleet"),
    ),
    GameSpec(
        name="rush",
        title="Rush",
        tagline="Four things, one exam, ten minutes.",
        file_noun="map",
        file_suffix=".txt",
        score_label="Actions over par",
        choices=("Levels", "Editor"),
        level_noun="Morning",
    ),
    GameSpec(
        name="backpack",
        title="Backpack",
        tagline="Carry the most treasure.",
        file_noun="item list",
        file_suffix=".csv",
        score_label="Per cent short of the best",
        choices=("Levels", "Editor"),
        level_noun="Journey",
    ),
)


def game_named(name: str) -> GameSpec:
    """The row for a game."""
    return next(spec for spec in GAMES if spec.name == name)
