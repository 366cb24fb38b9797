"""The travellers and their bags, one under another."""

from functools import cache, partial

from PyQt5.QtWidgets import QWidget

from models.backpack.rules.level import Level
from views.backpack.art.scale import Scale
from views.backpack.board.block import Block
from views.backpack.board.drop_zone import BlockScroller
from views.backpack.board.pack_row import PackRow
from views.backpack.faces import describe, face_of
from views.backpack.scene import BackpackScene


class Party(BlockScroller):
    """A row for each pack of one level, and a block for each item. It scrolls if it has to."""

    def __init__(self, level: Level, parent: QWidget, *, playable: bool) -> None:
        """Build the rows and the blocks. Only those that are played with have object names."""
        super().__init__(QWidget(), parent)
        self._level = level
        self._face_of = cache(partial(face_of, level))
        self.rows = [PackRow(level, n, playable=playable) for n in range(len(level.travellers))]
        self.blocks = [
            Block(describe(thing), f"item_{item}" if playable else "")
            for item, thing in enumerate(level.items)
        ]
        for child in (*self.rows, *self.blocks):
            child.setParent(self.widget())
        for block in self.blocks:
            block.hide()

    def dress(self, scene: BackpackScene) -> None:
        """Tell each block what to show."""
        level = self._level
        for item, (block, pack) in enumerate(zip(self.blocks, scene.packing, strict=True)):
            face = self._face_of(item, pack, rates=scene.rates)
            carrier = "" if pack is None else level.travellers[pack].label
            block.show_state(face, scene.accents[item], carrier, live=scene.live)

    def show_packs(self, scene: BackpackScene, scale: Scale) -> None:
        """Lay out the rows, and the blocks in them."""
        height = scale.bag_pitch
        whole = scale.bag_pitch * len(self.rows)
        bar = self.verticalScrollBar().sizeHint().width() if whole > self.height() else 0
        self.widget().resize(self.width() - bar, whole)
        for number, (row, pack) in enumerate(zip(self.rows, scene.packs, strict=True)):
            row.setGeometry(0, number * height, self.width() - bar, height)
            row.show_pack(pack, self.blocks, scale)

    def discard(self) -> None:
        """Go for good, with the blocks wherever they lie."""
        for old in (*self.blocks, self):
            old.hide()
            old.setParent(None)  # type: ignore[call-overload]
            old.deleteLater()
