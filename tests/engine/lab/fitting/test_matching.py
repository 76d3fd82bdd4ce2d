from itertools import product
from random import Random

from naqhara.engine.lab.corpora.readers import Person
from naqhara.engine.lab.fitting.matching import ask, fit_names, fit_words
from naqhara.engine.lab.harness.match_lists import ARABIC, LATIN, Habits, Population
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.matching.bearers import BearerCounts
from naqhara.engine.matching.matcher import Matcher
from naqhara.engine.matching.probability import MatchModel
from naqhara.engine.matching.words import WordEvidence

GIVEN = {"Khalid": "خالد", "Salem": "سالم", "Tarek": "طارق", "Samir": "سمير", "Nabil": "نبيل", "Majid": "ماجد"}
FAMILIES = {"Mansour": "منصور", "Haddad": "حداد", "Nasser": "ناصر", "Hammad": "حماد", "Nassar": "نصار"}


def test_a_model_that_is_fitted_on_one_list_tells_people_from_relatives_in_another():
    people = [
        Person(" ".join(part[1] for part in parts), " ".join(part[0] for part in parts), "en", "EG", 1, "")
        for parts in product(GIVEN.items(), GIVEN.items(), FAMILIES.items())
    ]
    population, chance = Population(people, ()), Random(0)
    habits = Habits((LATIN, ARABIC), relatives=0.5)
    seen, unseen = (population.trial(habits, chance.sample(population.chains, 60), 80, chance) for _ in range(2))
    evidence = WordEvidence(BearerCounts(shipped_lexicon()), "cpu")
    asked = [ask(seen, evidence)]
    model = MatchModel.from_table(fit_names(fit_words(asked, evidence), asked, evidence).to_table())

    queries, answers = zip(*unseen.present, *((query, None) for query in unseen.absent), strict=True)
    results = Matcher(unseen.names, device="cpu", model=model).match(queries)
    called = [found[0].text if found and found[0].score >= 0.5 else None for found in results]
    assert sum(one == other for one, other in zip(called, answers, strict=True)) >= 0.9 * len(queries)
