"""Plays any game at random:  games play othello --p2 "bot:python3 random_bot.py" """

import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        # Without flush, Python keeps the answer in a buffer and the bot is late.
        print(random.choice(message["legalMoves"]), flush=True)
