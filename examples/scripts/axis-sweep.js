// One axis at a time, looking at every column or row on the way. It holds for any size and speed, as long as
// the box starts outside the walls.

// (wall - w) + w can be a hair more than wall. A box that is this little inside a cell only touches it.
const SLACK = 1e-6;

/** The first and last column (or row) that a box covers. */
function span(pos, size, tile) {
    return [Math.floor((pos + SLACK) / tile), Math.floor((pos + size - SLACK) / tile)];
}

/** Moves along one axis. isWall(index) says whether that column (or row) is in the box's way. */
function sweep(pos, size, delta, tile, isWall) {
    const [first, last] = span(pos, size, tile);
    for (let index = last + 1; delta > 0 && index <= (pos + delta + size) / tile; index++) {
        if (isWall(index)) return index * tile - size;
    }
    for (let index = first - 1; delta < 0 && index >= Math.floor((pos + delta) / tile); index--) {
        if (isWall(index)) return (index + 1) * tile;
    }
    return pos + delta;
}

function anyIn([first, last], holds) {
    for (let index = first; index <= last; index++) {
        if (holds(index)) return true;
    }
    return false;
}

function move(box, dx, dy, grid) {
    const rows = span(box.y, box.h, grid.tile_h);
    const x = sweep(box.x, box.w, dx, grid.tile_w, col => anyIn(rows, row => grid.solid(col, row)));
    const cols = span(x, box.w, grid.tile_w);
    const y = sweep(box.y, box.h, dy, grid.tile_h, row => anyIn(cols, col => grid.solid(col, row)));
    return [x, y];
}
