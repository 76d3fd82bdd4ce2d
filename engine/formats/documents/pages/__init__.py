"""The pages of PDFs and scans: their text layers, tables and columns."""
