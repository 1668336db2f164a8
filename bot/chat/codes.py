"""Names the error codes that the bot expects from Discord."""

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008
TOO_MANY_OLD_EDITS, OPENING_DMS_TOO_FAST, ALREADY_ANSWERED = 30046, 40003, 40060
NO_ACCESS, BAD_BODY, THREAD_ARCHIVED, THREAD_LOCKED, AUTOMOD = 50001, 50035, 50083, 160005, 200000
UPLOAD_REFUSALS = (40005, 400001)  # The first means that a file is too large, the second that uploads are blocked.
