-- Tests the two cells at the leading edge, one axis at a time.
function move(box, dx, dy, grid)
    local tw, th = grid.tile_w, grid.tile_h

    local x = box.x + dx
    local top, bottom = math.floor(box.y / th), math.ceil((box.y + box.h) / th) - 1
    if dx > 0 then
        local col = math.ceil((x + box.w) / tw) - 1
        if grid.solid(col, top) or grid.solid(col, bottom) then x = col * tw - box.w end
    elseif dx < 0 then
        local col = math.floor(x / tw)
        if grid.solid(col, top) or grid.solid(col, bottom) then x = (col + 1) * tw end
    end

    local y = box.y + dy
    local left, right = math.floor(x / tw), math.ceil((x + box.w) / tw) - 1
    if dy > 0 then
        local row = math.ceil((y + box.h) / th) - 1
        if grid.solid(left, row) or grid.solid(right, row) then y = row * th - box.h end
    elseif dy < 0 then
        local row = math.floor(y / th)
        if grid.solid(left, row) or grid.solid(right, row) then y = (row + 1) * th end
    end
    return x, y
end
