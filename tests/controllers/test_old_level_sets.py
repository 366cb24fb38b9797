"""Release 2 tied a level's stars to the name of its folder."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.controllers.journeys import INPUTS
from tests.models.store.test_damage import RELEASE_2


@pytest.fixture(autouse=True)
def old_store(home, history):
    home.mkdir()
    shutil.copy(RELEASE_2, home / "recess.db")
    with closing(sqlite3.connect(home / "recess.db")) as sql, sql:
        for table in ("games", "starts", "events") if history == "deleted" else ():
            sql.execute(f"DELETE FROM {table}")


@pytest.mark.parametrize(
    ("history", "names"), [("kept", ["Year 10"]), ("deleted", ["Year 9", "Year 10"])]
)
def test_they_are_found_again_and_then_outlast_its_renaming(player, tmp_path, names):
    (folder := tmp_path / "levels").mkdir()
    shutil.copy(INPUTS / "twists" / "sets.csv", folder)
    for name in names:
        player.open(folder := folder.rename(tmp_path / name))
        assert player["level_1"].accessibleName() == f"sets, from {name}, 3 of 3 stars"
