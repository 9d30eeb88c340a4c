"""The workshop: design a snake, train it, see why it fails, and do better."""
