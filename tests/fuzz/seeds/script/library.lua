local list = {3, 1, 2, x = 1.5, [true] = "yes"}
table.sort(list, function(a, b) return a > b end)
print("loaded", #list)

local function tail(n) if n > 0 then return tail(n - 1) end return n end

function move(box, dx, dy, grid)
    local x, y = box.x + dx, box.y + dy
    for key, value in pairs(setmetatable(list, {__index = box})) do note(key, value) end
    table.insert(list, 1, table.remove(list))
    local text = table.concat(table.move(list, 1, 3, 1, {}), ","):rep(2):gsub("%d+", "<%0>")
    pcall(error, {table.unpack(list, 1, 2)})
    draw_rect(x, y, box.w, math.random(9), text)
    return x + tail(2), y, grid.solid(x // grid.tile_w, 1), false
end
