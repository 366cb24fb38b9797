"""Release 2 kept no stars for the first outing, which was no part of the campaign."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from models.store.store import Store

OLD_STORE = Path(__file__).parents[2] / "release_2" / "store-v3.db"


def test_a_first_outing_that_was_won_in_release_2_has_its_stars(tmp_path):
    file = shutil.copy(OLD_STORE, tmp_path / "recess.db")
    with closing(sqlite3.connect(file)) as old, old:
        old.execute(
            "UPDATE games SET title = 'First outing', level_id = '', stars = 2"
            " WHERE game = 'backpack' AND level_id LIKE 'challenge/%'"
        )
    with closing(Store(tmp_path)) as store:
        assert store.stars("backpack")["campaign/first-outing"] == 2
