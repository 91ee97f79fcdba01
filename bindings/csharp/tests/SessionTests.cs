using System.Runtime.InteropServices;

static class SessionTests
{
    public static void TheTracesReplay()
    {
        var families = new HashSet<string>();
        foreach (var trace in File.ReadLines("traces.jsonl").Select(line => JsonNode.Parse(line)!))
        {
            var family = (string?)trace["family"] ?? "ice";
            var level = Level.FromJson($"{{\"{family}\": {{\"puzzle\": {trace["puzzle"]}}}}}");
            Replay(level, trace["steps"]!.AsArray());
            Replay(level, trace["wander"]?.AsArray() ?? []);
            families.Add(family);
        }
        Same(families.Count, 3);
    }

    public static void HintsWinAndCanBeUndoneAndResumed()
    {
        foreach (var level in StoredPack.Levels)
        {
            using var session = new Session(level);
            var (start, par) = (session.State(), session.WayToWin()!.Count);
            Same((session.Distance(), session.Par(), session.Stars(), session.IsStuck()), (par, par, null, false));
            That(level.Wire != null || session.LegalMoves().Contains(session.Hint()));
            IReadOnlyList<Event> events = [];
            while (session.Hint() is { } hint)
            {
                events = session.Play(hint);
            }
            That(events[^1] is WonEvent && session.IsWon && session.Undo().Count > 0);
            using var resumed = Session.Resume(SavedGame.FromJson(session.Save().ToJson()));
            Same((resumed.Level(), resumed.CanUndo, resumed.CanRedo), (level, true, true));
            That(resumed.Redo().SequenceEqual(events));
            Same((resumed.Stars(), resumed.Moves, resumed.History().Count), (3, par, par));
            That(resumed.Reset().Count > 0);
            Same(resumed.State(), start);
        }
    }

    public static void MisuseIsAnError()
    {
        var block = new Block { At = new(0, 0), Kind = BlockKind.Wildcard };
        var puzzle = new IcePuzzle { Board = ["..o"], Pieces = [new() { Blocks = [block] }], Plates = [new() { At = new(1, 0) }] };
        var session = new Session(new() { Ice = new() { Puzzle = puzzle } });
        That(Fails(ErrorKind.IllegalMove, () => session.Play(new IceMove { Dir = Dir.Right })).Events is [SlidEvent, FellEvent]);
        Fails(ErrorKind.BadInput, () => session.Play(new IceMove { Piece = -1 }));
        Fails(ErrorKind.BadInput, () => session.Play(new Take()));
        Same((session.Hint(), session.Distance(), session.WayToWin()), (null, null, null));

        var other = new Thread(() =>
        {
            Fails(ErrorKind.Busy, () => session.State());
            session.Adopt();
            Same(session.Moves, 0);
        });
        other.Start();
        other.Join();
        Fails(ErrorKind.Busy, () => session.State());
        session.Dispose();
        session.Dispose();
        Throws<ObjectDisposedException>(() => session.State());
    }

    public static void WhatIsNotDisposedIsCollected()
    {
        Task.Run(() => StoredPack.Levels.ForEach(level => new Session(level).Hint())).Wait();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Same(blockade_unfreed(), 0u);
    }

    [DllImport("blockade_c")]
    static extern nuint blockade_unfreed();

    static void Replay(Level level, JsonArray steps)
    {
        using var session = new Session(level, new() { PastWin = true });
        foreach (var step in steps)
        {
            var move = step!["move"] is { } json ? Move.FromJson(json.ToJsonString()) : null;
            if (step["illegal"] != null)
            {
                Fails(ErrorKind.IllegalMove, () => session.Play(move!));
                continue;
            }
            That(move is null || session.Play(move).Count > 0);
            Same(session.IsWon, (bool)step["won"]!);
            CheckState(step, session.State(), level);
        }
    }

    static void CheckState(JsonNode step, State state, Level level)
    {
        IEnumerable<Cell> Cells(string key) => (step[key]?.AsArray() ?? []).Select(it => new Cell((int)it![0]!, (int)it[1]!));
        switch (state)
        {
            case IceState ice:
                That(ice.Pieces.Select(cells => cells[0]).SequenceEqual(Cells("first_blocks")));
                var on = level.Ice!.Puzzle.Circuit.Parts.Where((_, index) => ice.Parts[index].On).Select(part => part.Id);
                That(on.ToHashSet().SetEquals(step["on"]!.AsArray().GetValues<string>()));
                That(ice.Gems.ToHashSet().SetEquals(Cells("gems")) && ice.Broken.ToHashSet().SetEquals(Cells("broken")));
                break;
            case TrafficState traffic:
                That(traffic.Cars.Select(car => car.At).SequenceEqual(Cells("cars")));
                break;
            default:
                Same(((WireState)state).Stock, Inventory.FromJson(step["stock"]!.ToJsonString()));
                break;
        }
    }
}
