from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.console import tell
from snakeai.cli.outputs import check_outputs
from snakeai.cli.window import Window, open_window, window_options
from snakeai.errors import require_extra


@click.command()
@click.argument("games", type=options.FILE, metavar="GAMES.jsonl")
@click.option(
    "--game", type=options.COUNT, default=1, metavar="N", help="Start at this game, from 1."
)
@click.option("--gif", type=options.FILE, metavar="FILE", help="Write that game as a GIF instead.")
@options.speed
@options.ticks
@window_options
@options.force
def replay(
    games: Path, game: int, gif: Path | None, speed: int | None, window: Window, force: bool
) -> None:
    """Watch games that --record wrote down."""
    from snakeai.snake.replay import RecordFile

    if gif and window.screenshot:
        raise click.UsageError("--screenshot needs the window, so leave out --gif.")
    records = RecordFile(games)
    check_outputs(gif, window.screenshot, force=force, spare=[games])
    if gif:
        require_extra("PIL", "plot", "--gif")
        from snakeai.storage.files import write_bytes
        from snakeai.ui.board.picture import gif_of

        write_bytes(gif, gif_of(records.game(game), speed))
        tell(f"Saved {gif}.")
    else:
        from snakeai.live.playback import Playback

        open_window(Playback(records, game, speed, window.ticks), window)
