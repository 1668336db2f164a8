"""Where the monkey starts. To bring a new button within its reach, add a position, or a line to one that shows it.

Each has a channel of its own. Ann hosts and has Manage Server. `secret` is a deck of characters to deal the hands from.
"""

from bot.demo.autoplayer import action_of
from bot.render.actions import play, typing_in
from bot.render.actions.answer_ahead import AnswerAhead, OpenAhead, ShowAhead
from bot.render.actions.server import DescribedPage, SpacesPage, TeachSpace
from bot.render.actions.setup import Answer, OpenMenus
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import read_choice
from bot.rules.play.sheets.counters import Edit
from tests.chat.club import actions_of, cards_first, controls_of, labels_of, text_of
from tests.chat.monkey.inputs import WILD_TEXTS
from tests.chat.monkey.secrets import FATE, LIVES
from tests.photos import photo

POSITIONS = []


def position(moves, *, every_command=True):
    """The monkey presses whatever is new there, fires every command, and then makes this many more moves."""

    def add(arrange):
        POSITIONS.append((arrange, moves, every_command))
        return arrange

    return add


async def use(club, member, kind, on=None, **fields):
    """The button or option whose action, or whose choice, is of this kind and has these fields."""
    message = on.message if on else club.live
    for control in (control for control in controls_of(message) if "custom_id" in control):
        action = action_of(control)
        for value in [option["value"] for option in control.get("options", ())] or [None]:
            meant = read_choice(value or action.choice) if isinstance(action, play.Choose) else action
            if isinstance(meant, kind) and fields.items() <= vars(meant).items():
                return await club.use(member, message, control, [value])
    raise AssertionError(f"No {kind.__name__} with {fields} among {labels_of(message)}: {text_of(message)}")


async def sheet(club, member, page=None):
    numbers = await club.say(member, "talisman sheet")
    return await use(club, member, play.TurnSheetPage, numbers, page=page) if page else numbers


async def panel(club, member, name):
    """Opens it on the turn card."""
    if all(opener.panel != name for opener in actions_of(club.live, play.OpenPanel)):
        await use(club, member, play.OpenPanel, panel="more")
    await use(club, member, play.OpenPanel, panel=name)


async def travel(club, member, place):
    await panel(club, member, "move")
    if (board := place.partition(".")[0]) not in ("outer", "middle", "inner", "crown"):
        await use(club, member, play.OpenPanel, subject=board)
    return await use(club, member, kinds.GoAnywhere, to=place)


async def name_a_card(club, member, choice, on=None, **typed):
    await member.submit_modal((await use(club, member, choice, on)).result, typed)


async def track_turns(club, place, things="Sword, Maiden"):
    """It is Ann's, and she stands there with these."""
    await club.list_things(club.ann, things)
    await use(club, club.ann, kinds.Switch, what="turns")
    await use(club, club.ann, kinds.Put, to=place)


async def first_turn(club, secret, place, rules=(), **things):
    await club.playing(2, rules=rules, characters=secret)
    await track_turns(club, place, **things)


@position(moves=15)
async def lobby(club, secret):
    club.stack(characters=secret)
    await club.open_lobby(3, "all")
    await club.say(club.ann, "forever options", ban="Troll")
    await club.say(club.ann, "talisman rule", topic="fate")


@position(moves=3, every_command=False)
async def the_second_week(club, secret):
    for _ in range(2):
        await club.playing(2, characters=secret)
        await club.finish()
    await club.say(club.ann, "forever start")


@position(moves=20)
async def questions(club, secret):
    anns = ("dark-lord", "hostile-land", "grim-reaper", "the-lady")
    candidates = ("revealed-endings", "the-gauntlet", "dawn-of-dragons")
    await club.begin(3, "all", characters=secret, start_cards=cards_first(*anns, *candidates))
    page = (await club.press(club.ann, OpenAhead)).message
    while "Next" in labels_of(page):
        page = (await club.press(club.ann, "Next", page)).message
    await club.press(club.ann, OpenAhead)
    await club.press(club.ann, Answer)


