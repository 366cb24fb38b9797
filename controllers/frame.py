"""What stands round any game's board: undo, replay, the result, the rules and sharing."""

from functools import cached_property
from typing import Any

from controllers.dailies import Dailies
from controllers.new_twists import NewTwists
from controllers.session import GameSession
from controllers.share_codes import copy_code
from models.play.play import Play
from models.play.share_code import Shared
from models.play.share_text import Effort, share_text
from models.words import tr
from views.pages.help import HelpPage, HelpText


class GameFrame:
    """Connects and draws the tools that do the same in every game. Build it before other parts."""

    def __init__(self, session: GameSession[Any], help_text: HelpText) -> None:
        self._session = session
        self._help_text = help_text
        self._to_copy: tuple[str, Effort] | None = None
        """The id of a game whose result is to be copied once it is graded, and what it took."""
        self.dailies = Dailies(session)
        self._new_twists = NewTwists(session, help_text.twists)
        page = session.page
        window = session.services.window
        page.undo.activated.connect(session.undo)
        page.redo.activated.connect(session.redo)
        page.help.activated.connect(self._show_help)
        page.end_bar.review.activated.connect(window.notice.withdraw_good_news)
        page.end_bar.copy.activated.connect(self._ask_for_result)
        page.replay_bar.leave.activated.connect(session.leave_replay)
        page.replay_bar.sought.connect(session.seek)
        self._share = page.more.offer(
            tr("Share this level as a code"), "copy_code", self._copy_code
        )
        page.more.offer(tr("Calendar of daily games"), "calendar", self.dailies.show_calendar)
        page.more.offer(tr("Watch this game again"), "replay", session.replay)
        page.more.offer(tr("Play a level from a file…"), "open_file", window.open_wanted.emit)
        session.scored.connect(self._copy_result)
        session.changed.connect(self._draw)

    def _draw(self) -> None:
        session = self._session
        page = session.page
        play = session.play
        page.subtitle.setText(play.start.title)
        page.undo.setEnabled(play.can_undo and not session.replaying)
        page.redo.setEnabled(play.can_redo and not session.replaying)
        page.hint.setEnabled(session.live)
        page.show_bar(over=play.game.over, replaying=session.replaying)
        page.end_bar.show_result(None if session.replaying else play.result)
        if session.replaying:
            page.replay_bar.show_step(session.step, len(session.stops) - 1, over=play.game.over)
        self._share.setEnabled(bool(play.start.level))

    @cached_property
    def _help(self) -> HelpPage:
        return HelpPage(tr(self._session.spec.title), self._help_text)

    def _show_help(self) -> None:
        self._session.services.window.show_page(self._help)

    def _copy_code(self) -> None:
        game = self._session.game
        options = game.json_forms.write_shared(game.start.options)
        shared = Shared(game.start.game, game.start.level, options, game.title_of_copy)
        copy_code(shared, self._session.services)

    def _ask_for_result(self) -> None:
        play = self._session.play
        self._to_copy = (play.id, self.dailies.effort(play))
        if play.awaits_grade:
            message = tr("Grading your shots. Your result is copied in a moment…")
            self._session.services.notify(message, bad=False)
        else:
            self._copy_result(play)

    def _copy_result(self, play: Play[Any]) -> None:
        if self._to_copy and self._to_copy[0] == play.id and play.result:
            text = share_text(tr(self._session.spec.title), play, play.result, self._to_copy[1])
            self._to_copy = None
            self._session.services.copy(text, tr("Your result is copied."))
