import pytest

from snakeai.ui.app import App


@pytest.fixture
def app():
    with App() as app:
        yield app
