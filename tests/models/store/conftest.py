import pytest

from models.store.store import Store
from tests.models.counting import Counting


class Watched(Store):
    """A store that keeps all its notices."""

    told = ()

    @property
    def notices(self):
        self.told = [*self.told, *self.poll().notices]
        return self.told


@pytest.fixture
def opened(home):
    """Opens the store as one more copy of Recess would."""
    stores = []

    def open_store(folder=home, **options):
        store = Watched(folder, game_named=lambda _: Counting, **options)
        store.flush()
        stores.append(store)
        return store

    yield open_store
    for store in stores:
        store.close()
