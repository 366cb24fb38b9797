"""Keeps the home cards true to the store."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from controllers.game_spec import GameSpec
from controllers.services import Services
from models.play import daily
from models.play.campaign import Campaign
from models.words import tr
from views.pages.home import GameCard, HomePage, Standing


class HomeController:
    """Builds a card for each game, and brings them up to date whenever the page is shown."""

    def __init__(self, specs: Sequence[GameSpec[Any]], services: Services) -> None:
        self._services = services
        self._store = services.store
        self.cards = {
            spec: GameCard(spec.name, tr(spec.title), tr(spec.tagline), spec.entrances, cover)
            for spec in specs
            if (cover := spec.paint_cover)
        }
        self._campaigns = {spec: Campaign(spec.campaign) for spec in self.cards if spec.campaign}
        self.page = HomePage(list(self.cards.values()))
        self.page.entered.connect(self._refresh)
        window = services.window
        for spec, card in self.cards.items():
            offer = card.more.offer
            for key, words in spec.menu_entrances:
                offer(tr(words), f"{spec.name}_{key}", partial(card.chosen.emit, key))
            calendar = partial(window.calendar_wanted.emit, spec.name)
            offer(tr("Calendar of daily games"), f"calendar_{spec.name}", calendar)
            card.offer_set_aside(partial(self._set_aside, spec))
            card.more.choices.addSeparator()
            offer(tr("Play a level from a file…"), "open_file", window.open_wanted.emit)
            if spec.campaign:
                offer(tr("Play a folder of level files…"), "open_folder", window.folder_wanted.emit)
            offer(tr("Paste a friend's code"), "paste_code", self.page.paste_wanted.emit)

    def _refresh(self) -> None:
        for spec, card in self.cards.items():
            card.show_standing(self._standing(spec))

    def _set_aside(self, spec: GameSpec[Any]) -> None:
        if entry := self._store.to_continue(spec.name):
            self._store.take_off_continue(entry)
            self.cards[spec].play.setFocus()
            self._refresh()
            message = tr("“{title}” is put away. You can find it in History.", title=entry.title)
            self._services.notify(message, bad=False)

    def _standing(self, spec: GameSpec[Any]) -> Standing:
        awards = self._store.stars(*spec.dailies.games)
        today = self._services.today()
        unfinished = self._store.to_continue(spec.name)
        lines = (unfinished.title, unfinished.progress) if unfinished else self._next(spec, awards)
        return Standing(
            *lines,
            can_continue=bool(unfinished),
            streak=daily.streak_in_words(daily.streak(awards, today)),
            kept=daily.kept(awards, today),
        )

    def _next(self, spec: GameSpec[Any], stars: Mapping[str, int]) -> tuple[str, str]:
        """Two lines for a game with nothing to continue: what Play begins, and how it has gone."""
        if campaign := self._campaigns.get(spec):
            level = campaign.first_unwon(stars)
            tally = campaign.tally(stars) if level is not campaign.levels[0] else ""
            return level.title if level else tr("You have won every level"), tally
        finished = self._store.entries(game=spec.name, over=True, limit=1)
        last = tr("Last game: {summary}", summary=finished[0].summary) if finished else ""
        return tr("A new game"), last
