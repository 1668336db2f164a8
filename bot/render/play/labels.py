"""Writes the labels of the buttons and menu options for a turn and for a character sheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from bot.catalogue.load import catalogue
from bot.render.play import words
from bot.render.play.menus import REGIONS, Label, known_foes, place_label, the, the_place
from bot.render.text import clip, counted
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Choice, Listed, TurnChoice
from bot.rules.play.dice.throw import Throw
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import CROWN, Place, landmark
from bot.rules.play.moves.routes import Move
from bot.rules.play.sheets import trading
from bot.rules.play.sheets.counters import Edit
from bot.rules.play.state import owed
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.turns import duties
from bot.rules.play.visits import availability
from bot.rules.play.visits.sources import Source

Labelled = tuple[Choice, Label]
DRAW_PROMPT = "What did you draw?"
REACHES = {"self": "You", "everyone": "Everyone", "others": "Everyone else", "in_region": "This Region"}
CHANGE_ROWS = (
    {"+1 Strength": Edit.STRENGTH_UP, "+1 Craft": Edit.CRAFT_UP, "+1 fate": Edit.LIGHT_UP, "+1 Spell": Edit.SPELLS_UP},
    {
        "−1 Strength": Edit.STRENGTH_DOWN,
        "−1 Craft": Edit.CRAFT_DOWN,
        "−1 fate": Edit.LIGHT_DOWN,
        "Miss a turn": Edit.MISS_TURN,
    },
    {"+1 gold": Edit.GOLD_UP, "−1 gold": Edit.GOLD_DOWN, "+1 life": Edit.GAIN_LIFE, "−1 life": Edit.LOSE_LIFE},
)
_CHANGES = {edit: text for row in CHANGE_ROWS for text, edit in row.items()}
_ARROWS = {"clockwise": "↻ ", "anticlockwise": "↺ ", "onwards": "", "back": "Back to ", None: ""}
_REWARDS: dict[trading.Reward, tuple[str, str]] = {
    "strength": ("Strength", "Strength"),
    "craft": ("Craft", "Craft"),
    "life": ("life", "lives"),
    "spell": ("Spell", "Spells"),
}
_FEW = 4  # A question with more answers than this gets a menu in place of buttons.


def of_the_turn(state: PlayState, choices: Sequence[TurnChoice]) -> Iterator[Labelled]:
    turn, duty = state.turn, state.waiting
    routes = list(moving.routes(state, turn)) if turn and any(isinstance(c, kinds.Go) for c in choices) else []
    answers = [choice.answer for choice in choices if isinstance(choice, kinds.Settle)]
    answer_labels = dict(_answers(state, duty, answers)) if duty and not isinstance(duty, Throw) else {}
    for choice in choices:
        label = answer_labels[choice.answer] if isinstance(choice, kinds.Settle) else _label(state, choice, routes)
        yield choice, label


def of_a_sheet(state: PlayState, seat: int, listed: Iterable[Listed[kinds.SheetChoice]]) -> Iterator[Labelled]:
    choices = [one.choice for one in listed if not one.refusal]
    several_trades = sum(isinstance(choice, kinds.CashIn) for choice in choices) > 1
    for choice in choices:
        match choice:
            case kinds.Take():
                yield choice, _taking(state, choice)
            case kinds.CashIn(_, reward, points):
                trade, bought = trading.trade_for(state, seat, reward, points), counted(points, *_REWARDS[reward])
                spent = " + ".join(map(str, trade.spent)) + (f", wasting {trade.wasted}" if trade.wasted else "")
                yield choice, Label(f"Trophies → {bought} ({clip(spent, 50)})", "Cash in trophies…" * several_trades)
            case kinds.Equip(_, number):
                yield choice, Label(state.card(number).text, "Equip…")
            case kinds.Change(_, edit):
                yield choice, Label(f"Bonus: {edit.rpartition('.')[2].capitalize()}")
            case kinds.RecordDeath():
                yield choice, Label(f"{clip(state.names[seat], 32)} has died", style="danger")


def of_meetings(state: PlayState, listed: Iterable[Listed[kinds.DiceChoice]]) -> Iterator[Labelled]:
    choices = [one.choice for one in listed if not one.refusal]
    many = sum(isinstance(choice, kinds.Attack) for choice in choices) > 2
    followers = {card.number: (seat, card) for seat in state.table.characters for card in state.sheet(seat).cards}
    for choice in choices:
        if isinstance(choice, kinds.Attack):
            text = f"Attack {clip(state.names[choice.defender], 20)}" + " by Craft" * choice.psychic
            yield choice, Label(text, "Attack…" * many, "danger")
        elif isinstance(choice, kinds.OfferBribe) and choice.card is not None:
            owner, card = followers[choice.card]
            text = f"{clip(state.names[owner], 20)}'s {card.name}, {choice.gold} gold"
            yield choice, Label(text, "Bribe…", description=f"{choice.gold} in 6 chance. You pay even if it fails.")


def _label(state: PlayState, choice: TurnChoice, routes: Sequence[Move]) -> Label:
    seat = state.asked
    assert seat is not None
    match choice:
        case kinds.RollToMove(dice):
            return Label("Roll to move" if dice == 1 else f"Roll {dice} dice to move", style="success")
        case kinds.Go(to, via):
            return _destination(state, next(m for m in routes if (m.to.key, m.via) == (to, via)), routes, seat)
        case kinds.GoInstead(how, to):
            place = Place.parse(to)
            if how in ("raft", "teleport"):
                return place_label(state, place, "Cross by Raft to…" if how == "raft" else "Teleport to…", seat)
            if place.corner and place.corner.reached_from:
                return Label(f"Press on: {place.name}")
            return Label("Stay here" if how == "stay" else f"Ferry to {the_place(state, place)}")
        case kinds.Cross(crossing):
            if crossing == "strength" or crossing == "craft":
                return Label(f"By {crossing.capitalize()} {state.stat(seat, crossing)}")
            return Label("Fight the Sentinel") if crossing == "fight" else Label("I can evade him", style="secondary")
        case kinds.Use():
            return _offer(state, seat, choice)
        case kinds.Buy(space, offer, card, price):
            ware, prompt = catalogue().adventure_cards[card], Source.parse(space).offer(offer).label
            return Label(f"{ware.name} · {price} gold", prompt, description=ware.effect)
        case kinds.Draw(what, amount):
            if what == "strength" or what == "craft":
                return Label(f"{what.capitalize()} {amount}", DRAW_PROMPT, description=known_foes(what, amount))
            return Label(f"{amount} gold" if what == "gold" else "An Event", DRAW_PROMPT)
        case kinds.DrawNamed():
            return Label("A card by name…", DRAW_PROMPT, description="Any other card or Enemy, or several at once")
        case kinds.FightHere(stat, number):
            enemies = state.pile(state.pile_for(state.character(seat).id)).enemies
            if number is None:
                return Label(f"Fight all with {stat.capitalize()} as one", style="danger")
            enemy = state.card(number)
            value = f"{stat.capitalize()} {enemy.value(stat)}"
            text = f"Fight the {value}" if enemy.name == value else f"Fight the {clip(enemy.name, 30)} ({value})"
            return Label(text, "Fight one…" * (sum(bool(one.value(stat)) for one in enemies) > 2), "danger")
        case kinds.ApplyByHand(reach, edit, card_type):
            text = f"{REACHES[reach]}: {_CHANGES[edit]}" if edit else "It changes no sheet"
            return Label(text, f"What does the {card_type} do?")
        case kinds.FinishQuest(number):
            return Label(f"Quest done: {clip(state.card(number).name, 40)}", style="secondary")
        case kinds.HandOn(to_seat):
            return Label(f"Hand the turn to {state.names[to_seat]}")
        case kinds.EndTurn():
            return Label("End turn", style="success" if state.turn and state.turn.phase == "arrived" else "secondary")
        case kinds.Skip() if isinstance(state.waiting, owed.LastLife):
            return Label("Skip: a card saves them", style="secondary")
        case kinds.Skip() if state.waiting:
            return Label(f"Skip {words.what_is_owed(state.waiting)}", style="secondary")
    raise ValueError(f"The choice {choice.id} has no label")


def _destination(state: PlayState, move: Move, every: Sequence[Move], seat: int | None) -> Label:
    """`every` holds all the moves on offer. `seat` is None if the Grim Reaper or the Werewolf is moving."""
    to, here = move.to, state.place(seat) if seat is not None else None
    name, entering = state.short_name_of(to), to.corner is not None and move.via in ("corner", "sentinel")
    if to.corner or any(other.to.name == to.name and other.to != to for other in every):
        name = f"{name} {landmark(to)}".strip()
    if to.corner and entering and to.corner.name not in name:
        name = f"{to.corner.name}: {name}"
    if others := state.standing_on(to, but=seat):
        name += f" ({clip(', '.join(state.names[other] for other in others), 16)})"
    if move.via == "stop":
        prompt = "Or which street? Number it yourselves" if landmark(to) else "Where does the roll end?"
        shut = " (shut)" if state.is_shut(state.space_at(to)) else ""
        return Label(name + shut, prompt, description=words.awaiting(state, to) or None)
    if move.via == "out" and any(other.via == "stop" for other in every):
        return place_label(state, to, "Or out by the Gate, to…", seat)
    texts = {
        "sentinel": f"Sentinel, then {'Portal, to the ' if move.then_portal else ''}{name}",
        "portal": f"Portal, to the {name}",
        "bridge": f"Bridge, to {the(name)}",
        "ferry": f"Ferry, to {the(name)}",
        "corner": f"Into the {name}",
        "out": f"{'Escape' if here and here.corner and here.corner.reached_from else 'Out'} to {the(name)}",
        "end": "I have reached the end",
        "step": f"Retreat: {name}" if move.retreat else name,
    }
    return Label(texts.get(move.via, _ARROWS[move.way] + name), style="secondary" if move.via == "end" else "primary")


def _offer(state: PlayState, seat: int, use: kinds.Use) -> Label:
    offer = Source.parse(use.space).offer(use.offer)
    match offer.kind:
        case "heal" | "fate" if offer.price:
            number = int(use.detail)
            bought = counted(number, "life", "lives") if offer.kind == "heal" else f"{number} fate"
            return Label(f"{bought} · {availability.refills(state, seat, offer)[number]} gold", offer.label)
        case "sell":
            return Label(f"Sell {state.card(int(use.detail)).text} · {offer.price} gold", offer.label)
        case "deck":
            return _dealt(use.detail, offer.label)
        case "fight" if use.detail:
            return Label(f"Fight by {use.detail.capitalize()}", style="danger")
        case "fight" if offer.one_by_one:
            return Label(f"{offer.label} ({state.sheet(seat).figure.foes_left} left)")
    return Label(offer.label, style="secondary" if offer.repeatable else "primary")


def _answers(state: PlayState, duty: owed.Duty, answers: Sequence[str]) -> Iterator[tuple[str, Label]]:
    many = len(answers) > _FEW
    moves = duties.roamer_moves(state, duty) if isinstance(duty, owed.MoveRoamer) else {}
    for answer in answers:
        match duty:
            case owed.GiveUp(what="spell") | owed.Surplus() | owed.LastLife():
                label = Label("I have discarded a Spell")
            case owed.GiveUp():
                label = Label(f"Give up {clip(state.card(int(answer)).text, 60)}", "Give up…" * many)
            case owed.Gain():
                label = _dealt(answer, f"Take {words.DECKS[duty.deck]}…")
            case owed.PickOne():
                label = Label(duty.effects[int(answer)].label or "That one", "Choose one…" * many)
            case owed.PickVictim():
                label = Label(clip(state.names[int(answer)], 32), style="danger")
            case owed.Journey() | owed.MoveRoamer(roll=0):
                label = _journey(state, Place.parse(answer))
            case owed.MoveRoamer():
                label = _destination(state, moves[answer], list(moves.values()), None)
            case owed.FaceRoamer():
                label = Label(f"Roll for the {words.roamer(duty.figure)}")
            case _:
                assert_never(duty)
        yield answer, label


def _journey(state: PlayState, to: Place) -> Label:
    if to == CROWN:
        return Label("Reach the Crown" + ", and turn the ending over" * state.table.face_down, style="danger")
    prompt = f"The {to.corner.name}" if to.corner else REGIONS[to.region]
    return place_label(state, to, prompt, state.asked)


def _taking(state: PlayState, take: kinds.Take) -> Label:
    if take.card is None:
        return Label("Take it all")
    pile = state.pile(take.pile)
    menu = "Take only…" if len(pile.loot) + bool(pile.gold) > 1 else ""
    if not take.card:
        return Label(f"Take {pile.gold} gold", menu)
    card = state.card(take.card)
    price = f" for {cost.label}" if (cost := card.facts.cost) else ""
    return Label(f"Take {the(clip(card.text, 50))}{price}", menu, description=card.facts.effect)


def _dealt(card_id: str, prompt: str) -> Label:
    card = catalogue().adventure_cards[card_id]
    return Label(card.name, prompt, description=card.effect)
