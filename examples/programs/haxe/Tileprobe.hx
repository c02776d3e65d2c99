// Lets a Haxe function be a lane of tileprobe: call Tileprobe.serve() from main(). SPDX-License-Identifier: 0BSD
// It needs a target that has Sys. docs/programs.md describes the protocol.

private typedef Box = {x:Float, y:Float, w:Float, h:Float};
private typedef Piece = {points:Array<{x:Float, y:Float}>, oneWay:Bool};
private typedef Body = Piece & {dx:Float, dy:Float};

/** Without the flags, tileprobe works them out for itself. **/
private typedef Answer = {x:Float, y:Float, ?blockedX:Bool, ?blockedY:Bool, ?ground:Bool};

private typedef Question = {
    ask:Int, trace:Bool, box:Array<Float>, move:Array<Float>, drop:Bool, tile:Array<Float>, window:Array<Int>,
    cells:Array<Int>, pieces:Array<Array<Float>>, bodies:Array<Array<Float>>, state:haxe.DynamicAccess<Dynamic>
};

class Tileprobe {
    public var tileW(default, null):Float;
    public var tileH(default, null):Float;
    public var drop(default, null):Bool;

    /** It is kept from frame to frame. **/
    public final state:haxe.DynamicAccess<Dynamic>;

    public function solid(col:Int, row:Int):Bool return kind(col, row) != 0;

    public function pieces(col:Int, row:Int):Array<Piece> {
        final own = kind(col, row);
        return question.pieces.filter(list -> list[0] == own)
            .map(list -> {points: corners(list, 2, col * tileW, row * tileH), oneWay: list[1] != 0});
    }

    /** Those near the box's way, wherever the rectangle is. **/
    public function bodies(x:Float, y:Float, w:Float, h:Float):Array<Body> {
        return question.bodies
            .map(list -> {points: corners(list, 3, 0, 0), oneWay: list[2] != 0, dx: list[0], dy: list[1]});
    }

    public static function serve(move:(box:Box, dx:Float, dy:Float, grid:Tileprobe) -> Answer):Void {
        send({tileprobe: 1});
        while (true) {
            final line = try Sys.stdin().readLine() catch (_:haxe.io.Eof) return;
            final grid = new Tileprobe(haxe.Json.parse(line)), asked = grid.question;
            final box = {x: asked.box[0], y: asked.box[1], w: asked.box[2], h: asked.box[3]};
            try {
                final end = move(box, asked.move[0], asked.move[1], grid);
                if (!Math.isFinite(end.x + end.y)) throw new haxe.Exception('move returned (${end.x}, ${end.y})');
                send({
                    answer: asked.ask, x: end.x, y: end.y, blocked_x: end.blockedX, blocked_y: end.blockedY,
                    ground: end.ground, reads: grid.reads, state: grid.state, needs: grid.needs
                });
            } catch (error) {
                send({answer: asked.ask, error: error.details().split("\n").slice(0, 2).join(" "), needs: grid.needs});
            }
        }
    }

    final question:Question;
    var reads = 0;
    var needs:Null<Array<Int>>;

    function new(question:Question) {
        this.question = question;
        tileW = question.tile[0];
        tileH = question.tile[1];
        drop = question.drop;
        state = question.state;
    }

    function kind(col:Int, row:Int):Int {
        final x = col - question.window[0], y = row - question.window[1];
        if (x < 0 || y < 0 || x >= question.window[2] || y >= question.window[3]) {
            needs = [col, row, col, row];
            throw new haxe.Exception("beyond the cells at hand");
        }
        if (question.trace) send({during: question.ask, read: [col, row]});
        reads++;
        return question.cells[y * question.window[2] + x];
    }

    static function corners(list:Array<Float>, first:Int, x:Float, y:Float):Array<{x:Float, y:Float}> {
        return [
            for (index in 0...(list.length - first) >> 1)
                {x: x + list[first + 2 * index], y: y + list[first + 2 * index + 1]}
        ];
    }

    static function send(message:{}):Void {
        Sys.println(haxe.Json.stringify(message));
        Sys.stdout().flush();
    }
}
