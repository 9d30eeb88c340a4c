"""Compiles one variant into the cache, for the process that started this one."""

import pickle
import sys

from snakeai.jit.compiler import machine_code

machine_code(pickle.load(sys.stdin.buffer))
