"""Reading the cells of text files and workbooks."""
