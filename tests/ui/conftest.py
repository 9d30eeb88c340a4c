import pytest

from snakeai.ui.app import App, WindowOptions


@pytest.fixture
def app():
    with App("test", WindowOptions()) as app:
        yield app
