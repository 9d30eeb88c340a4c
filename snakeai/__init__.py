"""Snake with a Q-learning autopilot."""
