"""`forever-talisman scenario`."""

import json
from pathlib import Path

import pytest

from bot.cli import main
from bot.scenario import LONGEST_ERROR, LONGEST_LINE

LINES = Path(__file__).with_name("setups.jsonl").read_text(encoding="utf-8").splitlines()
FIRST = json.loads(LINES[0])


def play(capsys, text, encoding="utf-8"):
    Path("deals.jsonl").write_bytes(text.encode(encoding))
    status = main(["scenario", "deals.jsonl"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("line", LINES, ids=lambda line: json.loads(line)["name"])
def test_each_known_deal_gives_its_result(capsys, line):
    scenario = json.loads(line)
    expected = scenario.pop("expect")

    assert play(capsys, json.dumps(scenario)) == (0, [expected])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_are_read_as_editors_save_them(capsys, encoding):
    assert play(capsys, f"\r\n{LINES[0]}\r\n \r\n{LINES[0]}", encoding) == (0, [FIRST["expect"]] * 2)


@pytest.mark.parametrize("written", [float, str])
def test_dice_are_read_as_other_programs_write_them(capsys, written):
    scenario = FIRST | {"dice": [written(die) for die in FIRST["dice"]]}

    assert play(capsys, json.dumps(scenario)) == (0, [FIRST["expect"]])


def answering(**answers):
    return {"answers": FIRST["answers"] | {card.replace("_", "-"): answer for card, answer in answers.items()}}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dice": [3, 3, 1]}, "too few dice"),
        ({"dice": [7, 1]}, "dice.0"),
        ({"dice": [2, 1.5]}, "dice.1"),
        ({"dice": [2, True]}, "dice.1"),
        ({"owned": ["atlantis"]}, "owned: there is no “atlantis”"),
        ({"players": ["Ann"]}, "2 to 6 players"),
        ({"players": ["Ann", "Ann"]}, "same name"),
        ({"rulings": {"omen_chooser": "me"}}, "rulings.omen_chooser"),
        ({"answers": {}}, "answers.open-war: This answer is missing from the scenario"),
        (answering(deep_realms={"remove": ["ice-queen"]}), "exactly 3"),
        (answering(deep_realms={"remove": ["horrible-black-void", "ice-queen", "wanderlust"]}), "Void cannot be"),
        (answering(bloodbath={"include": True, "remove": ["ice-queen"]}), "cannot do both"),
        (answering(ending="ice-queen"), "answers.ending"),
        (answering(picks={"Bo": "amazon"}), "Bo must pick one of"),
        ({"name": "x" * LONGEST_LINE}, "at most 100,000 characters"),
    ],
)
def test_a_line_that_cannot_be_played_names_its_cause_and_the_next_is_still_played(capsys, change, cause):
    status, (refused, played) = play(capsys, f"{json.dumps(FIRST | change)}\n{LINES[0]}")

    assert cause in refused["error"]
    assert (status, played) == (1, FIRST["expect"])


@pytest.mark.parametrize("line", ["{", "[]", "null", "[" * 5000])
def test_a_line_that_is_no_scenario_is_an_error(capsys, line):
    status, (result,) = play(capsys, line)

    assert (status, list(result)) == (1, ["error"])


def test_a_line_is_blank_only_if_all_of_it_is(capsys):
    spaces = " " * (LONGEST_LINE + 1)

    status, results = play(capsys, f"{spaces}{LINES[0]}\n{spaces * 3}\n{LINES[0]}")

    assert (status, results) == (1, [{"error": "A scenario line has at most 100,000 characters."}, FIRST["expect"]])


@pytest.mark.parametrize(
    ("change", "start", "end"),
    [
        ({"dice": [0] * 29_000}, "dice.0: ", "; and 28,995 more"),
        ({"x" * 90_000: 1}, "xxx", "not permitted"),
        ({"owned": ["x" * 90_000]}, "owned: there is no", "xxx”."),
    ],
    ids=["many faults", "a long key", "a long id"],
)
def test_an_error_is_short_and_still_says_where_and_what(capsys, change, start, end):
    _, (result,) = play(capsys, json.dumps(FIRST | change))

    assert len(result["error"]) <= LONGEST_ERROR
    assert result["error"].startswith(start)
    assert result["error"].endswith(end)


def test_a_file_that_cannot_be_read_exits_with_2(capsys):
    assert main(["scenario", "missing.jsonl"]) == 2
    assert "missing.jsonl cannot be read: No such file" in capsys.readouterr().err
