"""The window and its screens. A screen draws what a game in live/ holds, and decides nothing.

Start at app.py, whose loop runs every screen, and then read one screen, such as snake/screen.py.
Screens are made of canvas.py's shapes, widgets.py and menu.py. home/navigation.py joins them up.
"""

import os
import sys

# pygame and SDL read these as they load.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method shows no list of candidates
if sys.platform == "win32":  # with no audio device, the usual driver takes 8 s to give up
    os.environ.setdefault("SDL_AUDIODRIVER", "directsound")

import pygame

from snakeai.errors import SnakeError

if not getattr(pygame, "IS_CE", False):
    raise SnakeError(
        "pygame has replaced pygame-ce, which snakeai needs. "
        "Run: pip uninstall -y pygame && pip install --force-reinstall pygame-ce"
    )
