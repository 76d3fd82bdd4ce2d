"""The matching methods, and the threshold from which each calls two names the same. Light to import."""

MODEL = "model"

THRESHOLDS = {
    MODEL: 0.5,
    "classes": 0.88,
    "arbabi": 0.75,
    "soundex": 0.9,
    "editex": 0.7,
    "jaro": 0.8,
    "levenshtein": 0.6,
}
"""Near the best F-scores on dev queries."""
