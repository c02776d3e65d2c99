# A platformer's collision, from tileprobe. SPDX-License-Identifier: 0BSD
# Paste it, change it and sell it, with or without this notice.
#
# Call move() once a frame, after the moving platforms have chosen their moves. y points down.
# The game supplies `grid`; Grid below says what it must have.

from __future__ import annotations

import math
from typing import NamedTuple, Protocol, Sequence

HAIR = 1e-7  # Distances below this are rounding.
FEELER = 16 * HAIR  # Just far enough to meet what the box stands on.
WALKABLE = 1 + 1e-9  # The steepest slope that can be walked: 45 degrees.
PIXEL = 1.0  # The size of a screen pixel, in the game's units.
X, Y = 0, 1


class Point(Protocol):
    x: float
    y: float


class Box(Point, Protocol):
    w: float
    h: float


class Piece(Protocol):
    points: Sequence[Point]  # Convex, clockwise, in the level's pixels. A whole tile is its four corners.
    one_way: bool


class Body(Piece, Protocol):  # At its old place, with this frame's move.
    dx: float
    dy: float


class Grid(Protocol):
    tile_w: float
    tile_h: float
    drop: bool  # Whether the player wants to fall through one-way tops.

    def pieces(self, col: int, row: int) -> Sequence[Piece]:
        """What the cell holds."""

    def bodies(self, x: float, y: float, w: float, h: float) -> Sequence[Body]:
        """The moving platforms near this rectangle, if the game has any."""


class Vec(NamedTuple):
    x: float
    y: float

    def plus(self, other: Vec, times: float = 1) -> Vec:
        return Vec(self.x + other.x * times, self.y + other.y * times)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y


def along(axis: int, length: float, across: float = 0) -> Vec:
    return Vec(length, across) if axis == X else Vec(across, length)


class Face(NamedTuple):
    normal: Vec
    a: Vec  # The ends of a slope. For a level or upright face, a point on it.
    b: Vec
    gradient: float = 0  # Only a slope has one.


class Part(NamedTuple):
    faces: list[Face]
    one_way: bool
    move: Vec


class Hit(NamedTuple):
    time: float  # From 0 at the start of the way to 1 at its end.
    rank: float  # The time at which it would be a hair deep, so that a graze comes last.
    face: Face


def parts_of(piece: Piece, shift: Vec = Vec(0, 0), move: Vec = Vec(0, 0)) -> list[Part]:
    """A solid piece is one part. A one-way piece is one for each edge that faces up."""
    def edges(corners: list[Vec]) -> list[tuple[Vec, Vec]]:
        return list(zip(corners, corners[1:] + corners[:1]))

    outline = [Vec(point.x, point.y).plus(shift) for point in piece.points]
    parts = []
    for corners in [[a, b] for a, b in edges(outline) if a.x < b.x] if piece.one_way else [outline]:
        low, high = Vec(*map(min, zip(*corners))), Vec(*map(max, zip(*corners)))
        faces = [Face(Vec(0, -1), low, low), Face(Vec(0, 1), high, high),
                 Face(Vec(-1, 0), low, low), Face(Vec(1, 0), high, high)]
        for a, b in edges(corners):
            run, rise = b.plus(a, -1)
            if abs(run) > HAIR and abs(rise) > HAIR:
                length = math.hypot(run, rise)
                faces.append(Face(Vec(rise / length, -run / length), a, b, abs(rise / run)))
        parts.append(Part(faces, piece.one_way, move))
    return parts


