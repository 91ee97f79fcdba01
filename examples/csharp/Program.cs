// Lay wire from the source to the receiver, in the console, with levels made while it runs.
// docs/bindings.md says how to build it. Its one argument, if any, is the seed.
using System.Text;
using Blockade;

const string Help = "Type a cell and a shape such as \"b2 ur\", for a wire that opens up and right,\n"
    + "or a cell alone to take its wire back, or hint, undo or quit.";

// A wire's open sides, as they are typed and drawn.
(string Sides, char Symbol, Part Part, Dir Facing)[] shapes =
[
    ("ud", '│', Part.Straight, Dir.Up),
    ("lr", '─', Part.Straight, Dir.Right),
    ("ud", '│', Part.Straight, Dir.Down),
    ("lr", '─', Part.Straight, Dir.Left),
    ("ur", '└', Part.Curve, Dir.Up),
    ("dr", '┌', Part.Curve, Dir.Right),
    ("dl", '┐', Part.Curve, Dir.Down),
    ("ul", '┘', Part.Curve, Dir.Left),
];

Console.OutputEncoding = Encoding.UTF8;
Console.WriteLine(Help);
var section = new Section { Family = FamilyKind.Wire, Only = [], Moves = "6..9", Curve = Curve.Flat };
var recipe = new Recipe { Seed = args.FirstOrDefault() ?? $"{DateTime.Now:O}", Sections = [section] };
foreach (var level in Api.Levels(recipe))
{
    using var session = new Session(level);
    Console.WriteLine($"\n{level.Wire!.Name}: lead the current from S to R, by the sides that their arrows show.");
    while (!session.IsWon)
    {
        Draw(level.Wire.Puzzle, (WireState)session.State());
        Console.Write("> ");
        var line = Console.ReadLine()?.Trim().ToLowerInvariant();
        if (line is null or "quit")
        {
            return;
        }
        Obey(line, session);
    }
    Draw(level.Wire.Puzzle, (WireState)session.State());
    Console.WriteLine($"Solved, with {session.Stars()} of 3 stars!");
}

void Obey(string line, Session session)
{
    try
    {
        if (line == "hint")
        {
            Console.WriteLine($"Try: {Spell(session.Hint()!)}");
        }
        else if (line == "undo")
        {
            session.Undo();
        }
        else if (Parse(line) is not { } move)
        {
            Console.WriteLine(Help);
        }
        else if (session.Play(move).OfType<RanEvent>().First().Fault is { } fault)
        {
            Console.WriteLine($"The current stops at {Name(fault.At)}.");
        }
    }
    catch (BlockadeException error) when (error.Kind == ErrorKind.IllegalMove)
    {
        Console.WriteLine("A wire needs an empty cell and one in stock, and only your own can be taken back.");
    }
}

Move? Parse(string line)
{
    var words = line.Split(' ', StringSplitOptions.RemoveEmptyEntries);
    if (words is not [[>= 'a' and <= 'z', ..] cell, ..] || !byte.TryParse(cell[1..], out var row) || row == 0)
    {
        return null;
    }
    var at = new Cell(cell[0] - 'a', row - 1);
    return words.Length == 1 ? new Take { Value = at } : shapes
        .Where(shape => shape.Sides.Order().SequenceEqual(words[1].Order()))
        .Select(shape => new Placement { At = at, Part = shape.Part, Facing = shape.Facing })
        .FirstOrDefault();
}

string Name(Cell cell) => $"{(char)('a' + cell.X)}{cell.Y + 1}";

int ShapeOf(Placement wire) => Array.FindIndex(shapes, it => (it.Part, it.Facing) == (wire.Part, wire.Facing));

string Spell(Move move) =>
    move is Placement wire ? $"{Name(wire.At)} {shapes[ShapeOf(wire)].Sides}" : Name(((Take)move).Value);

void Draw(WirePuzzle puzzle, WireState state)
{
    var things = state.Placed.ToDictionary(wire => wire.At, wire =>
    {
        var (sides, symbol, _, _) = shapes[ShapeOf(wire)];
        return $"{(sides.Contains('l') ? '─' : ' ')}{symbol}{(sides.Contains('r') ? '─' : ' ')}";
    });
    puzzle.Sources.ForEach(source => things[source.At] = $" S{"^>v<"[(int)source.Facing]}");
    puzzle.Receivers.ForEach(receiver => things[receiver.At] = $" R{"^>v<"[(int)receiver.Facing]}");
    Console.WriteLine("   " + string.Concat(puzzle.Board[0].Select((_, x) => $" {(char)('a' + x)} ")));
    for (var y = 0; y < puzzle.Board.Count; y++)
    {
        var cells = puzzle.Board[y].Select((tile, x) => things.GetValueOrDefault(new(x, y), tile == '#' ? "███" : " · "));
        Console.WriteLine($"{y + 1,2} {string.Concat(cells)}");
    }
    Console.WriteLine($"In stock: {state.Stock.Straight} straight, {state.Stock.Curve} curved.");
}
