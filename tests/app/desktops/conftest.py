import pytest

from tests.app.desktops.desk import Desk


@pytest.fixture
def desk(qtbot, home):
    with Desk(qtbot, home) as desk:
        yield desk
