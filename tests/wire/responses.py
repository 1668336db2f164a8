"""How the stand-in answers."""

import json

from aiohttp import web

BODY = web.RequestKey("body", object)


class Refused(Exception):
    def __init__(self, status, code, text, **more):
        self.response = reply({"code": code, "message": text, **more}, status)


def reply(body, status=200, headers=None):
    # discord.py parses only this exact content type, and trusts a 429 only with Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)
