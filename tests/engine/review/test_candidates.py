from naqhara.engine.review.candidates import candidates_for


def test_a_row_offers_the_other_reading_of_its_ambiguous_part_second(project):
    project.add("Name\nGary Michel Hamid\n", "more.csv")
    project.propose()
    first, second, *others = (each.text for each in candidates_for(project.rows()[0]))
    assert (first, second) == ("غاري ميشيل حامد", "غاري ميشيل حميد")
    assert "غاري ميشال حامد" in others
