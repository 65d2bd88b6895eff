"""The package's functions. Each has one import of its own, so that `import xordoc` is quick."""
