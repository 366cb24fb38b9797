import pytest
from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QColor, QImage

from assets import asset_folder
from models.backpack import generator, level_file, twisted_generator
from models.difficulty import Difficulty
from models.files.document import Document
from views.backpack.art.badges import APART_ICONS, SET_ICONS, TELLING_ICONS
from views.backpack.art.icon_words import ICON_WORDS
from views.backpack.art.item_icons import DEFAULT_ICON, icon_for, icons_by_word
from views.backpack.scene import Accent
from views.look.icons import draw_icon
from views.look.painting import painting


def test_every_icon_exists_and_draws_something(qapp):
    badges = {accent.icon for accent in Accent} - {""} | {*SET_ICONS, *APART_ICONS}
    badges |= set(TELLING_ICONS.values())
    keys = {f"numeric-{number}-box" for number in range(1, 7)}
    for icon in {DEFAULT_ICON, *icons_by_word().values(), *badges, *keys}:
        image = QImage(16, 16, QImage.Format_RGB32)
        image.fill(Qt.white)
        blank = image.copy()
        with painting(image) as painter:
            draw_icon(painter, icon, QRectF(image.rect()), QColor(Qt.black))
        assert image != blank, icon


def test_no_word_calls_for_two_icons():
    words = [word for line in ICON_WORDS.splitlines() for word in line.split()[1:]]
    assert len(words) == len(set(words))


@pytest.mark.parametrize(
    ("name", "like"),
    [
        ("Ring of Fire", "ring"),
        ("Fire Gem", "gem"),
        ("Book of Spells", "book"),
        ("Épée, gilded", "sword"),
        ("BATTERIES (AA)", "battery"),
        ("Matches", "match"),
        ("Kitchen knives", "knife"),
        ("Tent pegs x8", "peg"),
        ("Down sleeping bags", "quilt"),
        ("First-aid kit", "medical"),
        ("Longsword", "sword"),
        ("Raincoat", "coat"),
        ("Keyring and compass", "compass"),
        ("Guitar string", "rope"),
        ("Boots for the climb", "boot"),
    ],
)
def test_the_chief_noun_chooses_the_icon(name, like):
    assert icon_for(name) == icons_by_word()[like]


@pytest.mark.parametrize("name", ["", "42", "Monkey", "Rainbow", "背包"])
def test_a_name_with_no_known_noun_gets_the_default(name):
    assert icon_for(name) == DEFAULT_ICON


def test_campaign_and_generated_items_rarely_get_the_default():
    files = asset_folder("backpack").glob("*.csv")
    levels = [level_file.parse(Document.read(path)).level for path in files]
    levels += [generator.generate(Difficulty.EASY, seed) for seed in range(30)]
    levels += [twisted_generator.generate(Difficulty.MEDIUM, seed) for seed in range(30)]
    names = {item.name for level in levels for item in level.items}
    plain = {name for name in names if icon_for(name) == DEFAULT_ICON}
    assert len(names) > 200 and len(plain) <= len(names) // 50, plain
