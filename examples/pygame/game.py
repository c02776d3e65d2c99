"""A tiny platformer. The arrow keys walk, up jumps, and space dashes. With --demo it plays itself, with no window."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pygame

from collision import move


class Level:
    tile_w = tile_h = 16
    drop = False
    rows = (Path(__file__).parent / "level.txt").read_text().split()

    def solid(self, col: int, row: int) -> bool:
        return 0 <= row < len(self.rows) and 0 <= col < len(self.rows[row]) and self.rows[row][col] == "#"

    # These two, and `drop`, are all that tileprobe's platformer needs besides.
    def pieces(self, col: int, row: int) -> list[SimpleNamespace]:
        corners = [SimpleNamespace(x=(col + x) * self.tile_w, y=(row + y) * self.tile_h)
                   for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
        return [SimpleNamespace(points=corners, one_way=False)] if self.solid(col, row) else []

    def bodies(self, x: float, y: float, w: float, h: float) -> list[SimpleNamespace]:
        return []


@dataclass
class Player:
    x: float = 40
    y: float = 82
    w: float = 12
    h: float = 14
    fall: float = 0
    on_ground: bool = False

    def update(self, level: Level, walk: int, jumps: bool, dashes: bool) -> None:
        self.fall = -9 if jumps and self.on_ground else min(self.fall + 1, 12)
        dx, dy = walk * (32 if dashes else 2), self.fall
        print(self.x, self.y, dx, dy, self.w, self.h, sep=",")  # The log, for tileprobe.
        self.x, self.y, _, hit_y, *_ = move(self, dx, dy, level)
        self.on_ground = hit_y and dy > 0
        self.fall = 0 if hit_y else self.fall


def play(level: Level, player: Player) -> None:
    screen = pygame.display.set_mode((320, 112), pygame.SCALED)
    clock = pygame.time.Clock()
    while not pygame.event.peek(pygame.QUIT):
        dashes = any(event.key == pygame.K_SPACE for event in pygame.event.get(pygame.KEYDOWN))
        keys = pygame.key.get_pressed()
        player.update(level, keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_UP], dashes)
        screen.fill("black")
        for row, text in enumerate(level.rows):
            for col in (col for col in range(len(text)) if level.solid(col, row)):
                screen.fill("gray", (col * level.tile_w, row * level.tile_h, level.tile_w, level.tile_h))
        screen.fill("orange", pygame.Rect(player.x, player.y, player.w, player.h))
        pygame.display.flip()
        clock.tick(60)


def demo(level: Level, player: Player) -> None:
    for frame in range(1, 82):
        player.update(level, 1, jumps=frame == 10, dashes=frame == 60)


if __name__ == "__main__":
    print("x,y,dx,dy,w,h")
    (demo if "--demo" in sys.argv else play)(Level(), Player())
