"""Users' files. Start at files.py, through which all of them are read and written.

- Tables: table_file is the format, tables finds them, and save_target and autosave keep them.
- Maps: maps finds them, map_text and legend read them, and drawings keeps them.
- What the window remembers: choices and best_scores, both in loose_json.
"""
