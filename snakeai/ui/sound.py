"""Short sounds, made from sine waves."""

import contextlib
import functools

import numpy as np
import pygame

from snakeai.jit.record import Ints
from snakeai.ui.display import quietly

SAMPLE_RATE = 44_100
TUNES = {  # notes as (hertz, seconds)
    "eat": [(660, 0.04), (990, 0.07)],
    "lose": [(294, 0.09), (220, 0.09), (147, 0.22)],
    "win": [(523, 0.1), (659, 0.1), (784, 0.1), (1047, 0.35)],
    "record": [(784, 0.06), (988, 0.06), (1319, 0.16)],
    "count": [(440, 0.09)],
    "go": [(880, 0.2)],
    "bump": [(110, 0.1)],
    "step": [(196, 0.04)],
}


class Sounds:
    def __init__(self) -> None:
        self.muted = False
        self._sound = functools.cache(lambda name: pygame.Sound(buffer=wave(name).tobytes()))
        with contextlib.suppress(pygame.error), quietly():  # with no sound card, play on in silence
            pygame.mixer.init(SAMPLE_RATE, size=-16, channels=1, allowedchanges=0)

    def play(self, name: str) -> None:
        if not self.muted and pygame.mixer.get_init():
            self._sound(name).play()


def wave(name: str) -> Ints:
    notes = []
    for hertz, seconds in TUNES[name]:
        time = np.arange(int(seconds * SAMPLE_RATE)) / SAMPLE_RATE
        loudness = np.minimum(time / 0.004, 1 - time / seconds)  # no click at either end
        notes.append(
            loudness * (np.sin(2 * np.pi * hertz * time) + np.sin(4 * np.pi * hertz * time) / 4)
        )
    return (np.concatenate(notes) * 5000).astype(np.int16)
