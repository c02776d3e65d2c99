// Lets a C# function be a lane of tileprobe: call Tileprobe.Serve() from Main(). SPDX-License-Identifier: 0BSD
// docs/programs.md describes the protocol.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

public sealed class Tileprobe {
    public struct Result {
        public double X, Y;
        public bool? BlockedX, BlockedY, Ground; // Without them, tileprobe works these out for itself.
    }

    public readonly double X, Y, W, H, Dx, Dy, TileW, TileH;
    public readonly bool Drop;
    public readonly double[][] Pieces; // For each: kind, one_way, and then the x and y of its corners.
    public readonly double[][] Bodies; // For each: dx, dy, one_way, and then the same.

    // 0 for an empty cell and 1 for a solid one. Pieces has the shapes of each kind.
    public int Kind(int col, int row) {
        double x = col - window[0], y = row - window[1];
        if (x < 0 || y < 0 || x >= window[2] || y >= window[3]) {
            needs = Invariant($"\"needs\":[{col},{row},{col},{row}]");
            throw new InvalidOperationException("the cell is not in this question");
        }
        if (tracing) Console.WriteLine(Invariant($"{{\"during\":{number},\"read\":[{col},{row}]}}"));
        reads++;
        return (int)cells[(int)(y * window[2] + x)];
    }

    public bool Solid(int col, int row) => Kind(col, row) != 0;

    // A number that is kept from frame to frame, and starts as 0.
    public double this[string name] {
        get { return state.TryGetValue(name, out double value) ? value : 0; }
        set { state[name] = value; }
    }

    public static void Serve(Func<Tileprobe, Result> move) {
        Console.WriteLine("{\"tileprobe\":1}");
        for (string line; (line = Console.ReadLine()) != null;) {
            var frame = new Tileprobe(line);
            string answer;
            try {
                answer = frame.Answer(move(frame));
            } catch (Exception error) {
                string place = error.StackTrace.Split('\n')[0].Trim();
                answer = "\"error\":" + Quoted($"{error.GetType().Name}: {error.Message} {place}");
            }
            Console.WriteLine($"{{\"answer\":{frame.number},{frame.needs ?? answer}}}");
        }
    }

    readonly string number;
    readonly bool tracing;
    readonly double[] window, cells;
    readonly Dictionary<string, double> state = new Dictionary<string, double>();
    int reads;
    string needs;

    Tileprobe(string line) {
        Func<string, string> after = name =>
            line.Substring(line.IndexOf($"\"{name}\":", StringComparison.Ordinal) + name.Length + 3);
        Func<string, double[][]> lists = name => after(name).Split('"')[0].Split(']')
            .Select(list => list.Split('[', ',').Where(text => text != "").Select(Parse).ToArray())
            .Where(list => list.Length > 0).ToArray();
        double[] box = lists("box")[0], move = lists("move")[0], tile = lists("tile")[0];
        X = box[0]; Y = box[1]; W = box[2]; H = box[3];
        Dx = move[0]; Dy = move[1];
        TileW = tile[0]; TileH = tile[1];
        Drop = after("drop")[0] == 't';
        Pieces = lists("pieces");
        Bodies = lists("bodies");
        number = after("ask").Split(',')[0];
        tracing = after("trace")[0] == 't';
        window = lists("window")[0];
        cells = lists("cells")[0];
        foreach (Match field in Regex.Matches(after("state"), "\"(\\w+)\":(true|-?[0-9][-+.e0-9]*)")) {
            state[field.Groups[1].Value] = field.Groups[2].Value == "true" ? 1 : Parse(field.Groups[2].Value);
        }
    }

    string Answer(Result result) {
        Func<bool?, string> flag = value => value?.ToString().ToLowerInvariant() ?? "null";
        string fields = string.Join(",", state.Select(each => Invariant($"{Quoted(each.Key)}:{each.Value:G17}")));
        return Invariant($"\"x\":{result.X:G17},\"y\":{result.Y:G17},\"reads\":{reads},\"state\":{{{fields}}},") +
            $"\"blocked_x\":{flag(result.BlockedX)},\"blocked_y\":{flag(result.BlockedY)}," +
            $"\"ground\":{flag(result.Ground)}";
    }

    static double Parse(string text) => double.Parse(text, CultureInfo.InvariantCulture);
    static string Invariant(FormattableString text) => text.ToString(CultureInfo.InvariantCulture);
    static string Quoted(string text) =>
        '"' + Regex.Replace(text, "[^ !#-\\[\\]-~]", m => $"\\u{(int)m.Value[0]:x4}") + '"';
}
