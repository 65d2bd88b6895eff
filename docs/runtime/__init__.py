"""What packs Python for the browser, and starts it there."""
