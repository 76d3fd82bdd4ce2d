from naqhara.engine.review.candidates import candidates_for, mended, starting_with


def test_a_row_offers_the_other_reading_of_its_ambiguous_part_second(project):
    project.add("Name\nGary Michel Hamid\n", "more.csv")
    project.propose()
    first, second, *others = (each.text for each in candidates_for(project.rows()[0]))
    assert (first, second) == ("غاري ميشيل حامد", "غاري ميشيل حميد")
    assert "غاري ميشال حامد" in others


def test_a_lone_word_mends_the_part_that_is_most_like_it(project):
    project.add("Name\nGary Michel Hamid\n", "more.csv")
    project.propose()
    row = project.rows()[0]
    assert "غاري ميشيل حميد" in [each.text for each in starting_with(row, "حمي")]
    assert mended(row, "ميصيل") == starting_with(row, "ميصيل")[-1].text == "غاري ميصيل حامد"
    assert [mended(row, typed) for typed in ("غار", "حامد", "زينب", "غاري ميصيل", "")] == [""] * 5
