"""The package's functions. Each imports what it needs, to keep the command's start short."""
