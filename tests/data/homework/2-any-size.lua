-- Tests every cell along the leading edge, where the move ends.
local function first(pos, tile) return math.floor((pos + 1e-6) / tile) end
local function last(pos, size, tile) return math.ceil((pos + size - 1e-6) / tile) - 1 end

function move(box, dx, dy, grid)
    local tw, th = grid.tile_w, grid.tile_h

    local x = box.x + dx
    local col = dx > 0 and last(x, box.w, tw) or first(x, tw)
    for row = first(box.y, th), last(box.y, box.h, th) do
        if dx ~= 0 and grid.solid(col, row) then x = dx > 0 and col * tw - box.w or (col + 1) * tw end
    end

    local y = box.y + dy
    local row = dy > 0 and last(y, box.h, th) or first(y, th)
    for each = first(x, tw), last(x, box.w, tw) do
        if dy ~= 0 and grid.solid(each, row) then y = dy > 0 and row * th - box.h or (row + 1) * th end
    end
    return x, y
end
