"""Only the process that bots are forked from imports this, so that no fork has to repeat the work."""

from bot.catalogue.load import catalogue
from bot.render.picture.drawing import draw_shared_pieces
from tests.chat.shortcuts import empty_database

catalogue()
draw_shared_pieces()
empty_database()
