import pytest
from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QImage, QPainter

from views.backpack.art import block
from views.backpack.art.scale import Scale
from views.look.painting import painting


@pytest.fixture
def words_on(player, monkeypatch):
    def words(face, width):
        written, image = [], QImage(300, 100, QImage.Format_ARGB32)
        monkeypatch.setattr(block, "draw_text", lambda _, line, text, *more: written.append(text))
        painter = QPainter(image)
        block.draw_block(painter, QRectF(0, 10, width, 70), face, Scale(width / face.kg, 70, 15))
        painter.end()
        return written

    return words


@pytest.mark.parametrize("height", [27, 33, 40, 50, 62])
def test_a_block_of_any_size_shows_its_name_or_its_icon(player, monkeypatch, height):
    face = block.BlockFace(2, 2, "cheese", "170", "Cheese", "2 kg", required=True)
    for width in range(22, 200, 3):
        shown = []
        for part, at in (("draw_text", 2), ("draw_icon", 1)):
            monkeypatch.setattr(block, part, lambda *args, at=at, to=shown: to.append(args[at]))
        with painting(QImage(300, 100, QImage.Format_ARGB32)) as painter:
            block.draw_block(
                painter, QRectF(0, 10, width, height), face, Scale(width / 2, height, 12)
            )
        assert "cheese" in " ".join(shown).lower(), width


def test_a_block_that_shows_its_name_keeps_it_when_its_value_is_doubled(words_on):
    face = block.BlockFace(2, 0, "cheese", "17", "Cheese", "2 kg")
    named = [width for width in range(40, 200, 5) if "Cheese" in " ".join(words_on(face, width))]
    assert 100 in named
    for width in named:
        doubled = " ".join(words_on(face._replace(aside="×2"), width))
        assert "Cheese" in doubled and "×2" in doubled
