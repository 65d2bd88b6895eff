"""Numbers, symbols, formulas and tables, as plain text, LaTeX or MathML."""
