"""Draws an ice level from its puzzle, which never changes, and its state."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2, draw

from blockade_gen.types import Color, Dir, IceLevel, IceMove, IceState

WINDOW = (640, 720)
BOARD = Rect(30, 60, 580, 550)
BUTTONS = {
    name: Rect(30 + 148 * index, 660, 136, 44)
    for index, name in enumerate(["Hint", "Undo", "Reset", "Next"])
}
DIRS: dict[Dir, Vector2] = {
    "up": Vector2(0, -1),
    "right": Vector2(1, 0),
    "down": Vector2(0, 1),
    "left": Vector2(-1, 0),
}
NIGHT, ICE, SLATE, DOOR = "#1d2733", "#dcecf5", "#46586b", "#a9743a"
COLORS: dict[Color | None, str] = {
    "red": "#e0483e",
    "blue": "#2f7de1",
    "green": "#2fa35b",
    "yellow": "#e0b020",
    "purple": "#9257d6",
    "orange": "#ee8432",
    "cyan": "#1fb5c4",
    "pink": "#e86aa8",
    None: "#7d8b99",
}


class View:
    def __init__(self, level: IceLevel) -> None:
        self.name, self.puzzle = level.get("name", ""), level["puzzle"]
        size = Vector2(len(self.puzzle["board"][0]), len(self.puzzle["board"]))
        self.side = int(min(BOARD.width / size.x, BOARD.height / size.y, 100))
        self.origin = BOARD.center - size * self.side / 2
        self.font = pygame.Font(size=30)
        # For each piece that is still sliding, how many cells behind its place it is drawn.
        self.lag: dict[int, Vector2] = {}

    def square(self, cell: Sequence[float] | Vector2, share: float = 1) -> Rect:
        whole = Rect(self.origin + Vector2(cell) * self.side, (self.side, self.side))
        return whole.scale_by(share)

    def draw(self, screen: Surface, state: IceState, selected: int, hint: IceMove | None) -> None:
        screen.fill(NIGHT)
        self.draw_floor(screen, state)
        for index, piece in enumerate(self.puzzle["pieces"]):
            for block, cell in zip(piece["blocks"], state["pieces"][index], strict=True):
                at = cell + self.lag.get(index, Vector2())
                rim = self.side // 7 if block["kind"] == "hollow" else 0
                draw.rect(screen, COLORS[block.get("color")], self.square(at, 0.72), rim, 8)
                if index == selected:
                    draw.rect(screen, NIGHT, self.square(at, 0.78), 4, 10)
        if hint:
            middle = Vector2(self.square(state["pieces"][hint["piece"]][0]).center)
            way = DIRS[hint["dir"]] * self.side / 5
            base = middle + way * 2.2
            draw.polygon(screen, NIGHT, [base + way.rotate(turn) for turn in (-90, 0, 90)])

    def draw_floor(self, screen: Surface, state: IceState) -> None:
        for y, row in enumerate(self.puzzle["board"]):
            for x, tile in enumerate(row):
                if tile != "#":
                    draw.rect(screen, ICE, self.square((x, y)).inflate(-2, -2))
        for plate, is_on in zip(self.puzzle.get("plates", []), state["plates"], strict=True):
            color = COLORS[plate.get("color")]
            tint = pygame.Color(color).lerp(ICE, 0.4 if is_on else 0.75)
            draw.rect(screen, tint, self.square(plate["at"], 0.92))
            draw.rect(screen, color, self.square(plate["at"], 0.92), 4)
        parts = self.puzzle.get("circuit", {}).get("parts", [])
        for part, now in zip(parts, state["parts"], strict=True):
            if (at := part.get("at")) and part["kind"] == "door":
                draw.rect(screen, DOOR, self.square(at, 0.92), 3 if now["open"] else 0)
            elif at:
                draw.ellipse(screen, DOOR, self.square(at, 0.6))
                draw.ellipse(screen, COLORS[part.get("color")], self.square(at, 0.35))

    def label(self, screen: Surface, score: str, note: str) -> None:
        def write(text: str, **place: tuple[int, int]) -> None:
            words = self.font.render(text, True, ICE)
            screen.blit(words, words.get_rect(**place))

        write(self.name, topleft=(BOARD.left, 20))
        write(score, topright=(BOARD.right, 20))
        write(note, center=(BOARD.centerx, 635))
        for name, button in BUTTONS.items():
            draw.rect(screen, SLATE, button, border_radius=8)
            write(name, center=button.center)
