// The C# side of run.py, which says what is measured.
using System.Runtime.InteropServices;
using Blockade;

const int Repeats = 200;

var (recipe, options) = (Recipe.FromJson(args[0]), new Options { Threads = 1 });
Api.Generate(recipe, options);
var start = CpuMicroseconds();
var pack = Api.Generate(recipe, options);
var generation = CpuMicroseconds() - start;

long plain = 0, hinted = 0, moves = 0;
foreach (var level in pack.Levels.Take(20))
{
    using var session = new Session(level);
    var way = session.WayToWin()!;
    moves += way.Count * Repeats;
    plain += TimePlays(session, way, withHints: false);
    hinted += TimePlays(session, way, withHints: true);
}
Console.WriteLine($"{generation} {plain} {hinted} {moves}");

static long TimePlays(Session session, IReadOnlyList<Move> way, bool withHints)
{
    var start = CpuMicroseconds();
    for (var repeat = 0; repeat < Repeats; repeat++)
    {
        session.Reset();
        foreach (var move in way)
        {
            if (withHints)
            {
                session.Hint();
            }
            session.Play(move);
        }
    }
    return CpuMicroseconds() - start;
}

// .NET's own measure of CPU time counts in hundredths of a second.
[DllImport("libc", EntryPoint = "clock")]
static extern long CpuMicroseconds();
