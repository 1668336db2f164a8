"""What holds for any collection, shuffle and answers."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bot.catalogue.rulebook import BASE_OPTIONS, HAMMOCK_OPTIONS
from bot.render.channel import pages
from bot.render.channel.export import LogFiles
from bot.render.message import fitted
from bot.rules.game import answers, crown_and_exits, lobby, seats, undo
from bot.rules.game.state import Actor
from bot.rules.game.views import public_view
from bot.rules.refusal import Refusal
from bot.rules.setup.chance import shuffle
from bot.rules.setup.options import Ban, Options, Rulings
from bot.rules.setup.phases.endings import NEVER_USED, hidden_ending
from tests.deals import CARDS, EVERYTHING, HOST, any_answer, begun, holder, lobby_of, pages_of, played_out


def bans(what, cards):
    return st.sets(st.sampled_from(list(cards)), max_size=8).map(lambda ids: [Ban(what, i, i) for i in sorted(ids)])


seeds = st.integers(0, 2**32)
options = st.builds(
    lambda rulings, rules, characters, endings: Options(rulings, tuple(sorted(rules)), (*characters, *endings)),
    st.builds(
        Rulings, st.booleans(), st.sampled_from(["both", "neither"]), st.sampled_from(["the-lady", "end-of-days"])
    ),
    st.sets(st.sampled_from([*BASE_OPTIONS, *HAMMOCK_OPTIONS]), max_size=3),
    bans("character", CARDS.characters),
    bans("ending", CARDS.endings),
)
collections = st.just(EVERYTHING) | st.sets(st.sampled_from(EVERYTHING)).map(sorted)
lobbies = st.builds(lobby_of, st.integers(2, 6), collections, options)


def log_file(game):
    files = LogFiles(public_view(game))
    files.add(pages_of(game).entries)
    return files.finish()


def channel(game):
    view, log = public_view(game), pages_of(game)
    return [*(part for page in range(log.layout.page) for part in pages.sealed(view, log, page)), pages.live(view, log)]


def twins(waiting, seed):
    """Begins two games that have the same face-up cards and dice, but different secrets."""
    chance, other = shuffle(CARDS, Random(seed)), shuffle(CARDS, Random(seed + 1))
    secrets = {
        deck: getattr(other, deck) for deck in ("characters", "new_characters", "hidden_order", "heirs", "blind_picks")
    }
    return [lobby.begin(waiting, HOST, CARDS, luck) for luck in (chance, replace(chance, **secrets))]


def any_action(game, luck):
    """Picks a random action that goes the same way whatever the secrets are."""
    table = game.setup.table
    seat, question, card = luck.choice(table.waiting_for), table.question, luck.randrange(12)
    player, kind = holder(game, seat), luck.choice(["play"] * 5 + ["act", "undo", "own undo", "seat"])
    if kind.endswith("undo"):
        by = HOST if kind == "undo" else holder(game, luck.choice(table.turn_order))
        return lambda game: undo.undo(game, by, game.moment)
    if kind == "seat":
        heir = Actor(luck.randint(1, 9), "Heir")
        return lambda game: seats.hand_over(game, HOST, seat, heir)
    if question:
        choices, acting = any_answer(question, luck), kind == "act"
        return lambda game: answers.answer(game, HOST if acting else player, question.key, choices, acting=acting)
    if kind == "act":
        return lambda game: answers.pick_blind(game, HOST, seat)
    return lambda game: answers.pick(
        game, player, seat, (hand := game.setup.hand(seat))[card % len(hand)], confirmed=True
    )


@given(lobbies, seeds)
def test_every_game_ends_and_deals_nothing_unowned_banned_removed_or_repeated(waiting, seed):
    game = played_out(begun(waiting, seed), Random(seed))
    setup, table = game.setup, game.setup.table

    characters = [card for seat in table.turn_order for card in setup.hand(seat)]
    start_cards = [card for hand in table.start_cards for card in hand]
    assert len(set(start_cards)) == len(start_cards) == 12
    assert len(set(characters)) == len(characters)
    assert {CARDS.characters[card].box for card in characters} | table.in_play <= set(waiting.boxes)
    assert waiting.options.banned("character").isdisjoint(characters)
    assert ("harbinger" in table.in_play) == (table.omen is not None)
    if ending := CARDS.endings.get(table.ending or hidden_ending(setup)):
        assert ending.box in waiting.boxes
        assert table.in_play.issuperset(ending.requires)
        assert ending.id not in {*waiting.options.banned("ending"), *table.removed, *NEVER_USED}
    assert all(fitted(message) == message for message in channel(game))


@given(lobbies, seeds)
def test_deaths_never_deal_a_character_twice_and_run_out_cleanly(waiting, seed):
    game = played_out(begun(waiting, seed), Random(seed))
    for _ in range(12):
        if character := game.setup.table.characters.get(0):
            game = crown_and_exits.die(game, HOST, 0, character)

    played = game.setup.table.played
    assert len(set(played)) == len(played)
    assert waiting.options.banned("character").isdisjoint(played)
    assert {CARDS.characters[heir].box for heir in played[len(game.seats) :]} <= {*waiting.boxes} - {"new-characters"}


@given(lobbies, seeds)
def test_with_undo_acting_and_seat_changes_games_end_unshuffled_and_show_no_secret(waiting, seed):
    luck, games = Random(seed), twins(waiting, seed)
    dealt = games[0].setup.face_down
    for _ in range(300):
        if games[0].stage == "playing":
            break
        assert public_view(games[0]) == public_view(games[1])
        before, action = games, any_action(games[0], luck)
        with suppress(Refusal):
            games = [action(game) for game in games]
        if games[0].stage == "playing":
            assert channel(before[0]) == channel(before[1])
            assert len(set(map(log_file, before))) == 1

    assert games[0].stage == "playing"
    assert replace(games[0].setup.face_down, picks=dealt.picks) == dealt
    assert all(fitted(message) == message for message in channel(games[0]))


@given(lobbies, seeds)
def test_ready_to_play_gives_no_hint_of_the_hidden_ending(waiting, seed):
    chance = shuffle(CARDS, Random(seed))
    one, other = (
        played_out(lobby.begin(waiting, HOST, CARDS, replace(chance, hidden_order=order)), Random(seed))
        for order in (chance.hidden_order, chance.hidden_order[::-1])
    )

    assert channel(one) == channel(other)
