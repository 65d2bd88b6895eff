"""The network's diagram. `views` says what it shows, and `drawing` turns that into shapes."""
