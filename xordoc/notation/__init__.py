"""The same equations as other books write them: their names, shorthand and matrices."""
