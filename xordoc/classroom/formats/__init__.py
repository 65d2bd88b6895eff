"""One reader for each kind of file that holds a table, and the writer of workbooks."""
