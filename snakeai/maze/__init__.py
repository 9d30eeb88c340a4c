"""The treasure maze: caves, rules and its world. It knows no learner."""
