-- Copy this file, put your game's collision code in it, and run it as a lane:
--
--     tileprobe check SCENE.json -a template.lua
--
-- move is called once a frame. y points down.
--   box     x, y of the top-left corner, and w, h
--   dx, dy  the move that is asked for
--   grid    tile_w, tile_h and solid(col, row)
--   state   a table that lasts until the next frame
function move(box, dx, dy, grid, state)
    local x, y = box.x + dx, box.y + dy

    -- Each line that runs is a step, and each cell
    -- that is read is drawn.
    local col = (x + box.w / 2) // grid.tile_w
    local row = (y + box.h / 2) // grid.tile_h
    if grid.solid(col, row) then
        -- These two are optional.
        draw_rect(x, y, box.w, box.h, "refused")
        note("the centre would be in a wall")
        x, y = box.x, box.y
    end

    -- Where the box ends. Two booleans may follow,
    -- for blocked on x and on y.
    return x, y
end
