import pytest

from models.store.store import Store
from tests.models.counting import Counting


@pytest.fixture
def opened(home):
    """Opens the store as one more copy of Recess would."""
    stores = []

    def open_store(folder=home, **options):
        store = Store(folder, game_named=lambda _: Counting, **options)
        store.notices = []
        store.on_notice = store.notices.append
        stores.append(store)
        return store

    yield open_store
    for store in stores:
        store.close()
