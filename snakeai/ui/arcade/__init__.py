"""The screens for playing Snake alone and for racing."""
