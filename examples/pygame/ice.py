"""Slide the blocks onto their plates. Each level is made while the game runs.

pip install ./bindings/python pygame-ce
python examples/pygame/ice.py [SEED]
"""

import sys
import time

import pygame
from ice_view import BUTTONS, DIRS, WINDOW, View

import blockade_gen
from blockade_gen.types import Dir, IceMove, IceState, Recipe

ARROWS: dict[int, Dir] = {
    pygame.K_UP: "up",
    pygame.K_RIGHT: "right",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
}
SHORTCUTS = {pygame.K_h: "Hint", pygame.K_u: "Undo", pygame.K_r: "Reset", pygame.K_n: "Next"}
SWIPE_PIXELS = 20
CELLS_A_SECOND = 16


def recipe(seed: str) -> Recipe:
    """`only` lists what the view can draw. A flat curve gives each level as soon as it is made."""
    only = ["colors", "hollow", "door"]
    return {"seed": seed, "sections": [{"difficulty": "easy", "curve": "flat", "only": only}]}


class Game:
    def __init__(self, seed: str) -> None:
        self.levels = blockade_gen.levels(recipe(seed))
        self.pressed_at: pygame.Vector2 | None = None
        self.next_level()

    def next_level(self) -> None:
        level = next(self.levels)
        assert "ice" in level
        self.session = blockade_gen.Session(level)
        self.view = View(level["ice"])
        self.selected = 0
        self.hint: IceMove | None = None
        self.note = "Fill each plate: drag a block, or use Tab and the arrows."

    def state(self) -> IceState:
        state = self.session.state()
        assert state["family"] == "ice"
        return state

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.press(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self.pressed_at is not None:
            drag, self.pressed_at = event.pos - self.pressed_at, None
            if drag.length() >= SWIPE_PIXELS:
                self.slide(max(DIRS, key=lambda way: drag.dot(DIRS[way])))
        elif event.type == pygame.KEYDOWN and event.key in ARROWS:
            self.slide(ARROWS[event.key])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.selected = (self.selected + 1) % len(self.state()["pieces"])
        elif event.type == pygame.KEYDOWN and event.key in SHORTCUTS:
            self.command(SHORTCUTS[event.key])

    def press(self, point: tuple[int, int]) -> None:
        for piece, cells in enumerate(self.state()["pieces"]):
            if any(self.view.square(cell).collidepoint(point) for cell in cells):
                self.selected, self.pressed_at = piece, pygame.Vector2(point)
        for name, button in BUTTONS.items():
            if button.collidepoint(point):
                self.command(name)

    def command(self, name: str) -> None:
        self.hint, self.note, self.view.lag = None, "", {}
        if name == "Undo":
            self.session.undo()
        elif name == "Reset":
            self.session.reset()
        elif name == "Next":
            self.next_level()
        elif (hint := self.session.hint()) and "dir" in hint:
            self.hint = {"piece": hint["piece"], "dir": hint["dir"]}
            self.selected, self.note = hint["piece"], f"{self.session.distance()} to go."

    def slide(self, way: Dir) -> None:
        try:
            events = self.session.play({"piece": self.selected, "dir": way})
        except blockade_gen.IllegalMoveError:
            return
        self.hint, self.note = None, ""
        for event in events:
            if event["event"] == "slid":
                self.view.lag[event["piece"]] = -DIRS[event["dir"]] * event["steps"]

    def draw(self, screen: pygame.Surface, seconds: float) -> None:
        for lag in self.view.lag.values():
            lag.move_towards_ip((0, 0), CELLS_A_SECOND * seconds)
        stars = self.session.stars()
        note = f"Solved, with {stars} of 3 stars! Press Next." if stars else self.note
        score = f"{self.session.moves()} moves, par {self.session.par()}"
        self.view.draw(screen, self.state(), self.selected, self.hint)
        self.view.label(screen, score, note)


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Ice")
    screen, clock = pygame.display.set_mode(WINDOW), pygame.Clock()
    game = Game(sys.argv[1] if len(sys.argv) > 1 else time.ctime())
    while not pygame.event.get(pygame.QUIT):
        for event in pygame.event.get(exclude=pygame.QUIT):
            game.handle(event)
        game.draw(screen, clock.tick(60) / 1000)
        pygame.display.flip()


if __name__ == "__main__":
    main()
