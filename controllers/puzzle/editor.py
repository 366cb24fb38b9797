"""The wiring that both editors share: undo, open, save, try, and keeping unsaved work."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from PyQt5.QtCore import QObject, pyqtSignal
from PyQt5.QtGui import QKeySequence

from controllers.session import GameSession
from controllers.share_codes import copy_code
from controllers.worker import Task
from models.cancel import CancelCheck
from models.files.document import Document
from models.files.draft import Draft, DraftState, SavedDraft, fingerprint
from models.files.errors import LevelError, explain
from models.files.recognition import read_as
from models.files.safe_text import printable
from models.play.play import new_id
from models.play.share_code import Shared
from models.store.drafts import DraftKeeper
from models.store.history import local_time
from models.words import plural, tr
from views.pages.editor import EditorPage
from views.widgets.status import Tone

Verdict = tuple[str, Tone]
Judge = Callable[[Any, CancelCheck], Verdict]
"""Solves a level, off the UI thread, and says what it is worth or why it cannot be won."""


class EditorController(Protocol):
    """A game's editor, which listens to its session as a game's controller does."""

    @property
    def session(self) -> "EditorSession":
        """The owner of the draft."""


class EditorSession(QObject):
    """Edits a draft, which is text. Every change goes to the store, so leaving loses nothing."""

    loaded = pyqtSignal()
    """Another level is in hand: drop what belonged to the last."""
    changed = pyqtSignal()
    """Draw ``text``."""

    def __init__(
        self,
        session: GameSession[Any],
        page: EditorPage,
        *,
        blank: str,
        judge: Judge,
        read: Callable[[str], Any] | None = None,
    ) -> None:
        """A new draft is ``blank``. ``read`` makes a level of a draft that is not a level file."""
        super().__init__()
        self._session = session
        self.blank = blank
        self._judge = judge
        self._read = read
        self.spec = spec = session.spec
        self.services = services = session.services
        self.page = page
        self._level_file = spec.files.load()
        self._judging = Task(self.services.worker)
        self._keeper = DraftKeeper(services.store, spec.name)
        latest = next(iter(self._keeper.others()), None)
        self._draft = Draft(
            self._keeper.adopt(latest) if latest else DraftState(new_id(), self.blank)
        )
        self._safe = set() if latest and latest.unsaved else {self._draft.state}
        """The states that hold no unsaved work."""
        page.drafts.opening.connect(self._list_drafts)
        page.draft_chosen.connect(self._resume)
        page.undo.activated.connect(self._undo)
        page.redo.activated.connect(self._redo)
        page.new.activated.connect(lambda: self.load(self.blank))
        page.open.activated.connect(self.services.window.open_wanted)
        page.save.activated.connect(self._save)
        page.try_it.activated.connect(self._try)
        page.more.offer(tr("Save as…"), "save_as", self._save_as)
        page.more.offer(tr("Share this level as a code"), "copy_code", self._copy_code)
        page.more.offer(tr("Delete this draft"), "delete_draft", self._discard)
        page.on_keys(self._save_as, QKeySequence.SaveAs, "Ctrl+Shift+S")
        page.level_title.editingFinished.connect(self._rename)
        page.file_offered.connect(self._open)
        page.entered.connect(self.refresh)
        page.left.connect(self._leave)

    def level_of(self, text: str) -> Any:
        """Read a draft as a level. Raises LevelError."""
        if self._read:
            return self._read(text)
        return self._level_file.parse(Document.from_text(text, tr("This level"))).level

    @property
    def text(self) -> str:
        """The draft as it stands."""
        return self._draft.state.text

    def show(self) -> None:
        """Go to the editor."""
        self.services.window.show_page(self.page)

    def edit(self, text: str) -> None:
        """Change the draft, as one step of undo."""
        self._draft.change(self._draft.state._replace(text=text))
        self._changed()

    def load(self, text: str, path: str = "") -> None:
        """Go to the editor with another level in it."""
        self.page.finish_typing()
        self.loaded.emit()
        replaced = self._unsaved
        self._draft.change(DraftState(new_id(), text, path, fingerprint(path)))
        self._safe.add(self._draft.state)
        self._keep()
        self.show()
        if replaced:
            self.services.notify(
                tr("Your last level was not saved. It is in Drafts, and Undo brings it back."),
                bad=False,
            )

    def refresh(self) -> None:
        """Show the draft, and have it judged."""
        page = self.page
        text = self.text
        name = self._name
        page.subtitle.setText(tr("Not saved") if self._unsaved else "")
        page.level_title.setText(self._draft.state.title)
        page.level_title.setPlaceholderText(name if self._draft.state.path else tr("Title"))
        page.undo.setEnabled(self._draft.can_undo)
        page.redo.setEnabled(self._draft.can_redo)

        def verdict(cancel_check: CancelCheck) -> Verdict:
            try:
                return self._judge(self.level_of(text), cancel_check)
            except LevelError as error:
                return str(error.problems[0]), Tone.REFUSAL

        page.status.say(tr("Solving…"))
        self._judging.start(verdict, lambda said: page.status.say(*said))
        self.changed.emit()

    def refuse(self, reason: str, tone: Tone = Tone.REFUSAL) -> None:
        """Say why an edit cannot be made, or anything else in place of the verdict."""
        self._judging.cancel()
        self.page.status.say(reason, tone)

    @property
    def _unsaved(self) -> bool:
        return self._draft.state not in self._safe

    @property
    def _name(self) -> str:
        return _name_of(self._draft.state.path)

    def _rename(self) -> None:
        title = printable(self.page.level_title.text().strip())
        if title != self._draft.state.title:
            self._draft.change(self._draft.state._replace(title=title))
            self._changed()

    def _keep(self) -> None:
        self._keeper.keep(self._draft.state, unsaved=self._unsaved)

    def _list_drafts(self) -> None:
        others = self._keeper.others(self._draft.state)
        self.page.show_drafts([(_in_words(draft), draft) for draft in others])

    def _resume(self, draft: SavedDraft) -> None:
        self.load(draft.text, draft.path)
        self._safe.remove(self._draft.state)
        self._draft.state = self._keeper.adopt(draft, self._draft.state.id)
        if not draft.unsaved:
            self._safe.add(self._draft.state)
        self._changed()

    def _discard(self) -> None:
        self.page.finish_typing()
        gone = self._draft.state.id
        self.load(self.blank)
        self._keeper.keep(self._draft.state, unsaved=False, discard=gone)
        self.services.notify(tr("The draft is deleted. Undo brings it back."), bad=False)

    def _changed(self) -> None:
        self._keep()
        self.services.window.notice.hide()
        self.refresh()

    def _undo(self) -> None:
        self._draft.undo()
        self._changed()

    def _redo(self) -> None:
        self._draft.redo()
        self._changed()

    def _leave(self) -> None:
        self.page.finish_typing()
        self._judging.cancel()

    def _open(self, path: str) -> None:
        """Edit a file. Saving writes its clean form, so it is not tied to a file that has more."""
        try:
            document = Document.read(path)
            reading = read_as(self.spec.files, document, self.services.file_kinds)
        except (OSError, LevelError) as error:
            self.services.notify(explain(error))
            return
        text = self._level_file.write(reading.level)
        clean = text.splitlines() == "\n".join(document.lines).splitlines()
        self.load(text, path if clean else "")
        if reading.warnings:
            self.services.notify("\n".join(map(str, reading.warnings)))

    def _clean(self) -> str | None:
        """The draft in its clean form; or None, with a word on why it is no level yet."""
        self.page.finish_typing()
        try:
            return self._level_file.write(self.level_of(self.text))
        except LevelError as error:
            self.services.notify(explain(error))
            return None

    def _save(self) -> None:
        """Write the draft to its file. If that has changed meanwhile, the player has the choice."""
        self.page.finish_typing()
        path = self._draft.state.path
        known = self._draft.state.file_print
        if not path or fingerprint(path) in ("", known):
            self._write(Path(path) if path else None)
            return
        question = tr(
            "Another program has changed {name} since you opened it here.", name=self._name
        )
        self.services.ask(
            question,
            {
                tr("Save mine as…"): self._save_as,
                tr("Open the newer file"): lambda: self._open(path),
                tr("Overwrite it"): lambda: self._write(Path(path)),
            },
        )

    def _save_as(self) -> None:
        self._write(None)

    def _write(self, path: Path | None) -> None:
        """Write the draft, asking where if there is no path."""
        self.page.finish_typing()
        stem = re.sub(r"[^\w -]", "", self._draft.state.title).strip() or "my-level"
        suggestion = Path(self._draft.state.path).name or stem + self.spec.files.suffix
        if (clean := self._clean()) and (path := self.services.save_file(clean, suggestion, path)):
            self._draft.state = self._draft.state._replace(
                path=str(path), file_print=fingerprint(path)
            )
            self._safe = {self._draft.state}
            self._keep()
            self.refresh()
            self.page.take_focus()

    def _try(self) -> None:
        """Play the draft. Back returns here."""
        if clean := self._clean():
            title = self._draft.state.title or self._name
            start = self._session.game_class.start_of(self.spec.name, clean, title)
            self._session.begin(start._replace(options=replace(start.options, trial=True)))

    def _copy_code(self) -> None:
        if clean := self._clean():
            title = self._draft.state.title or Path(self._draft.state.path).stem
            copy_code(Shared(self.spec.name, clean, {}, title), self.services)


def _name_of(path: str) -> str:
    """What a draft with this file, or with none, is called."""
    return printable(Path(path).name) or tr("New level")


def _in_words(draft: SavedDraft) -> str:
    """A draft as the list names it."""
    size = plural(draft.text.count("\n"), "{count} line", "{count} lines")
    return f"{draft.title or _name_of(draft.path)} · {size} · {local_time(draft.updated)}"
