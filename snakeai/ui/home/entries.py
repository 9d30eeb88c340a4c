"""All that the home screen offers. A new screen is a line here. The first is the large card."""

from collections.abc import Callable
from typing import NamedTuple

from snakeai.language import N_
from snakeai.live.home import Pastime
from snakeai.ui.home import pictures
from snakeai.ui.home.navigation import Navigation
from snakeai.ui.screen import Screen


class Group(NamedTuple):
    """A column, with room for three entries."""

    title: str
    note: str


class Entry(NamedTuple):
    group: Group
    title: str
    note: str
    picture: pictures.Painter
    leads_to: Callable[[Navigation], Pastime | Screen]


WATCH = Group(N_("Watch"), N_("See how a table learns."))
PLAY = Group(N_("Your turn"), N_("Take the keys yourself."))
CLASS = Group(N_("With a class"), N_("For teams and a projector."))

ENTRIES = [
    Entry(
        PLAY,
        N_("Design a snake"),
        N_("Choose what it senses, train it in seconds, see why it died, and make it better."),
        pictures.workshop,
        Navigation.workshop,
    ),
    Entry(
        WATCH,
        N_("Watch it learn"),
        N_("It knows nothing yet."),
        pictures.learning,
        lambda go: go.home.watch_learn(),
    ),
    Entry(
        WATCH,
        N_("Watch it invent the streets"),
        N_("From food and death alone."),
        pictures.streets,
        lambda go: go.home.watch_streets(),
    ),
    Entry(
        WATCH,
        N_("Watch the champion"),
        N_("It fills the whole board."),
        pictures.champion,
        lambda go: go.home.watch_champion(),
    ),
    Entry(
        PLAY,
        N_("Play"),
        N_("Beat your own best score."),
        pictures.playing,
        lambda go: go.home.play(),
    ),
    Entry(PLAY, N_("Race"), N_("Can you out-eat a Q-table?"), pictures.racing, Navigation.ladder),
    Entry(
        PLAY,
        N_("Treasure maze"),
        N_("Here you are the learner."),
        pictures.maze,
        lambda go: go.home.maze(),
    ),
    Entry(
        CLASS,
        N_("Maze contest"),
        N_("Which team learns fastest?"),
        pictures.contest,
        Navigation.contest,
    ),
    Entry(
        CLASS,
        N_("Tournament"),
        N_("Whose snake is the best?"),
        pictures.tournament,
        Navigation.tournament,
    ),
    Entry(
        CLASS,
        N_("Draw a cave or a level"),
        N_("Paint it, and try it at once."),
        pictures.drawing,
        Navigation.drawings,
    ),
]
