"""A manager sends ordinary photos, and then the largest, while another server keeps pressing."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import pillow_heif

from bot.chat.handlers.card_form import MOST_MB
from tests.bench.bots import flat_out, memory
from tests.bench.bystander import Bystander
from tests.bench.figures import Figure
from tests.photos import drawn, from_a_phone, grainy, saved
from tests.wire import payloads
from tests.wire.table import WireTable, labelled

PHOTOS = 10
_FORM_SENT = 5
_LARGEST = (16320, 12240)  # A phone's 200 megapixels.
_MOST_KEPT = 20  # MB. Keeping even one copy of the largest file would be four times this.


async def measure(folder):
    file, times, peaks = from_a_phone(grainy((3024, 4032)), quality=92), [], {}
    largest = largest_photos()
    async with flat_out(folder / "photo.db", servers=2, channels_each=1) as bot:
        table, pid = WireTable(bot.discord), bot.process.pid
        async with Bystander(WireTable(bot.discord, 1)) as bystander:
            for number in range(PHOTOS):
                times.append(await send_photo(table, file))
                await bystander.note(f"photo {number + 1}")
            before = memory(pid, "VmRSS")
            for name, sent in {"a 12-megapixel JPEG": file, **largest}.items():
                peaks[name] = await decoder_peak(pid, send_photo(table, sent))
                await bystander.note(name)
        after, peak, left = memory(pid, "VmRSS"), memory(pid, "VmHWM"), children(pid)
    for figure in bystander.figures("Photos"):
        yield figure
    yield Figure(
        "Photos: from the form to its answer, median, s", median(times), detail=f"{len(file) / 1e6:.1f} MB each"
    )
    for name, (megabytes, seconds) in peaks.items():
        yield Figure(f"Photos: decoder's peak for {name}, MB", megabytes, detail=f"{seconds:.1f} s")
    yield Figure("Photos: the bot's own peak, MB", peak, detail=f"{before:.0f} before the largest")
    yield Figure("Photos: memory not given back, MB", after - before, _MOST_KEPT)
    yield Figure("Photos: decoders still running", len(left), 0)


def largest_photos():
    """The JPEG is padded to the largest file that the bot takes. The HEIC is in tiles, as a phone's is."""
    pillow_heif.register_heif_opener()
    card = drawn(size=_LARGEST)
    return {
        "a 200-megapixel JPEG": saved(card).ljust(MOST_MB * 2**20, b"\0"),
        "a 200-megapixel HEIC": saved(card, "HEIF", tile_size=512, enc_params={"preset": "ultrafast"}),
    }


def children(pid):
    found = []
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):  # The process has just ended.
            if f"\nPPid:\t{pid}\n" in status.read_text():
                found.append(status.parent.name)
    return found


async def decoder_peak(pid, sending):
    """Gives the peak of the bot's child process in MB, read every 20 ms, and the seconds that the photo took."""
    task, peak = asyncio.create_task(sending), None
    while not task.done():
        for child in await asyncio.to_thread(children, pid):
            with suppress(OSError, IndexError):  # The process has just ended.
                peak = memory(child, "VmHWM")
        await asyncio.sleep(0.02)
    seconds = await task
    assert peak, "No decoder was seen."
    return peak, seconds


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
