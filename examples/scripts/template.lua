-- Copy this file, put your game's collision code in it, and run it as a lane:
--
--     tileprobe check SCENE.json -a template.lua
--
-- move is called once a frame. Only what it puts in a fifth parameter, the table `state`, lasts until the next.
--
--   box     x, y: the top-left corner, in pixels, with y pointing down; w, h: the size
--   dx, dy  the move that is asked for
--   grid    tile_w, tile_h: the size of a tile
--           solid(col, row): true for a solid cell. Cell (0, 0) starts at pixel (0, 0).
function move(box, dx, dy, grid)
    local x, y = box.x + dx, box.y + dy

    -- Every line that runs is a step, and every cell that is read is drawn. There is nothing to add for that.
    local col = (x + box.w / 2) // grid.tile_w
    local row = (y + box.h / 2) // grid.tile_h
    if grid.solid(col, row) then
        -- These two are optional.
        draw_rect(x, y, box.w, box.h, "refused")
        note("the centre would be in a wall")
        x, y = box.x, box.y
    end

    -- Where the box ends. Two booleans may follow, for blocked on x and on y.
    -- Without them, an axis is blocked if the box ends short of the request on it.
    return x, y
end
