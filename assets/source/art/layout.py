"""Where the background's parts meet, in its own pixels: each is 2x2 on the game's canvas."""

WIDTH = 400
HEIGHT = 300
GROUND = 67
# The game's well covers the shaft's inside, from SHAFT_LEFT up to SHAFT_RIGHT.
SHAFT_LEFT = 130
SHAFT_RIGHT = 270
WALL = 12
WATER = 283
