-- Tests the two leading corners on each axis. It has a classic bug: y + h is the first pixel below the box,
-- not the last one in it. So a box that stands on a floor takes that floor for a wall, and cannot walk.
function move(box, dx, dy, grid)
    local tw, th = grid.tile_w, grid.tile_h
    local x, y = box.x + dx, box.y

    if dx ~= 0 then
        local col = (dx > 0 and x + box.w or x) // tw
        local top, bottom = y // th, (y + box.h) // th
        if grid.solid(col, top) or grid.solid(col, bottom) then
            x = box.x
        end
    end

    y = y + dy
    if dy ~= 0 then
        local row = (dy > 0 and y + box.h or y) // th
        local left, right = x // tw, (x + box.w) // tw
        if grid.solid(left, row) or grid.solid(right, row) then
            y = dy > 0 and row * th - box.h or (row + 1) * th
        end
    end
    return x, y
end
