"""Gymnasium environments: snakeai/Snake-v0 and snakeai/Maze-v0. docs/python.md describes them."""

import gymnasium

gymnasium.register(
    "snakeai/Snake-v0",
    entry_point="snakeai.gym.snake:SnakeEnv",
    vector_entry_point="snakeai.gym.snake:SnakeVectorEnv",
)
gymnasium.register("snakeai/Maze-v0", entry_point="snakeai.gym.maze:MazeEnv")
