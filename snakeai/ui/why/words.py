"""How a game ended, and why it was lost, in plain words."""

from snakeai.language import _, ngettext
from snakeai.learning.table import QTable
from snakeai.live.lost_game import LostGame
from snakeai.moves import STEPS
from snakeai.readable import as_prose, move_name
from snakeai.snake import rules
from snakeai.snake.board import Board
from snakeai.snake.scene import Scene
from snakeai.snake.why.losses import CRASHED, STARVED, Loss, is_hardly_practised


def loss_in_words(loss: Loss, by_player: bool = False) -> str:
    if loss.cause == STARVED:
        return _("Went round and round until it starved")
    if loss.cause == CRASHED:
        return _("Crashed, with a way out open") if loss.way_out else _("Crashed")
    ago = ngettext("{count} move ago", "{count} moves ago", loss.moves_ago)
    ago = ago.format(count=loss.moves_ago)
    if not loss.is_exact:
        ago = _("about {ago}").format(ago=ago)
    pattern = _("You trapped yourself {ago}") if by_player else _("Trapped itself {ago}")
    return pattern.format(ago=ago)


def way_out_in_words(loss: Loss) -> str:
    """The caption for what `draw_loss` shows."""
    if loss.cause == STARVED:
        return _("Every lap looks the same to it, so it makes the same moves.")
    sentences = [_("Going {move} lost the game.").format(move=move_name(loss.played))]
    if loss.way_out:
        sentences.append(_("The blue line was a way out."))
        if loss.way_out[-1] in loss.scene.body:
            sentences.append(_("It crosses the tail, which will have moved on by then."))
    return as_prose(sentences)


def excuse_in_words(table: QTable, state: int, explored: bool = False) -> str:
    """Why it made the losing move, if its senses are not to blame. Otherwise nothing."""
    if explored:
        return _("It was exploring: chance picked that move.")
    if is_hardly_practised(table, state):
        return _("It had hardly practised that state, so it was guessing.")
    return ""


def ending_in_words(board: Board, scene: Scene, by_player: bool = False) -> str:
    (dx, dy), (y, x) = STEPS[scene.heading], divmod(int(scene.body[0]), board.width)
    is_rock = board.wrap or (0 <= x + dx < board.width and 0 <= y + dy < board.height)
    return {
        rules.WON: _("Board full in {moves:,} moves!").format(moves=scene.moves),
        rules.HIT_WALL: _("Hit a rock") if is_rock else _("Hit the wall"),
        rules.HIT_BODY: _("Ran into yourself") if by_player else _("Ran into itself"),
        rules.STARVED: _("Starved: too long without food"),
    }[scene.ending]


def cause_in_words(lost: LostGame) -> str:
    """What it hit, unless the game turns out to have been lost before that."""
    if (loss := lost.loss) and loss.cause != CRASHED:
        return loss_in_words(loss, lost.game.by_player)
    return ending_in_words(lost.board, lost.scene, lost.game.by_player)