@position(moves=3, every_command=False)
async def the_last_answer(club, secret):
    await club.begin(2, characters=secret, start_cards=cards_first("open-war"))
    await club.press(club.ann, AnswerAhead, await club.press(club.ann, "Next", await club.press(club.ann, OpenAhead)))
    summary = await club.press(club.bo, AnswerAhead, await club.press(club.bo, OpenAhead))
    await club.press(club.bo, ShowAhead, summary)
    await club.press(club.ann, Answer)


@position(moves=10, every_command=False)
async def removing_endings(club, secret):
    await club.begin(2, "all", characters=secret, start_cards=cards_first("deep-realms", "the-lady"))
    await club.press(club.ann, OpenMenus)


@position(moves=15)
async def picking(club, secret):
    await club.begin(3, characters=secret, start_cards=cards_first())


@position(moves=20)
async def playing(club, secret):
    await club.playing(4, "all", ("bribery", "armor-rating"), characters=secret)
    await club.say(club.bo, "talisman sheet")
    await club.say(club.cy, "talisman roll", dice=6)
    club.load_dice(6, 1)
    await club.say(club.ann, "talisman fight", theirs="3", mine=3, their_armor=3)


@position(moves=5, every_command=False)
async def spells_and_no_fate(club, secret):
    await club.playing(2, characters=secret)
    await use(club, club.ann, kinds.Switch, what="spells")
    for member in (club.bo, club.ann):
        hand = await use(club, member, kinds.DrawSpell, await use(club, member, play.ShowSpells))
    hand = await use(club, club.ann, kinds.ShowHand, hand)
    hand = await use(club, club.ann, kinds.PassSpell, await use(club, club.ann, play.OpenSpell, hand), how="show")
    await use(club, club.ann, kinds.TakeSpell, await use(club, club.ann, kinds.Cast, hand))
    for _ in range(FATE + 1):
        await use(club, club.ann, kinds.SpendFate, await club.say(club.ann, "talisman roll"), light=True)
    await club.say(club.ann, "talisman roll", special="Werewolf's Den")
    await club.say(club.ann, "talisman roll", special="Command Spell")


@position(moves=5, every_command=False)
async def last_life(club, secret):
    await club.playing(2, characters=secret)
    for _ in range(LIVES):
        await use(club, club.bo, kinds.Change, await sheet(club, club.bo), edit=Edit.LOSE_LIFE)
    for _ in range(2):  # The second report asks whether the heir has died as well.
        await club.say(club.ann, "forever died")
    await club.say(club.ann, "forever undo")


@position(moves=10, every_command=False)
async def a_sheet(club, secret):
    await first_turn(club, secret, "outer.18", rules=("equipment-slots",), things="Sword, Axe, Maiden")
    await use(club, club.ann, kinds.Equip)
    trophy = await use(club, club.ann, kinds.GainTrophy, await sheet(club, club.ann, "cards"), value=7)
    await use(club, club.ann, kinds.CashIn, trophy)
    form = await use(club, club.ann, kinds.SetValues, await sheet(club, club.ann, "cards"))
    await club.ann.submit_modal(form.result, {"text": "3 4 2 1"})
    card = await use(club, club.ann, play.TurnSheetPage, await sheet(club, club.ann, "cards"), page="card")
    await use(club, club.ann, kinds.PartWith, card, how="ditch")
    for edit in (Edit.TOAD_START, Edit.TOAD_END):  # A Toad drops everything where it stands.
        await use(club, club.ann, kinds.Change, await sheet(club, club.ann), edit=edit)
    await use(club, club.ann, kinds.GoInstead, await panel(club, club.ann, "move"), how="stay")
    await use(club, club.ann, kinds.Take, card=None)
    await sheet(club, club.ann, "cards")


