"""Users' files. Start at files.py, through which all of them are read and written.

- Tables: table_file is the format, tables finds them, and save_target and autosave keep them.
- Maps: maps finds and keeps them, and map_text reads them.
- The last choices and the best scores: remembered.
"""
