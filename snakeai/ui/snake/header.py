"""The top line of the main screen: who is playing, and the figures that matter just now."""

from pygame import FRect

from snakeai import readable
from snakeai.language import _, ngettext, pgettext
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.rules import WON
from snakeai.storage.best_scores import PLAYER
from snakeai.ui import chrome
from snakeai.ui.canvas import Canvas


def draw_header(canvas: Canvas, live: LiveGame) -> FRect:
    alert = live.clock.paused or live.driver == PLAYER
    identity = live.learner.identity
    title = identity.name if identity and identity.name else _("Snake AI")
    return chrome.draw_header(canvas, title, _status(live), _figures(live), alert)


def _status(live: LiveGame) -> str:
    is_bot = live.learner.bot is not None
    who = _("BOT") if is_bot else _("TURBO") if live.clock.turbo else _("AUTOPILOT")
    if live.driver == PLAYER:
        who = _("YOU")
    if live.recent.is_reviewing:
        return _("PAUSED · THE LOST GAME")
    if live.recent.steps_back:
        back = _("PAUSED · {count} BACK").format(count=live.recent.steps_back)
        return f"{who} · {back}" if is_bot else back
    doing = _doing(live)
    return f"{who} · {doing}" if doing else who


def _doing(live: LiveGame) -> str:
    if live.clock.paused and live.driver != PLAYER:
        return _("PAUSED")
    if live.waits_for_compiler or (live.course and live.course.practice.is_compiling):
        return _("COMPILING")
    if live.course:
        return _("EXAM") if live.course.training.exam else _("PRACTICE")
    if live.learner.bot:
        return _("TURBO") if live.clock.turbo else ""
    return _("LEARNING") if live.run.policy.learning else _("NOT LEARNING")


def _figures(live: LiveGame) -> list[tuple[str, str]]:
    scene, tally = live.shown.scene, live.open_table.tally
    if course := live.course:
        pace = readable.count(live.rate if live.clock.turbo else course.pace)
        games = _games(course.practice.tally.games)
        return [games, (pace if course.is_practising else "–", _("moves/s"))]
    score = (str(scene.score), _("score"))
    best = (str(live.scorekeeper.best_of(live.open_table)), pgettext("score", "best"))
    games = _games(tally.games)
    won = int(tally.endings[WON])
    wins = (readable.count(won), ngettext("win", "wins", won))
    speed = (
        readable.count(live.rate if live.clock.turbo else live.clock.speed),
        _("moves/s"),
    )
    if live.driver == PLAYER:
        return [score, (str(live.best_scores.best[live.scorekeeper.player]), _("your best")), speed]
    if live.clock.turbo:
        return [best, games, wins, speed]
    if live.is_champion:
        return [score, (f"{100 * len(scene.body) // live.board.floor}%", _("full")), wins, speed]
    return [score, best, games, speed]


def _games(finished: int) -> tuple[str, str]:
    return readable.count(finished), ngettext("game", "games", finished)
