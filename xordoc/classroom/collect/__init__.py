"""Reading what a class handed in, and finding whose each hand-in is."""
