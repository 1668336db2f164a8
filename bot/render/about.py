"""What the bot says of itself: help and privacy."""

from bot.render.actions.server import EraseMe, EraseServer
from bot.render.message import GOLD, Button, Embed, Field, Message

# Content, not an embed: with link previews off, Discord shows no embeds at all.
LINK_PREVIEWS = "-# Nothing to read below? In Discord's Settings, search for “embeds” and turn on link previews."

HELP = Message(
    LINK_PREVIEWS,
    embeds=(
        Embed(
            "Forever Talisman",
            "A fan-made way to set up the board game Talisman (Revised 4th Edition), by Uvatha. Everyone is dealt "
            "secret characters and a few face-up **start cards**. Each card lets its holder decide something: add "
            "a board, turn on a rule, put an ending forward. Then you pick characters, and I hand over a checklist "
            "for the table. It takes a few minutes, and nobody needs to know the rules.",
            (
                Field(
                    "Setting up",
                    "`/forever start` opens a lobby. Join, Begin, and answer when pinged.\n"
                    "Going offline? **Answer ahead**, on the board, takes your answers early.\n"
                    "`/forever status` brings the board back down.\n"
                    "`/forever hand` shows your characters, to you alone.\n"
                    "`/forever options` has rulings, house rules and bans.\n"
                    "`/forever cancel` calls the game off.",
                ),
                Field(
                    "When something goes wrong",
                    "`/forever undo` takes back a misclick.\n"
                    "`/forever nudge` pings whoever is holding things up.\n"
                    "`/forever act` lets the host answer for them.\n"
                    "`/forever seat` and `/forever host` change who sits and who hosts.\n"
                    "`/forever leave` takes a player out. `/forever redeal` starts over, so that someone can join.",
                ),
                Field(
                    "During the game",
                    "**Track turns**, on the board, keeps the turns, figures, dice and sheets, with no typing.\n"
                    "**Deal Spells here** keeps everyone's Spells secret.\n"
                    "`/talisman rule` looks up any rule, space or card.\n"
                    "`/forever crown`, `/forever died` and `/forever finish` keep me up to date.\n"
                    "`/talisman roll`, `fight`, `sheet`, `table`, `odds`, `trophies`, "
                    "`bribe` and `deck` work at any time.",
                ),
                Field(
                    "Afterwards",
                    "`/forever rematch`, `/forever history` and `/forever log`.\n"
                    "`/forever result` corrects a wrong winner, or strikes a game from the history.\n"
                    "`/forever check` tests that I work in this channel.\n"
                    "`/forever cards` adds this server's own cards. `/forever privacy` says what I store.",
                ),
            ),
            "An unofficial fan tool. Talisman belongs to Games Workshop.",
            GOLD,
        ),
    ),
)


def privacy(*, manager: bool) -> Message:
    embed = Embed(
        "Privacy",
        "I cannot read your messages. In one database file, kept by whoever runs this bot, I store:\n"
        "- For each game: its channel, each player's Discord id and name, the cards, the log, the sheets, "
        "the turns, every roll and each hand of Spells.\n"
        "- For each server: the boxes and options last chosen, its own cards, and its history.\n"
        "- For your latest roll outside a game, in each channel: your id and name.\n"
        "Nothing is shared with anyone else. A server that removes me is erased after 30 days. "
        "Erasing does not delete the messages already in Discord.",
        colour=GOLD,
    )
    buttons = (
        Button("Erase me…", EraseMe()),
        *([Button("Erase this server…", EraseServer())] if manager else []),
    )
    return Message(embeds=(embed,), rows=(buttons,))
