"""Plays the game with no window, by mouse and by keyboard."""

import ice
import pygame
import pytest
from ice_view import BUTTONS, DIRS, WINDOW


def by_mouse(game):
    game.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=BUTTONS["Hint"].center))
    start = game.view.square(game.state()["pieces"][game.hint["piece"]][0]).center
    end = tuple(start + DIRS[game.hint["dir"]] * 40)
    game.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=start))
    game.handle(pygame.Event(pygame.MOUSEBUTTONUP, button=1, pos=end))


def by_keyboard(game):
    game.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_h))
    game.handle(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(game.hint["dir"])))


@pytest.mark.parametrize("follow_hint", [by_mouse, by_keyboard])
def test_hints_win_three_levels(follow_hint, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.init()
    screen, game = pygame.display.set_mode(WINDOW), ice.Game("test")
    for _ in range(3):
        for _ in range(game.session.par()):
            follow_hint(game)
            game.draw(screen, 0.05)
        assert game.session.stars() == 3
        game.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_n))
        assert not game.session.is_won()
