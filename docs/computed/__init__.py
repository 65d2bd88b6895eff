"""What the pages show, computed once for both languages. A page names its module."""
