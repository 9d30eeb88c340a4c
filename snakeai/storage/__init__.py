"""Users' files: tables, best scores, game records and maps."""
