"""`.env` as people save it."""

from pathlib import Path

import pytest

from bot.settings import BadSettings, Settings, load_settings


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


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_windows_path_keeps_its_backslashes(quote):
    assert str(saved(rf"FOREVER_DATABASE={quote}C:\talisman\forever.db{quote}").database) == r"C:\talisman\forever.db"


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
    assert load_settings(Path(__file__).parents[1] / ".env.example") == Settings()