@position(moves=55, every_command=False)
async def every_board(club, secret):
    await club.playing_with_every_board(characters=secret, hidden_order=("ice-queen",))
    await use(club, club.ann, kinds.Switch, what="spells")
    for member in club.members[:2]:
        await use(club, member, kinds.DrawSpell, await use(club, member, play.ShowSpells))
    await track_turns(club, "outer.18")
    table = await club.say(club.ann, "talisman table")
    await use(club, club.ann, kinds.NextOmen, table)
    await use(club, club.ann, kinds.PutRoamer, await use(club, club.ann, kinds.PutRoamer, table), to="outer.1")
    for place in ("city.6", "deep-realms.1", "dungeon.4", "highland.4", "woodland.3"):
        await travel(club, club.ann, place)
        await name_a_card(club, club.ann, kinds.AddCard, await panel(club, club.ann, "more"), text="Witch")
    await use(club, club.ann, kinds.Settle)  # Her Path.
    await use(club, club.ann, kinds.TakeExtraTurn, await panel(club, club.ann, "more"))
    await use(club, club.ann, kinds.EndTurn)
    club.load_dice(1)  # So the Reaper and the Werewolf are to be moved.
    await use(club, club.ann, kinds.RollToMove)
    await use(club, club.ann, kinds.Go)
    await use(club, club.ann, kinds.EndTurn)
    await use(club, club.ann, kinds.Settle)


@position(moves=20, every_command=False)
async def cards_with_hostile_names(club, secret):
    await first_turn(club, secret, "outer.18")
    await travel(club, club.ann, "middle.2")
    hostile, longest = WILD_TEXTS[1], "*_🐉" * 15
    await name_a_card(club, club.ann, kinds.DrawNamed, text=hostile, kind=["Enemy"], adds="Strength 1")
    await name_a_card(club, club.ann, kinds.DrawNamed, text=longest, kind=["Weapon"], adds=hostile)
    await use(club, club.ann, kinds.Draw, what="craft")
    for kind in ("Place", "Event", "Terrain"):
        cards = await sheet(club, club.ann, "cards")
        await name_a_card(club, club.ann, kinds.AddCard, cards, text=kind + longest[5:], kind=[kind], adds=hostile)
    for typed in ("zzzz", "ring", "e"):  # None, a few, and very many.
        await name_a_card(club, club.ann, kinds.AddCard, await sheet(club, club.ann, "cards"), text=typed)
    await use(club, club.ann, kinds.FightHere, stat="strength")
    for moving in (True, False):
        piles = await use(club, club.ann, play.ShowPiles, await club.say(club.ann, "talisman table"))
        pile = await use(club, club.ann, play.ShowPiles, piles)
        picker = await use(club, club.ann, kinds.Shift if moving else kinds.Clear, pile)
        if moving:
            await use(club, club.ann, kinds.Shift, picker, to="outer.0")
    await use(club, club.ann, DescribedPage, await club.say(club.ann, "forever cards list"))


@position(moves=5, every_command=False)
async def a_taught_space(club, secret):
    await club.playing_with_every_board(characters=secret, hidden_order=("ice-queen",))
    await track_turns(club, "outer.18")
    await travel(club, club.ann, "dungeon.6")
    typed = {"name": "*_🐉" * 10, "draw": "4", "text": WILD_TEXTS[1][:150], "cards": "an Event"}
    await name_a_card(club, club.ann, TeachSpace, await panel(club, club.ann, "more"), **typed)
    await panel(club, club.ann, "gain")
    await use(club, club.ann, play.OpenPanel, subject="everyone")
    await use(club, club.ann, kinds.ApplyByHand, edit=Edit.GOLD_UP)
    await club.press(club.ann, "Back")
    await name_a_card(club, club.bo, kinds.DrawNamed, text="Market Day, Cave, Witch")  # The draw is Ann's.
    await use(club, club.ann, SpacesPage, await club.say(club.ann, "forever cards list"))


@position(moves=20, every_command=False)
async def a_turn(club, secret):
    await first_turn(club, secret, "outer.4", things="Holy Lance, Shield")
    club.load_dice(1, 1, 6, 1, 1, 1)
    await use(club, club.ann, kinds.RollToMove)
    await use(club, club.ann, kinds.Go, via="sentinel")
    await use(club, club.ann, kinds.Cross, how="fight")
    await use(club, club.ann, kinds.RollArmour)
    await use(club, club.ann, kinds.SetAside, await panel(club, club.ann, "offer"))
    await panel(club, club.ann, "fight")
    await use(club, club.ann, play.FightNumbers, stat="strength")
    await use(club, club.ann, kinds.NameFoe, await panel(club, club.ann, "offer"))
    await use(club, club.ann, kinds.Correct, await panel(club, club.ann, "offer"))
    await panel(club, club.ann, "gain")


