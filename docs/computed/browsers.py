"""The oldest browsers that show the formulas and run Python."""

chrome, firefox, safari = "109", "114", "16.4"
