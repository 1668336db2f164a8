"""The commands that need no Discord."""

from pathlib import Path

from bot.cli import main


def test_run_without_a_token_says_how_to_get_one_and_points_to_the_demo(capsys):
    assert main(["run"]) == 1

    said = capsys.readouterr().err
    assert "Reset Token" in said
    assert "make demo" in said
    assert list(Path().iterdir()) == []


def test_the_doctor_checks_everything_and_says_how_to_mend_it(capsys):
    Path("forever.db").write_text("not a database at all")

    assert main(["doctor"]) == 1

    said = capsys.readouterr().out
    assert "ok       Data files: 17 boxes, 81 characters and 34 endings" in said
    assert "PROBLEM  Database: forever.db is corrupt" in said
    assert "Restore a backup" in said
    assert "PROBLEM  Token: There is no Discord token yet" in said


def test_the_demo_plays_a_whole_setup_and_some_rounds_by_itself(capsys):
    assert main(["demo", "--auto"]) == 0

    channel = capsys.readouterr().out
    assert channel.index("First turn") < channel.index("are revealed") < channel.index("Ready to play")
    assert "Round 2" in channel
