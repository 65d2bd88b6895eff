"""Many epochs at speed: the equations compiled, and the runs that use them."""
