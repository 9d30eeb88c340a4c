"""Games against the clock, as the screens show them. Nothing here draws.

Start at clock.py, which paces them all. home.py makes each game that the home screen offers.
"""
