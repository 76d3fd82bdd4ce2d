"""The word lists of `data/mining`, as sets of search keys."""

from naqhara.engine.resources import data_table
from naqhara.engine.text.keys import search_key


def _words(file: str, name: str) -> frozenset[str]:
    return frozenset(map(search_key, data_table(f"mining/{file}.toml")[name].split()))


NAMED_TITLES = _words("latin-cues", "named_titles")
TITLES = _words("latin-cues", "titles")
ROLES = _words("latin-cues", "roles")
SALUTATIONS = _words("latin-cues", "salutations")
VERBS = _words("latin-cues", "verbs")
PRONOUNS = _words("latin-cues", "pronouns")
REPORTING = _words("latin-cues", "reporting")
LOCATIVES = _words("latin-cues", "locatives")
ARTICLES = _words("latin-cues", "articles")
HEADS = _words("latin-cues", "heads")
NAMED_HEADS = _words("latin-cues", "named_heads")
OPENERS = _words("latin-cues", "openers")
CONTAINERS = _words("latin-cues", "containers")
KINDS = _words("latin-cues", "kinds")
PERSON_ENDINGS = tuple(_words("latin-cues", "person_endings"))
OTHER_ENDINGS = tuple(_words("latin-cues", "other_endings"))
PARTICLES = _words("latin-cues", "particles")
FUNCTION_WORDS = _words("latin-cues", "function_words")

PLACES = _words("other-names", "places")
NAMESAKES = _words("other-names", "namesakes")
OTHER_NAMES = PLACES | _words("other-names", "organisations") | _words("other-names", "peoples")
EVERYDAY_WORDS = _words("other-names", "words") | HEADS | ROLES | TITLES

ARABIC_BARE_ROLES = _words("arabic-cues", "roles")
ARABIC_TITLES = _words("arabic-cues", "titles") | {
    f"ال{role}{ending}" for role in ARABIC_BARE_ROLES for ending in ("", "ه")
}
ARABIC_VERBS = frozenset(
    form for verb in _words("arabic-cues", "verbs") for form in (verb, f"{verb}ت", f"ي{verb}", f"ت{verb}")
)
ARABIC_HEADS = _words("arabic-cues", "heads")
ARABIC_LOCATIVES = _words("arabic-cues", "locatives")
ARABIC_FUNCTION_WORDS = frozenset(data_table("mining/arabic-cues.toml")["function_words"].split())
"""As they are written, since على is not علي."""
