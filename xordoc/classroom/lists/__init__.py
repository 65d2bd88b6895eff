"""Who is in a class: students, and the lists and columns that name them."""
