"""The commands that need no Discord."""

from importlib.metadata import version
from pathlib import Path

from bot.cli import main


def test_run_without_a_token_says_how_to_get_one_and_points_to_the_demo(capsys):
    assert main(["run"]) == 1

    said = capsys.readouterr().err
    assert "Reset Token" in said
    assert "make demo" in said
    assert list(Path().iterdir()) == []


def test_the_doctor_checks_everything_and_says_how_to_mend_it(capsys, monkeypatch):
    monkeypatch.setenv("FOREVER_DATABASE", "forever.db")
    Path("forever.db").write_text("not a database at all")

    assert main(["doctor"]) == 1

    said = capsys.readouterr().out
    assert said.startswith(f"This is Forever Talisman {version('forever-talisman')}.")
    assert "ok       Data files: 17 boxes, 81 characters and 34 endings" in said
    assert "PROBLEM  Database: forever.db is corrupt" in said
    assert "Restore a backup" in said
    assert "PROBLEM  Token: There is no Discord token yet" in said


def test_the_demo_says_how_to_add_it_with_the_tool_that_the_manual_recommends(capsys, monkeypatch):
    monkeypatch.setattr("bot.cli.find_spec", lambda _: None)
    manual = (Path(__file__).parents[1] / "docs" / "hosting.md").read_text(encoding="utf-8")
    install = next(line for line in manual.splitlines() if line.startswith("uv tool install"))

    assert main(["demo"]) == 1

    assert install in capsys.readouterr().err


def test_the_demo_plays_a_whole_setup_and_some_rounds_by_itself(capsys):
    assert main(["demo", "--auto"]) == 0

    channel = capsys.readouterr().out
    assert channel.index("First turn") < channel.index("are revealed") < channel.index("Ready to play")
    assert "Round 2" in channel