@position(moves=5, every_command=False)
async def an_attack(club, secret):
    await club.playing(2, rules=("bribery",), characters=(*secret[:2], "assassin", *secret[2:]))
    await use(club, club.ann, kinds.Change, await sheet(club, club.ann), edit=Edit.SPELLS_UP)
    await track_turns(club, "outer.18")
    await use(club, club.ann, kinds.HandOn, await panel(club, club.ann, "more"), to=1)
    await travel(club, club.bo, "outer.18")
    await use(club, club.bo, kinds.Attack)
    await use(club, club.bo, kinds.Proceed)
    await use(club, club.ann, kinds.Evade)
    await travel(club, club.bo, "outer.18")
    club.load_dice(6)
    await use(club, club.bo, kinds.Attack)
    await use(club, club.bo, kinds.UseTactic)
    while "Take a life" not in labels_of(club.live):
        await use(club, club.ann, kinds.Proceed)
    await use(club, club.bo, kinds.TakeSpoils, spoils="life")
    await travel(club, club.bo, "outer.18")
    await use(club, club.bo, kinds.OfferBribe)


@position(moves=10, every_command=False)
async def spaces(club, secret):
    await first_turn(club, secret, "outer.18", things="Sword, Maiden, Guide")
    await travel(club, club.ann, "outer.0")
    await use(club, club.ann, kinds.Change, await sheet(club, club.ann), edit=Edit.GOLD_UP)
    await use(club, club.ann, kinds.Buy)
    await travel(club, club.ann, "middle.8")
    club.load_dice(3)
    await use(club, club.ann, kinds.Use, offer="quest")
    await use(club, club.ann, kinds.Accept)
    await use(club, club.ann, kinds.FinishQuest)
    await use(club, club.ann, kinds.Skip)
    await travel(club, club.ann, "inner.2")
    await use(club, club.ann, kinds.Use)
    await use(club, club.ann, kinds.SpareLife)
    await use(club, club.ann, kinds.Change, await sheet(club, club.ann), edit=Edit.CRAFT_DOWN)


@position(moves=3, every_command=False)
async def two_cards_to_type_in(club, secret):
    stack = {"characters": secret, "new_characters": ("genie",), "hidden_order": ("blood-moon-werewolf",)}
    await club.begin(2, "all", start_cards=cards_first("open-war"), **stack)
    await club.decline_everything()
    await club.pick(club.ann, "Genie")
    await club.pick(club.bo)
    await club.confirm(club.ann, "forever crown")
    await use(club, club.ann, typing_in.ListBlankCards)


@position(moves=10, every_command=False)
async def unknown_cards(club, secret):
    await club.begin(2, "all", characters=secret, start_cards=cards_first("dawn-of-dragons"))
    await club.press(club.ann, OpenAhead)
    page = await use(club, club.ann, typing_in.ShowCard, await club.say(club.ann, "forever cards list"))
    (opening,) = actions_of(page.message, typing_in.OpenCardForm)
    form = await use(club, club.ann, typing_in.OpenCardForm, page)
    await club.ann.submit_modal(form.result, {"photo": [photo()]})
    await club.use(club.ann, page.message, {"custom_id": typing_in.ShowCard(opening.card_id).id, "type": 2})


@position(moves=10)
async def finished(club, secret):
    await club.playing(2, characters=secret)
    await club.finish(club.bo.name)


@position(moves=5, every_command=False)
async def rematch(club, secret):
    await club.playing(2, characters=secret)
    await club.finish()
    await club.say(club.ann, "forever history")  # By now it has a second page.
    await club.say(club.ann, "forever rematch", new_characters=True)
    await club.say(club.ann, "forever options")
    await club.say(club.ann, "forever status", club.guild.create_text_channel("wrong"))
