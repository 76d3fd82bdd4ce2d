"""Word files, PDFs and page images as grids of text, by their text layer or by OCR."""
