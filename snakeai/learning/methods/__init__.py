"""The learning methods. To add one, write a file like q_learning.py and list it here."""

from snakeai.learning.methods.base import Method
from snakeai.learning.methods.dyna_q import DynaQ
from snakeai.learning.methods.q_lambda import QLambda
from snakeai.learning.methods.q_learning import QLearning
from snakeai.learning.methods.sarsa import Sarsa

METHODS: dict[str, type[Method]] = {
    method.name: method for method in (QLearning, Sarsa, QLambda, DynaQ)
}
