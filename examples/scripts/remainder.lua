-- Moves a whole pixel at a time, and keeps the fractions for later frames in `state`.

local function hits(box, x, y, grid)
    for row = y // grid.tile_h, math.ceil((y + box.h) / grid.tile_h) - 1 do
        for col = x // grid.tile_w, math.ceil((x + box.w) / grid.tile_w) - 1 do
            if grid.solid(col, row) then return true end
        end
    end
    return false
end

-- Returns how many pixels it went, what is left over, and whether it was blocked.
local function walk(rest, is_blocked)
    local steps = math.floor(rest + 0.5)
    local step = steps > 0 and 1 or -1
    for went = 0, steps - step, step do
        if is_blocked(went + step) then return went, 0, true end
    end
    return steps, rest - steps, false
end

function move(box, dx, dy, grid, state)
    local went, blocked_x, blocked_y
    went, state.rest_x, blocked_x = walk((state.rest_x or 0) + dx, function(by)
        return hits(box, box.x + by, box.y, grid)
    end)
    local x = box.x + went
    went, state.rest_y, blocked_y = walk((state.rest_y or 0) + dy, function(by)
        return hits(box, x, box.y + by, grid)
    end)
    local y = box.y + went
    return x, y, blocked_x, blocked_y, dy >= 0 and hits(box, x, y + 1, grid)
end
