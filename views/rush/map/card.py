"""A map on its panel, over a strip for a caption and the zoom buttons."""

from collections.abc import Callable
from functools import partial

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPaintEvent

from models.words import tr
from views.look.painting import draw_panel, painting
from views.pages.page import Screen
from views.rush.art.legend import ARROW_KEYS
from views.rush.art.palette import paint
from views.rush.map.view import MapView
from views.rush.map.viewfinder import Viewfinder
from views.widgets.boxes import Box, Card, Weighted, column, row
from views.widgets.buttons import Button


class MapCard(Card):
    """A map on its lawn."""

    def __init__(self, view: MapView, *caption: Weighted) -> None:
        super().__init__(layout := column((view, 1), gap=0.2, pad=0.25))
        if caption:
            layout.add(row(*caption, zoom_buttons(view), gap=0.4, pad=0.3))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_panel(painter, QRectF(self.rect()), paint("lawn"))


def zoom_buttons(view: MapView) -> Box:
    """They show only on a map that needs them, and are named after it, as a page may have two."""
    fit = Button(tr("Zoom to fit"), name=f"{view.objectName()}_fit")
    fit.activated.connect(view.finder.fit)
    fit.hide()

    def offer_fit(words: str) -> None:
        fit.relabel(words)
        fit.setVisible(bool(words))

    view.finder.fit_offered.connect(offer_fit)
    buttons = row(fit, gap=0.4)
    for icon, name, spoken, action in (
        ("magnify-minus-outline", "zoom_out", tr("Zoom out (−)"), partial(view.finder.zoom, -1)),
        ("magnify-plus-outline", "zoom_in", tr("Zoom in (+)"), partial(view.finder.zoom, 1)),
    ):
        button = Button(icon=icon, name=f"{view.objectName()}_{name}", spoken=spoken)
        button.setToolTip(spoken)
        button.activated.connect(action)
        buttons.add(button)
        button.hide()
        view.finder.crowded.connect(button.setVisible)
    return buttons


def bind_map_keys(page: Screen, *views: MapView) -> None:
    """Let the keyboard zoom and pan a page's maps, whichever control has the focus."""

    def on_each(action: Callable[[Viewfinder], None]) -> None:
        for view in views:
            action(view.finder)

    actions: dict[str, Callable[[Viewfinder], None]] = {
        "+": partial(Viewfinder.zoom, steps=1),
        "=": partial(Viewfinder.zoom, steps=1),
        "-": partial(Viewfinder.zoom, steps=-1),
        "0": Viewfinder.fit,
        **{
            f"Shift+{word}": partial(Viewfinder.pan, direction=way)
            for way, word in ARROW_KEYS.items()
        },
    }
    for key, action in actions.items():
        page.on_keys(partial(on_each, action), key)
