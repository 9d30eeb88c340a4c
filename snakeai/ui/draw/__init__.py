"""Drawing caves and levels, and picking one."""
