"""Problems: their keys, their files and checks, their notations and the bundled examples."""
