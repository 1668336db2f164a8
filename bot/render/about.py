"""Renders the help pages and the privacy notice."""

from bot.render.actions.server import EraseMe, EraseServer, HelpTopic, ShowHelp
from bot.render.message import GOLD, Button, Embed, Message, button_rows

# This hint is plain text, because a user who has turned off link previews in Discord cannot see embeds.
LINK_PREVIEWS = "-# Is this message empty? In Discord's Settings, search for “embeds” and turn on link previews."

_NOTICE = "An unofficial fan tool. Talisman belongs to Games Workshop."
_PAGES: dict[HelpTopic, tuple[str, str]] = {
    "start": (
        "First steps",
        "I set up the board game Talisman (Revised 4th Edition) by Uvatha's fan rules. I explain them as we go.\n\n"
        "**1. Start.** Type `/forever start`. The others press **Join**, and you press **Begin**.\n\n"
        "**2. Choose.** Answer my setup questions, then pick a character. **Answer ahead** saves waiting.\n\n"
        "**3. Play.** I post a checklist for setting up the table. `/talisman rule` looks up any rule or card.",
    ),
    "setup": (
        "Setting up",
        "Everyone is dealt secret characters and a few face-up **start cards**. A start card gives you one "
        "decision, such as whether to add a board, turn on a rule or suggest an ending.\n\n"
        "`/forever status` shows the game again at the bottom of the channel.\n"
        "`/forever hand` shows your characters, to you alone.\n"
        "`/forever options` sets house rules, bans cards and settles unclear rules.\n"
        "`/forever cancel` calls the game off.",
    ),
    "trouble": (
        "Something went wrong",
        "`/forever undo` takes back a misclick.\n"
        "`/forever nudge` pings whoever is holding things up.\n"
        "`/forever act` lets the host answer for an absent player.\n"
        "`/forever seat` and `/forever host` change the players and the host.\n"
        "`/forever leave` takes you, or a player that you name, out of the game.\n"
        "`/forever redeal` starts over, so that someone can join.\n"
        "`/forever check` tests that I work in this channel.",
    ),
    "play": (
        "During the game",
        "**Track turns** lets me keep track of turns, figures, dice and character sheets.\n"
        "**What did you draw?** lets you tell me which card you drew. **Table** shows where everything is.\n"
        "**More…** records any other effect of a card. **Undo** takes back a mistake.\n"
        "**Deal Spells here** lets me deal the Spells. Only you see yours.\n"
        "`/forever crown`, `/forever died` and `/forever finish` record reaching the Crown, dying and winning.\n"
        "`/talisman roll`, `fight`, `sheet`, `table`, `odds`, `trophies`, `bribe` and `deck` work at any time.",
    ),
    "after": (
        "Afterwards",
        "`/forever rematch` opens a lobby with the same players.\n"
        "`/forever history` and `/forever log` show past games.\n"
        "`/forever result` corrects a wrong winner, or removes a game from the history.\n"
        "`/forever cards` adds your homemade cards, and photos of cards that I do not know.\n"
        "`/forever privacy` says what I store.",
    ),
}


def help_page(topic: HelpTopic) -> Message:
    title, text = _PAGES[topic]
    buttons = (
        Button(name, ShowHelp(page), "primary" if page == topic else "secondary") for page, (name, _) in _PAGES.items()
    )
    embed = Embed(f"Forever Talisman · {title}", text, footer=_NOTICE, colour=GOLD)
    return Message(LINK_PREVIEWS, embeds=(embed,), rows=button_rows(buttons))


def privacy(*, manager: bool) -> Message:
    embed = Embed(
        "Privacy",
        "I cannot read your messages. Whoever runs this bot keeps a database and its backups. They hold:\n"
        "- For each game: its channel, each player's Discord id and name, the cards, the log, the sheets, "
        "the turns, the board, every roll and each hand of Spells.\n"
        "- For each server: the boxes and options last chosen, its homemade cards, the cards that players describe, "
        "and its history.\n"
        "- Smaller copies of the card photos that you send me, with any location data removed.\n"
        "Nothing is shared with anyone else. If a server removes me, I erase its data after 30 days. "
        "Erasing does not delete the messages already in Discord.",
        colour=GOLD,
    )
    for_manager = [Button("Erase this server…", EraseServer())] if manager else []
    return Message(embeds=(embed,), rows=((Button("Erase me…", EraseMe()), *for_manager),))
