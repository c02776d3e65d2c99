// Moves a whole pixel at a time, and keeps the fractions for later frames.
//
//     tileprobe hunt -a 'exec:haxe --run Example' --whole-pixels

class Example {
    static function hits(grid:Tileprobe, box:{w:Float, h:Float}, x:Float, y:Float):Bool {
        for (row in Math.floor(y / grid.tileH)...Math.ceil((y + box.h) / grid.tileH)) {
            for (col in Math.floor(x / grid.tileW)...Math.ceil((x + box.w) / grid.tileW)) {
                if (grid.solid(col, row)) return true;
            }
        }
        return false;
    }

    static function walk(grid:Tileprobe, name:String, pos:Float, move:Float, hits:Float->Bool):Float {
        var rest:Float = move + (grid.state.exists(name) ? (grid.state[name] : Float) : 0);
        while (rest >= 0.5 || rest < -0.5) {
            final step = rest > 0 ? 1 : -1;
            final isBlocked = hits(pos + step);
            pos += isBlocked ? 0 : step;
            rest -= isBlocked ? rest : step;
        }
        grid.state[name] = rest;
        return pos;
    }

    static function main():Void {
        Tileprobe.serve((box, dx, dy, grid) -> {
            final x = walk(grid, "rest_x", box.x, dx, next -> hits(grid, box, next, box.y));
            {x: x, y: walk(grid, "rest_y", box.y, dy, next -> hits(grid, box, x, next))};
        });
    }
}
