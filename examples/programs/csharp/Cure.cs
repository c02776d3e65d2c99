// Runs the code that tileprobe prints, so that it can be checked after you have changed it.
//
//     tileprobe code platformer --lang csharp > Platformer.cs
//     mcs -debug Cure.cs Platformer.cs Tileprobe.cs
//     tileprobe hunt -a 'exec:mono --debug Cure.exe' --with one-way,slopes

using System.Collections.Generic;
using System.Linq;
using static Platformer;

sealed class Cure : ILevel {
    Tileprobe frame;

    public Vec Tile => new Vec(frame.TileW, frame.TileH);

    public IEnumerable<Piece> Pieces(int col, int row) {
        int kind = frame.Kind(col, row);
        return frame.Pieces.Where(list => list[0] == kind)
            .Select(list => Unpack(list, 1, new Vec(col * frame.TileW, row * frame.TileH), new Vec()));
    }

    public IEnumerable<Piece> Bodies(Vec pos, Vec size) =>
        frame.Bodies.Select(list => Unpack(list, 2, new Vec(), new Vec(list[0], list[1])));

    // At `first` the list has one_way, and after that its corners.
    static Piece Unpack(double[] list, int first, Vec at, Vec move) => new Piece {
        Points = Enumerable.Range(0, (list.Length - first) / 2)
            .Select(index => at + new Vec(list[first + 1 + 2 * index], list[first + 2 + 2 * index])).ToArray(),
        OneWay = list[first] != 0,
        Move = move,
    };

    static void Main() => Tileprobe.Serve(frame => {
        Result end = Move(new Vec(frame.X, frame.Y), new Vec(frame.W, frame.H), new Vec(frame.Dx, frame.Dy),
            new Cure { frame = frame }, frame.Drop);
        return new Tileprobe.Result {
            X = end.Pos.X, Y = end.Pos.Y, BlockedX = end.HitX, BlockedY = end.HitY, Ground = end.OnGround,
        };
    });
}
