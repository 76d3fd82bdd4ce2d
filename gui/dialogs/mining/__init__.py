"""Mining past translations, and reviewing what was found."""
