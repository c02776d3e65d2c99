// Moves a whole pixel at a time, and keeps the fractions for later frames.
//
//     mcs -debug Example.cs Tileprobe.cs
//     tileprobe hunt -a 'exec:mono --debug Example.exe' --whole-pixels

using System;

static class Example {
    static bool Hits(Tileprobe frame, double x, double y) {
        for (int row = (int)Math.Floor(y / frame.TileH); row < (y + frame.H) / frame.TileH; row++) {
            for (int col = (int)Math.Floor(x / frame.TileW); col < (x + frame.W) / frame.TileW; col++) {
                if (frame.Solid(col, row)) return true;
            }
        }
        return false;
    }

    static double Walk(Tileprobe frame, string rest, double pos, double move, Func<double, bool> hits) {
        for (frame[rest] += move; frame[rest] >= 0.5 || frame[rest] < -0.5;) {
            int step = Math.Sign(frame[rest]);
            bool isBlocked = hits(pos + step);
            pos += isBlocked ? 0 : step;
            frame[rest] -= isBlocked ? frame[rest] : step;
        }
        return pos;
    }

    static void Main() => Tileprobe.Serve(frame => {
        double x = Walk(frame, "rest_x", frame.X, frame.Dx, next => Hits(frame, next, frame.Y));
        double y = Walk(frame, "rest_y", frame.Y, frame.Dy, next => Hits(frame, x, next));
        return new Tileprobe.Result { X = x, Y = y };
    });
}
