"""Training, scoring and comparing, with no window."""
