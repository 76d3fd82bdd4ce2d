import json

import pytest

GOLD = "Hamid\tحامد\nSamir\tسمير\nHamid\tحميد\nOmar\tعمر\n"


@pytest.fixture
def write(tmp_path):
    def write_file(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return tmp_path / name

    return write_file


def jsonl(**names):
    lines = ({"name": name, "candidates": [{"text": text, "score": 0.1} for text in names[name]]} for name in names)
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


@pytest.fixture
def scores(cli):
    def run(*arguments):
        result = cli("evaluate", *arguments, "--format", "json")
        assert result.code == 0, result.err
        return json.loads(result.out)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_predictions_are_matched_by_name_and_a_missing_one_is_wrong(scores, write, encoding):
    predictions = write("p.jsonl", jsonl(SAMIR=["سامر", "سمير"], Extra=["س"], Hamid=["حميد", "حمد"]), encoding)
    found = scores(write("gold.tsv", GOLD, encoding), "--predictions", predictions)
    assert (found["names"], found["unanswered"]) == (3, 1)
    assert [found[key] for key in ("acc", "mrr", "map", "wer2")] == pytest.approx([1 / 3, 0.5, 0.25, 1 / 3])


def test_loose_scoring_ignores_hamza_and_final_letters(scores, write):
    arguments = write("gold.tsv", "Usama\tأسامة\n"), "--predictions", write("p.jsonl", jsonl(Usama=["اسامه"]))
    assert (scores(*arguments)["acc"], scores(*arguments, "--loose")["acc"]) == (0, 1)


def test_two_sets_of_predictions_are_compared_name_by_name(scores, write):
    ours = write("ours.jsonl", jsonl(Hamid=["حامد"], Samir=["سمير"], Omar=["عمر"]))
    theirs = write("theirs.jsonl", jsonl(Hamid=["حميد"], Samir=["سامر"], Omar=["عمر"]))
    found = scores(write("gold.tsv", GOLD), "--predictions", ours, "--against", theirs)
    assert found["acc_gain_low"] == 0 < found["acc_gain"] == pytest.approx(1 / 3)


def test_the_default_pipeline_is_what_transliterate_prints(scores, cli, write):
    gold = write("gold.tsv", "Mohammed Salem\tمحمد سالم\nKurtzwell\tكورتزويل\nFatima\tفاطمة\n")
    printed = cli("transliterate", write("names.txt", "Mohammed Salem\nKurtzwell\nFatima\n"), "--format", "jsonl").out
    assert scores(gold) == scores(gold, "--predictions", write("p.jsonl", printed))
    assert scores(gold)["acc"] >= 2 / 3


def test_arabic_names_are_scored_into_latin_letters_of_any_case(scores, write):
    assert scores(write("gold.tsv", "فاطمة\tfatima\nفاطمة\tFATMA\n"), "--system", "lookup")["top5"] == 1


def test_a_baseline_learns_any_alphabet_from_the_wikidata_format(scores, write):
    pairs = write("wd_train", "ivan\tи в а н\t3\nnina\tн и н а\t1\nanna\tа н н а\t2\n")
    assert scores(write("wd_test", "vanin\tв а н и н\t1\n"), "--system", "joint-ngram", "--train", pairs)["acc"] == 1


@pytest.mark.parametrize(
    ("predictions", "cause"),
    [
        ("Hamid\tحامد\n", "Line 1"),
        (jsonl(Hamid=["حامد"]) + '{"name": "Omar", "candidates": [3]}\n', "Line 2"),
        (jsonl(Nobody=["حامد"]), "none of"),
        ("", "none of"),
    ],
)
def test_bad_predictions_get_one_line(cli, write, predictions, cause):
    result = cli("evaluate", write("gold.tsv", GOLD), "--predictions", write("p.jsonl", predictions))
    assert (result.code, result.out, result.err.count("\n")) == (1, "", 1)
    assert cause in result.err


def test_another_alphabet_is_not_scored_as_if_it_were_arabic(cli, write):
    result = cli("evaluate", write("gold.tsv", "ivan\tиван\nnina\tнина\n"))
    assert (result.code, result.out) == (1, "")
    assert "--model" in result.err
