"""Snake learning as people watch. Start at `LiveGame.update` in game.py.

    LiveGame      says when a move is due, and takes the viewer's controls
    Reel          makes one watched move, and keeps a `Moment` of it for the screen
    FastForward   makes the moves that nobody watches
    OpenTable, OpenTables   a table with its scores and its file; all the tables of one window
    Steering      a player's taking over and handing back
    Scorekeeper   whose game it is, for the chart and the best scores
    School        a preset's course of practice and exams, slowed down

`Playback` stands apart: it shows games that were recorded.
"""
