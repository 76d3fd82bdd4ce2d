"""The public corpora: fetching, reading and splitting them."""
