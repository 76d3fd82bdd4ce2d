"""The papers' comparisons: recipes, their runs and the tables made from them."""
