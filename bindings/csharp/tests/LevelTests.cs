static class LevelTests
{
    /// <summary>It would take many minutes.</summary>
    static Recipe Slow => new()
    {
        Sections = [new() { Count = 1, Moves = 3 }, new() { Name = "slow", Family = FamilyKind.Traffic, Count = 1000, Moves = "35.." }],
    };

    public static void ARecipeGivesTheCommandsBytes()
    {
        var pack = Api.Generate(StoredRecipe);
        Same(Api.WritePack(pack), File.ReadAllText("pack.ron"));
        Same(Api.WritePack(pack, "json"), File.ReadAllText("pack.json"));
        Same(Api.ReadPack(File.ReadAllText("pack.ron")).Pack, pack);
        Same(Api.Generate(Api.ReadRecipe(File.ReadAllText("recipe.json")), new() { Threads = 1 }), pack);
    }

    public static void TheClassesLoseNothing()
    {
        var text = File.ReadAllText("every-mechanic.json");
        Same(Api.WritePack(Pack.FromJson(text), "json"), text);
        var pack = StoredPack;
        (pack.Meta, pack.Levels[0].Ice!.Name) = ("{\"z\":1180591620717411303424,\"a\":[null]}", "\"\\\n\0é🧊");
        var read = Api.ReadPack(Api.WritePack(pack, "json")).Pack;
        Same(string.Concat(read.Meta!.Where(it => !char.IsWhiteSpace(it))), pack.Meta);
        Same(read.Levels[0], pack.Levels[0]);
    }

    public static void EveryWayToGenerateAgrees()
    {
        Same(Api.GenerateLevel(StoredRecipe, 3), StoredPack.Levels[3]);
        That(Api.Levels(StoredRecipe).Take(9).ToList().Take(8).SequenceEqual(StoredPack.Levels));
        using var generator = new Generator(StoredRecipe);
        while (generator.Step()) { }
        Same(generator.Progress, new Progress { Done = 8, Total = 8 });
        Same(generator.Finish(), StoredPack);
        Fails(ErrorKind.UsedUp, () => generator.Step());
        generator.Dispose();
        Throws<ObjectDisposedException>(() => generator.Step());

        using var revising = Generator.Revising(StoredPack, new() { Replace = [8] });
        Same(revising.Departures().Single().Number, 8);
        That(Api.CampaignCount(new() { Only = ["door"] }) >= 20);
    }

    public static void AnswersAreTheCommands()
    {
        var pack = StoredPack;
        That(pack.Levels.Select(it => Api.Solve(it)).SequenceEqual(File.ReadLines("solve.jsonl").Select(Solved.FromJson)));
        That(pack.Levels.Select(it => Api.Rate(it)).SequenceEqual(File.ReadLines("rate.jsonl").Select(Rated.FromJson)));
        var (level, ice) = (pack.Levels[0], pack.Levels[0].Ice!);
        Same(Api.Solve(level, ice.Solution!.Take(2)).Moves, ice.Solution!.Count - 2);
        Same(Api.Solve(level, options: new() { Budget = 1 }).Status, SearchStatus.GaveUp);

        var bare = Api.LevelFromCode(Api.LevelCode(level));
        Same(Api.LevelId(bare), ice.Id);
        Same(Api.Prove(bare).Ice!.Rating, ice.Rating);
        Same(new Session(bare).Rating(), ice.Rating);
        ice.Rating!.Moves++;
        Same(Api.Verify(pack).Count(verdict => verdict.Ok), 7);
    }

    public static void APlaytestMeasuresAndReordersAsTheCommandDoes()
    {
        var tested = Api.Playtest(StoredPack, [File.ReadAllText("plays.csv")]);
        That(tested.Report.Levels.SequenceEqual(File.ReadLines("playtest.jsonl").Select(LevelResult.FromJson)));
        Same(Api.WritePack(Api.ReorderAsMeasured(tested.Pack), "json"), File.ReadAllText("reordered.json"));
    }

    public static void BadInputIsAnError()
    {
        string[] texts = ["", "{", "[1]", "\"\\", "\ud800", "?\0", "{\"sections\": [{\"cuont\": 1}]}", new('[', 100_000)];
        foreach (var text in texts)
        {
            Fails(ErrorKind.BadInput, () => Recipe.FromJson(text));
            Fails(ErrorKind.BadInput, () => Api.ReadPack(text));
            Fails(ErrorKind.BadInput, () => Api.LevelFromCode(text));
        }
        Throws<ArgumentNullException>(() => Api.Generate(null!));
        Fails(ErrorKind.BadInput, () => Api.Solve(new Level()));
        Fails(ErrorKind.BadInput, () => Api.Generate(new() { Sections = [null!] }));
        Fails(ErrorKind.BadInput, () => Api.Generate(new() { Sections = [new() { Curve = (Curve)9 }] }));
        Same(Fails(ErrorKind.BadRecipe, () => Api.Generate(new() { Sections = [new() { Size = "60x60" }] })).Field, "size");
    }

    public static void AnotherThreadCanWatchAndCancel()
    {
        using var source = new CancellationTokenSource();
        using var generator = new Generator(Slow);
        var task = Task.Run(() => generator.Finish(cancellation: source.Token), source.Token);
        SpinWait.SpinUntil(() => generator.Progress.Done > 0);
        Fails(ErrorKind.Busy, () => generator.Step());
        source.Cancel();
        var error = Throws<OperationCanceledException>(() => task.GetAwaiter().GetResult());
        That(task.IsCanceled && error.InnerException is BlockadeException { Partial.Levels: [{ Ice: not null }, ..] });
        Throws<OperationCanceledException>(() => Api.Levels(Slow, source.Token).First());
    }

    public static void DisposingStopsAnotherThreadsCall()
    {
        var generator = new Generator(Slow);
        var task = Task.Run(() => generator.Finish());
        SpinWait.SpinUntil(() => generator.Progress.Done > 0);
        generator.Dispose();
        Throws<OperationCanceledException>(() => task.GetAwaiter().GetResult());
    }
}