class Mover:
    """A box of one size among the parts of the level that it could reach in this frame."""

    def __init__(self, pos: Vec, size: Vec, parts: list[Part]) -> None:
        self.pos, self.size, self.parts = pos, size, parts

    def corner(self, face: Face, pos: Vec) -> Vec:
        """The corner of the box that meets this face first."""
        return pos.plus(Vec(0 if face.normal.x > 0 else self.size.x, 0 if face.normal.y > 0 else self.size.y))

    def distance(self, face: Face, pos: Vec) -> float:
        return face.normal.dot(self.corner(face, pos).plus(face.a, -1))

    def impact(self, part: Part, pos: Vec, way: Vec) -> Hit | None:
        """The box is inside from when it has passed the last face that it moves toward, until it passes
        the first that it moves away from."""
        entry, leaving, last = -math.inf, 1.0, None
        for face in part.faces:
            room, closing = self.distance(face, pos) + HAIR, -face.normal.dot(way)
            if closing <= 0 and room >= 0:
                return None
            if closing < 0:
                leaving = min(leaving, room / closing)
            elif closing > 0 and room / closing > entry:
                entry, last = room / closing, face
        if last is None or entry >= leaving or self.distance(last, pos) < -2 * HAIR:
            return None
        return Hit(max(0, self.distance(last, pos) / -last.normal.dot(way)), entry, last)

    def cast(self, pos: Vec, way: Vec, parts: list[Part] | None = None) -> Hit | None:
        """The first thing that stops the box on its way."""
        first = None
        for part in self.parts if parts is None else parts:
            hit = self.impact(part, pos, way)
            if hit and (not part.one_way or hit.face.normal.y < 0) and (not first or hit.rank < first.rank):
                first = hit
        return first

    def go(self, way: Vec) -> Hit | None:
        hit = self.cast(self.pos, way)
        self.pos = self.pos.plus(way, hit.time if hit else 1)
        return hit

    def escape(self) -> None:
        """Leaves anything that the box is inside by the shortest way."""
        for part in self.parts:
            depth, normal = min((-self.distance(face, self.pos), face.normal) for face in part.faces)
            if depth > 1.5 * HAIR and not part.one_way:
                self.pos = self.pos.plus(normal, depth)

    def shove(self, way: Vec, mover: Vec) -> None:
        """A body moves the box. If something is in the way, it goes as far as it can on y, and then on x."""
        everything = self.parts
        self.parts = [part for part in everything if part.move is not mover]
        for leg in [Vec(0, way.y), Vec(way.x, 0)] if self.cast(self.pos, way) else [way]:
            self.go(leg)
        self.parts = everything

    def travel(self, axis: int, rest: float) -> bool:
        """Goes along one axis, and along any slope that leads that way. Returns whether it was stopped."""
        slope, stalls = None, 0
        while rest != 0:
            way, share = along(axis, rest), 1.0
            if slope:  # Follow it up to its end.
                way = along(axis, rest, -rest * slope.normal[axis] / slope.normal[1 - axis])
                end = max(slope.a.x, slope.b.x) if way.x > 0 else min(slope.a.x, slope.b.x)
                share = min(max((end - self.corner(slope, self.pos).x) / way.x, 0), 1)
            before = self.pos[axis]
            hit = self.go(Vec(way.x * share, way.y * share))
            rest *= 1 - share * (hit.time if hit else 1)
            stalls = 0 if abs(self.pos[axis] - before) > HAIR else stalls + 1
            # Walking follows gentle slopes, and falling and jumping follow steep ones.
            slope = hit.face if hit and hit.face.gradient and (hit.face.gradient <= WALKABLE) == (axis == X) else None
            if stalls > 3 or (hit and not slope):
                return True
        return False

    def steepest_underfoot(self, pos: Vec, x: float) -> float:
        """The steepest walkable slope that the feet cross on a level way from `pos` to `x`."""
        left, right, feet = min(pos.x, x) - FEELER, max(pos.x, x) + self.size.x + FEELER, pos.y + self.size.y
        steepest = 0.0
        for normal, a, b, gradient in (face for part in self.parts for face in part.faces):
            if normal.y < 0 < gradient <= WALKABLE and a.x <= right and left <= b.x:
                heights = [a.y + (at - a.x) * (b.y - a.y) / (b.x - a.x) for at in (max(left, a.x), min(right, b.x))]
                if min(heights) - FEELER <= feet <= max(heights) + FEELER:
                    steepest = max(steepest, gradient)
        return steepest

    def snap_down(self, start: Vec) -> None:
        """Puts the box back on the ground, if the slope that it left or the one that it finds explains the drop."""
        walked = abs(self.pos.x - start.x)
        reach = walked * WALKABLE + FEELER
        ground = self.cast(self.pos, Vec(0, reach))
        if ground:
            found = ground.face.gradient if ground.face.gradient <= WALKABLE else 0
            most = walked * max(found, self.steepest_underfoot(start, self.pos.x)) - max(0, self.pos.y - start.y)
            if reach * ground.time <= most + HAIR:
                self.pos = self.pos.plus(Vec(0, reach), ground.time)

    def way_to_gap(self, axis: int, d: Vec) -> float:
        """If `d` presses the box against a surface: how far it is along `axis` to the far side of a gap
        that the box fits into. Otherwise all of the way."""
        press, length = d[1 - axis], d[axis]
        hit = self.cast(self.pos, along(axis, 0, press))
        depth = min(max(press * (1 - hit.time), -PIXEL), PIXEL) if hit else 0
        if not hit or abs(depth) <= FEELER:
            return length
        resting, inward = self.pos.plus(along(axis, 0, press), hit.time), along(axis, 0, press * hit.time + depth)
        for part in self.parts:
            way = along(axis, length)
            side = None if part.one_way and inward.y <= 0 else self.impact(part, self.pos.plus(inward), way)
            if side and side.face.normal[1 - axis] == 0 and not self.impact(part, resting, way):
                there = along(axis, length * side.time)
                if (not self.cast(self.pos, there) and not self.cast(self.pos.plus(there), inward)
                        and self.steepest_underfoot(resting, self.pos.x + there.x) == 0):
                    length = there[axis]
        return length

    def ride(self, cells: list[Part], bodies: Sequence[Body]) -> None:
        """Moves the bodies. One that the box stands on carries it, and one that runs into it pushes it."""
        moves = [Vec(body.dx, body.dy) for body in bodies]
        old = [part for body, by in zip(bodies, moves) for part in parts_of(body, Vec(0, 0), by)]
        new = [parts_of(body, by, by) for body, by in zip(bodies, moves)]
        self.parts = cells + old
        self.escape()
        start = self.pos
        under = [part.move for part in old if self.cast(start, Vec(0, FEELER), [part])]
        self.parts = cells + [part for parts in new for part in parts]
        if under:
            highest = min(under, key=lambda by: by.y)
            self.shove(highest, highest)
        for by, parts in zip(moves, new):
            way = self.pos.plus(start.plus(by), -1)  # As the body sees the box move.
            hit = self.cast(start.plus(by), way, parts)
            if hit and by != (0, 0):
                normal, back = hit.face.normal, hit.time - 1
                self.shove(Vec(way.x * back if normal.x else 0, way.y * back if normal.y else 0), by)


