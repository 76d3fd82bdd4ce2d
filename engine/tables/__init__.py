"""Reading and transliterating name lists, and exporting sheets and gold."""
