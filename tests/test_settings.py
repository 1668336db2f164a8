"""`.env` as people save it."""

import os
from pathlib import Path

import pytest

from bot.cli import main
from bot.settings import BadSettings, Settings, load_settings
from bot.settings.env_file import save_token
from bot.settings.folders import remember_token_file, token_file
from tests.hosting.servers import closed_port


def saved(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "DISCORD_TOKEN=abc.def",
        "DISCORD_TOKEN=abc.def\r\nFOREVER_DATABASE=\r\n",
        "# mine\nexport DISCORD_TOKEN = 'abc.def' ",
        'DISCORD_TOKEN="Bot abc.def"  # from the portal',
        "discord_token=Bot abc.def",
        "DISCORD_TOKEN=“abc.def”",
    ],
)
def test_the_token_is_read_however_it_was_saved(text, encoding):
    settings = saved(text, encoding)

    assert settings.discord_token.get_secret_value() == "abc.def"
    assert settings.database == Path("forever.db")
    assert "abc.def" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("", 0.8),
        ("FOREVER_DOUBLE_TAP=0", 0),
        ("FOREVER_DOUBLE_TAP='0,5'", 0.5),
        ("FOREVER_DISCORD_URL=http://127.0.0.1:1", 0.8),
        ("FOREVER_DISCORD_URL=http://127.0.0.1:1\nFOREVER_DOUBLE_TAP=1", 1),
    ],
)
def test_double_taps_are_guarded_unless_that_is_turned_off(text, seconds):
    assert saved(text).double_tap == seconds


def test_bare_settings_guard_double_taps_too(monkeypatch):
    assert (Settings().double_tap, Settings(double_tap=0).double_tap) == (0.8, 0)
    monkeypatch.setenv("FOREVER_DOUBLE_TAP", "0.6")
    assert Settings().double_tap == load_settings().double_tap == 0.6


@pytest.mark.parametrize("value", ["800", "-1", "nan", "soon"])
def test_a_double_tap_that_is_not_a_few_seconds_is_refused(value):
    with pytest.raises(BadSettings, match="double_tap: it must be a number of seconds from 0 to 5"):
        saved(f"FOREVER_DOUBLE_TAP={value}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\talisman\forever.db", r"\\nas\Zoë's games, new\forever.db"])
def test_a_windows_path_keeps_its_backslashes(path, quote, encoding):
    assert str(saved(f"FOREVER_DATABASE={quote}{path}{quote}\r\n", encoding).database) == path


def test_the_environment_wins(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "outer")

    assert saved("DISCORD_TOKEN=inner").discord_token.get_secret_value() == "outer"


@pytest.mark.parametrize(
    ("text", "cause"), [("DISCORD_TOKEN=half secret", "one word"), ("FOREVER_DISCORD_URL=secret", "http://")]
)
def test_a_wrong_setting_is_named_without_its_value(text, cause):
    with pytest.raises(BadSettings, match=cause) as refusal:
        saved(text)
    assert "secret" not in str(refusal.value)


def test_the_example_file_is_a_valid_start():
    assert saved((Path(__file__).parents[1] / ".env.example").read_text()) == Settings()


@pytest.mark.parametrize("command", [["run"], ["doctor"], ["backup", "copy.db"]], ids=lambda words: words[0])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("FOREVER_DATABASE=~nobody-of-this-name/f.db", "no such home folder"),
        (f"FOREVER_DATABASE={'n' * 300}.db", "too long"),
        (f"FOREVER_DATABASE={'n' * 300}/f.db", "too long"),
        ("FOREVER_DATABASE=f\0.db", "a file's name cannot have"),
        ("FOREVER_DATABASE=${HOME}/f.db", "does not fill in variables"),
        ("FOREVER_DATABASE=games#2/f.db", "Put the path in quotes"),
        ('FOREVER_DATABASE="games.db', "line 3 cannot be read. Write FOREVER_DATABASE=value"),
        ("FOREVER_DATABASE: games.db", "line 3 cannot be read"),
        ("FOREVER_DATABASE=a.db\nFOREVER_DATABASE=b.db", "line 4 cannot be read"),
        ("[bot]\nFOREVER_DATABASE=a.db", "delete the line [bot]"),
        ("FOREVER_DISCORD_URL=http://[", "must be an address"),
    ],
    ids=lambda text: text[:24],
)
def test_a_setting_that_cannot_work_is_named(capsys, monkeypatch, command, line, cause):
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)
    address = "" if "_URL" in line else f"FOREVER_DISCORD_URL=http://127.0.0.1:{closed_port()}"
    Path(".env").write_text(f"DISCORD_TOKEN=abc.def\n{address}\n{line}")

    assert main(command) == 1

    assert cause in "".join(capsys.readouterr())


def test_other_programs_lines_are_ignored():
    settings = saved('A=1\nA=${A}\nnot a setting\nFOREVER_DATABASE="games#2.db"  # mine')

    assert settings.database == Path("games#2.db")


def in_folder(name, files=None):
    """Starts from that folder. Gives the token, and the database's place."""
    folder = Path(os.environ["XDG_DATA_HOME"], name)
    folder.mkdir(exist_ok=True)
    for file, text in (files or {}).items():
        (folder / file).write_text(text)
    os.chdir(folder)
    settings = load_settings()
    place = settings.database.absolute().relative_to(folder.parent).as_posix()
    return settings.discord_token and settings.discord_token.get_secret_value(), place


@pytest.mark.parametrize(
    ("files", "found"),
    [
        ({}, ("saved", "forever-talisman/forever.db")),
        ({".env": "DISCORD_TOKEN=\nEDITOR=vi"}, ("saved", "forever-talisman/forever.db")),
        ({"forever.db": "a backup"}, ("saved", "forever-talisman/forever.db")),
        ({".env": "DISCORD_TOKEN=own"}, ("own", "club/forever.db")),
        ({".env.txt": "DISCORD_TOKEN=own"}, ("own", "club/forever.db")),
        ({".env.txt": "DISCORD_TOKEN=own", ".env": "DISCORD_TOKEN=\nFOREVER_DATABASE=a.db"}, ("own", "club/a.db")),
        (
            {".env.txt": "DISCORD_TOKEN=old\nFOREVER_DATABASE=a.db", ".env": "DISCORD_TOKEN=own"},
            ("own", "club/forever.db"),
        ),
        ({".env": "FOREVER_DISCORD_URL=http://127.0.0.1"}, (None, "club/forever.db")),
    ],
)
def test_a_folders_own_settings_come_before_the_saved_ones(files, found):
    save_token("saved", token_file())

    assert in_folder("club", files) == found
    assert (Settings().discord_token, Settings().database) == (None, Path("forever.db"))


def test_a_token_in_the_environment_keeps_the_games_in_the_current_folder(monkeypatch):
    save_token("saved", token_file())
    monkeypatch.setenv("DISCORD_TOKEN", "outer")

    assert in_folder("club") == ("outer", "club/forever.db")


def test_a_folder_that_the_bot_ran_in_is_found_from_any_other():
    in_folder("club", {".env": "DISCORD_TOKEN=own\nFOREVER_DATABASE=games/a.db"})
    remember_token_file(token_file())

    assert in_folder("desktop") == ("own", "club/games/a.db")


def test_saving_a_new_token_keeps_the_other_lines():
    saved("# mine\r\ndiscord_token=old\r\nFOREVER_DATABASE=a.db", "utf-16")

    save_token("new", token_file())

    assert Path(".env").read_text() == "DISCORD_TOKEN=new\n# mine\nFOREVER_DATABASE=a.db"