def move(box: Box, dx: float, dy: float, grid: Grid) -> tuple[float, float, bool, bool, bool]:
    """Returns the new x and y, whether the box was stopped on x and on y, and whether it is on the ground."""
    def holds(piece: Piece) -> bool:
        return not (piece.one_way and grid.drop)

    # Slopes can turn either move into as much again on the other axis, and bodies add theirs.
    reach = abs(dx) + abs(dy) + PIXEL
    bodies = [body for body in grid.bodies(box.x - reach, box.y - reach, box.w + 2 * reach, box.h + 2 * reach)]
    reach += sum(abs(body.dx) + abs(body.dy) for body in bodies)
    bodies = [body for body in grid.bodies(box.x - reach, box.y - reach, box.w + 2 * reach, box.h + 2 * reach)
              if holds(body)]
    cells = [part for row in range(int((box.y - reach) // grid.tile_h), int((box.y + box.h + reach) // grid.tile_h) + 1)
             for col in range(int((box.x - reach) // grid.tile_w), int((box.x + box.w + reach) // grid.tile_w) + 1)
             for piece in grid.pieces(col, row) if holds(piece) for part in parts_of(piece)]
    mover = Mover(Vec(box.x, box.y), Vec(box.w, box.h), cells)
    mover.ride(cells, bodies)

    start = mover.pos
    grounded = dy >= 0 and mover.cast(start, Vec(0, FEELER))
    way_x = mover.way_to_gap(X, Vec(dx, dy))
    hit_x = mover.travel(X, way_x)
    if grounded:
        mover.snap_down(start)
    rest_x = start.x + dx - mover.pos.x
    way_y = mover.way_to_gap(Y, Vec(rest_x if hit_x else 0, dy))
    hit_y = mover.travel(Y, way_y) or way_y != dy
    if way_x != dx or way_y != dy:  # It has stopped at a gap, and goes on into it.
        hit_x = mover.go(Vec(rest_x, 0)) is not None
    on_ground = dy >= 0 and (hit_y or mover.cast(mover.pos, Vec(0, FEELER)) is not None)
    return mover.pos.x, mover.pos.y, hit_x, hit_y, on_ground
