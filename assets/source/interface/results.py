"""The sheet of results pictures: a row each for a win, a loss and a record, and a column for each frame."""

from PIL import Image

from . import losing, record, winning
from .scene import HEIGHT, WIDTH, Scene

SCENES = (winning.paint, losing.paint, record.paint)
FRAMES = 2


def draw() -> Image.Image:
    sheet = Image.new("RGBA", (FRAMES * WIDTH, len(SCENES) * HEIGHT))
    for row, paint in enumerate(SCENES):
        for frame in range(FRAMES):
            scene = Scene()
            paint(scene, frame)
            sheet.paste(scene.image(), (frame * WIDTH, row * HEIGHT))
    return sheet.resize((2 * sheet.width, 2 * sheet.height), Image.NEAREST)
