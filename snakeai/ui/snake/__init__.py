"""The windows of Snake: the live game and replays."""
