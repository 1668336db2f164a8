"""The floor: a discord.py handler that makes one durable transaction through the bot's engine, and edits."""

import discord
from sqlalchemy import text

from bot.settings import load_settings
from bot.store.sqlite.database import Database

settings = load_settings()
discord.http.Route.BASE = settings.discord_url
database = Database(settings.database)
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))


@client.event
async def setup_hook():
    async with database.writing() as connection:
        await connection.execute(text("CREATE TABLE clicks AS SELECT 0 AS count"))


@client.event
async def on_interaction(interaction):
    async with database.writing() as connection:
        count = await connection.scalar(text("SELECT count FROM clicks")) + 1
        await connection.execute(text("UPDATE clicks SET count = :count"), {"count": count})
    await interaction.response.edit_message(content=f"Click {count}")


client.run(settings.discord_token.get_secret_value(), log_handler=None)
