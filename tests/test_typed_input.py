"""Whatever is typed, each of our parsers outside play gives a value or a refusal, and reads no more than it needs."""

import io
import json
from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

import bot.app  # noqa: F401 (Importing the handlers registers every action.)
from bot.catalogue.load import catalogue
from bot.lookup import search
from bot.render.actions.action import ACTIONS, parse
from bot.rules import blanks, names, own_cards
from bot.rules.refusal import Refusal
from bot.scenario import play_file
from bot.settings import BadSettings, load_settings
from tests.deals import CARDS

AWKWARD = ("ﷺ", "🐉", "\u202e", "\u200d", "\u3164", "\0", "İ", "ß", "½", "٣", "²", "9" * 30, *"\"'()*:;,=/-. \n")
SCENARIO = json.loads(Path(__file__).with_name("setups.jsonl").read_text(encoding="utf-8").splitlines()[0])


def texts(*words, most=12):
    """Words that the parser knows, among characters that trip parsers up."""
    pieces = st.sampled_from(words) | st.sampled_from(AWKWARD) | st.text(max_size=3)
    return st.lists(pieces, max_size=most).map("".join)


@given(texts("troll", "the ", "ice queen", " (character)", "armour"))
def test_a_name_finds_a_card_or_is_refused(typed):
    every = own_cards.every_card(CARDS)
    with suppress(Refusal):
        assert names.find(typed, every, "card") in every


def test_a_long_name_is_read_once_and_only_its_start(monkeypatch):
    fold, read = names.fold, []
    monkeypatch.setattr(names, "fold", lambda text: read.append(text) or fold(text))

    for match in (names.named, names.suggest):
        assert match("ﷺ" * 6000, own_cards.every_card(CARDS)) == []

    assert sum(text.count("ﷺ") for text in read) <= 300


@given(texts("fate ", "black night ", "rule:turn", " AND ", "NEAR(", "how do i "), texts("Baker", "fate "))
def test_the_look_up_answers_or_refuses_with_any_card_of_a_servers_own(typed, name):
    cards = CARDS
    with suppress(Refusal):
        cards = own_cards.with_own(CARDS, [own_cards.add_character(CARDS, 1, {"name": name, "abilities": name})])

    assert all(search.entry_at(entry.key, cards) == entry for entry in search.suggestions(typed, cards)[:3])
    with suppress(Refusal):
        assert any(search.look_up(typed, cards))


@given(texts("Life", "strength", "Start", "alignment", "good", "abilities", ": ", "3", "3 2 4 1", "Chapel", "\n"))
def test_a_typed_character_can_be_stored_or_is_refused(typed):
    card = next(card for card in CARDS.characters.values() if "strength" in blanks.blanks(card))
    with suppress(Refusal):
        filled = own_cards.correct(card, blanks.read_typed(card, typed, blanks.blanks(card)), CARDS)
        assert type(card).model_validate_json(filled.model_dump_json()) == filled


@given(texts("Quest"), texts("dungeon", "the Grim Reaper", " and ", "nothing", most=4), texts("Win"))
def test_a_typed_ending_can_be_stored_or_is_refused(name, requires, summary):
    with suppress(Refusal):
        ending = own_cards.add_ending(CARDS, 1, {"name": name, "requires": requires, "gist": summary})
        assert type(ending).model_validate_json(ending.model_dump_json()) == ending


@given(st.sampled_from(sorted(ACTIONS)), st.lists(texts("1", "0", "yes", most=2), max_size=4))
def test_a_buttons_id_gives_an_action_or_a_value_error(verb, fields):
    with suppress(ValueError):
        assert parse(":".join((verb, *fields))).verb == verb


IDS = st.sampled_from(sorted({*SCENARIO["players"], *CARDS.boxes, *CARDS.endings, *catalogue().start_cards, "troll"}))
VALUES = st.recursive(
    IDS | st.integers(-1, 7) | st.booleans() | st.none() | texts("Ann", most=2),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(IDS | st.just("remove"), inner, max_size=2),
    max_leaves=7,
)


@given(st.data())
def test_a_scenario_with_any_one_part_changed_is_played_or_refused(data):
    key = data.draw(st.sampled_from(sorted(SCENARIO.keys() - {"name", "expect"})))
    old, values = SCENARIO[key], VALUES
    if isinstance(old, list) and old:
        values |= st.lists(st.sampled_from(old), max_size=len(old) + 2)
    elif isinstance(old, dict) and old:
        values |= st.dictionaries(st.sampled_from(sorted(old)), VALUES, min_size=1, max_size=1).map(old.__or__)
    file, out = Path("deal.jsonl"), io.StringIO()
    file.write_text(json.dumps(SCENARIO | {key: data.draw(values)}))

    status = play_file(file, catalogue(), out)

    assert ("error" if status else "turn_order") in json.loads(out.getvalue())


@given(texts("\nDISCORD_TOKEN=", "\nFOREVER_DATABASE=", "\nFOREVER_DOUBLE_TAP=", "${", "}", "~", "\\", "0.5"))
def test_a_settings_file_is_read_or_refused(text):
    Path(".env").write_text(text, encoding="utf-8")
    with suppress(BadSettings):
        assert 0 <= load_settings().double_tap <= 5
