"""The game's collision code. It has a bug: see docs/debug-your-game.md."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from game import Level, Player


def walls_in(rect: pygame.Rect, grid: Level) -> list[pygame.Rect]:
    return [pygame.Rect(col * grid.tile_w, row * grid.tile_h, grid.tile_w, grid.tile_h)
            for row in range(rect.top // grid.tile_h, (rect.bottom - 1) // grid.tile_h + 1)
            for col in range(rect.left // grid.tile_w, (rect.right - 1) // grid.tile_w + 1)
            if grid.solid(col, row)]


def move(box: Player, dx: float, dy: float, grid: Level) -> tuple[float, float, bool, bool]:
    rect = pygame.Rect(box.x, box.y, box.w, box.h)
    rect.x += round(dx)
    beside = walls_in(rect, grid)
    if beside and dx > 0:
        rect.right = min(wall.left for wall in beside)
    elif beside:
        rect.left = max(wall.right for wall in beside)

    rect.y += round(dy)
    above_or_below = walls_in(rect, grid)
    if above_or_below and dy > 0:
        rect.bottom = min(wall.top for wall in above_or_below)
    elif above_or_below:
        rect.top = max(wall.bottom for wall in above_or_below)
    return rect.x, rect.y, bool(beside), bool(above_or_below)
