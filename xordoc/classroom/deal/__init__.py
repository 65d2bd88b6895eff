"""Setting a quiz: its problems, its cells, its statements and its folder."""
