"""Games against the clock, as the screens show them. Nothing here draws."""
