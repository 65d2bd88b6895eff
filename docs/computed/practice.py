"""The practice page as it stands before any script has run."""
