"""A manager sends 12-megapixel photos while another server keeps pressing."""

import time
from statistics import median

from tests.bench.bots import flat_out, peak_memory
from tests.bench.bystander import Bystander
from tests.bench.figures import Figure
from tests.photos import from_a_phone, grainy
from tests.wire import payloads
from tests.wire.table import WireTable, labelled

PHOTOS = 10
_FORM_SENT = 5


async def measure(folder):
    file, times = twelve_megapixels(), []
    async with flat_out(folder / "photo.db", servers=2, channels_each=1) as bot:
        table = WireTable(bot.discord)
        async with Bystander(WireTable(bot.discord, 1)) as bystander:
            for number in range(PHOTOS):
                times.append(await send_photo(table, file))
                await bystander.note(f"photo {number + 1}")
        peak = peak_memory(bot)
    for figure in bystander.figures("Photos"):
        yield figure
    yield Figure(
        "Photos: from the form to its answer, median, s", median(times), detail=f"{len(file) / 1e6:.1f} MB each"
    )
    yield Figure("Photos: peak memory, MB", peak, 175)


def twelve_megapixels():
    return from_a_phone(grainy((3024, 4032)), quality=92)


async def send_photo(table, file):
    """For the first unknown card. Gives the seconds from sending the form until the bot has shown the photo."""
    manager = table.players[0]
    table.discord.managers.add(manager)

    async def press(message, label):
        return await (await table.press(manager, message, labelled(message, label))).handled()

    listing = await table.say(manager, "forever cards list")
    page = (await press(listing.private, "Go through the unknown cards")).private
    form = (await press(page, "Send a photo, or type it in…")).form
    data = payloads.form_with_file(form["custom_id"], table.discord.host_file(file))
    began = time.perf_counter()
    sent = await (await table.interact(manager, data, page, kind=_FORM_SENT)).handled()
    assert sent.said[-1]["attachments"], f"The photo was not taken: {sent.said}"
    return time.perf_counter() - began
