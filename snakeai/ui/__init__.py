"""The windows: loop, input, theme and widgets, and the screens built from them."""
