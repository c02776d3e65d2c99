// Runs the code that tileprobe prints, so that it can be checked after you have changed it.
//
//     tileprobe code platformer --lang haxe > Platformer.hx
//     tileprobe hunt -a 'exec:haxe --run Cure' --with one-way,slopes

class Cure {
    static function main():Void {
        Tileprobe.serve((box, dx, dy, grid) -> {
            final end = Platformer.move(box, dx, dy, grid);
            {x: end.x, y: end.y, blockedX: end.blockedX, blockedY: end.blockedY, ground: end.ground};
        });
    }
}
