"""Two evenings that differ only in the Spells held and the hidden ending look the same to an onlooker."""

from random import Random

from bot.demo.play import take_turn
from tests.chat.club import open_club
from tests.chat.play.games import exported_log, hands_for
from tests.chat.play.tables import Table


async def onlookers_view(database, spells, ending):
    """Ann attacks Bo, who is asked before the dice for holding any Spell. Then they play on, with every board.

    Before that, Bo teaches a space and names Ann's draw there, and its cards change every sheet and deal Spells.
    """
    async with open_club(database) as club:
        club.randomness.spells, table, luck = spells, Table(club), Random(3)
        await club.playing_with_every_board(characters=hands_for(("wizard", "prophetess"), "all"), hidden_order=ending)
        assert "hidden, face down" in club.board
        await table.press("Deal Spells here", "Track turns", by=club.ann)
        hands = [(await table.press("My Spells", by=member)).text for member in (club.ann, club.bo)]
        await table.go("#4", "Dungeon")
        await club.bo.submit_modal(
            (await table.press("Teach this space…", by=club.bo)).result, {"name": "Kennel", "draw": "3"}
        )
        await table.choose("An Event")
        await table.press("Gain or lose…", "Everyone…", "+1 Craft", "+1 Spell", "Back")
        await table.fill(await table.choose("A card by name…", by=club.bo), "Fountain of Wisdom, Enchanter", by=club.bo)
        await table.choose(table.options[0])  # Her wish.
        assert "Kennel #4" in club.log
        await table.go("Chapel")
        await table.press("Attack Bo", "Roll the dice")
        assert "Bo: before you roll, you may evade" in table.card
        screens = []
        for _ in range(25):
            await take_turn(club.channel, club.members[:2], luck)
            live = club.live
            screens.append((live.content, [e.to_dict() for e in live.embeds], [r.to_dict() for r in live.components]))
        for command, options in (("talisman table", {}), ("talisman rule", {"topic": "what is the ending"})):
            screens.append((await club.say(club.stranger, command, **options)).text)
        requests = [request.method for request in club.env.http_requests]
        return (screens, requests, club.log, await exported_log(club)), hands


async def test_spells_and_the_hidden_ending_make_no_difference_to_an_onlooker(tmp_path):
    one, hands = await onlookers_view(
        tmp_path / "one.db", ("immobility", "invisibility", "psionic-blast"), ("ice-queen",)
    )
    other, other_hands = await onlookers_view(
        tmp_path / "other.db", ("alchemy", "healing", "hex"), ("crown-and-sceptre",)
    )

    assert all(hand != other_hand for hand, other_hand in zip(hands, other_hands, strict=True))
    assert "Round 2" in str(one[0])
    assert one == other
