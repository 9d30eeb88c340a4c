"""Users' own senses, rewards and bots.

loader.py loads them, callbacks.py and bot.py call them, and states.py gives their states rows.
"""
