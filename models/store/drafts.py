"""An editor's drafts in the store: every one with unsaved work, and the latest of all."""

import time

from models.files.draft import DraftState, SavedDraft
from models.play.play import new_id
from models.store.store import Store


class DraftKeeper:
    """Writes only under ids of its own, so that two copies of Recess never overwrite each other.

    A stored draft that is taken up gets a new id, and its old row goes when the new is written.
    """

    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self._game = game
        self._rows: dict[str, SavedDraft] = {}
        """For the id of each draft that has been in this editor, the row that holds it."""

    def others(self, current: DraftState | None = None) -> list[SavedDraft]:
        """The stored drafts but for the one in hand, newest first."""
        own = self._rows.get(current.id) if current else None
        return [row for row in self._store.drafts(self._game) if not own or row.id != own.id]

    def adopt(self, row: SavedDraft, draft_id: str = "") -> DraftState:
        """The state with which to go on from a stored draft."""
        state = DraftState(draft_id or new_id(), row.text, row.path, row.file_print, row.title)
        self._rows[state.id] = row
        return state

    def keep(self, state: DraftState, *, unsaved: bool, discard: str = "") -> None:
        """Write the draft in hand. Earlier ones go if they hold no work, or are to be discarded."""
        outgrown = [
            self._rows.pop(key)
            for key, row in list(self._rows.items())
            if (row.id != key if key == state.id else key == discard or not row.unsaved)
        ]
        # Later than every other, even if the clock has been set back.
        now = max([time.time(), *(row.updated + 0.001 for row in self._store.drafts(self._game))])
        _, text, path, file_print, title = state
        row = SavedDraft(state.id, self._game, text, path, file_print, unsaved, now, title)
        self._rows[state.id] = row
        self._store.keep_draft(row, *outgrown)
