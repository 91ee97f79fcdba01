using System.Text.Json;

/// <summary>The cases of tests/data/api, which every binding runs.</summary>
static class ConformanceTests
{
    public static void TheRecipesGiveTheCommandsBytes()
    {
        foreach (var recipe in Cases("recipes.json"))
        {
            var pack = Api.Generate(Recipe.FromJson($"{recipe}"));
            Same(Api.WritePack(pack), File.ReadAllText($"pack-{recipe!.GetElementIndex()}.ron"));
        }
    }

    public static void TheRefusals()
    {
        foreach (var test in Cases("refusals.json"))
        {
            var (given, isTyped) = ($"{test!["with"]}", false);
            T Typed<T>(T data)
            {
                isTyped = true;
                return data;
            }
            var error = Fails(KindOf(test), () => _ = (string?)test["call"] switch
            {
                "generate" => Api.Generate(Typed(Recipe.FromJson(given))),
                "session" => new Session(Typed(Level.FromJson(given))),
                "read_pack" => Api.ReadPack(Typed(given)),
                _ => (object)Api.LevelFromCode(Typed(given)),
            });
            Same(error.Field, (string?)test["field"] ?? error.Field);
            // What the classes cannot hold is refused in their own words.
            That(!isTyped || error.Message.Contains((string)test["says"]!));
        }
    }

    public static void TheSessions()
    {
        foreach (var game in File.ReadLines("sessions.jsonl").Select(line => JsonNode.Parse(line)!))
        {
            using var session = new Session(Api.LevelFromCode((string)game["code"]!));
            foreach (var test in game["calls"]!.AsArray())
            {
                if (test!["fails"] is { } failure)
                {
                    Fails(KindOf(failure), () => Answer(session, test));
                    continue;
                }
                var got = Answer(session, test);
                if (got is SavedGame)
                {
                    // The classes write an empty circuit where the library leaves it out.
                    Same(got, SavedGame.FromJson($"{test["gives"]}"));
                    continue;
                }
                var json = got is IEnumerable<Data> list ? $"[{string.Join(',', list)}]"
                    : got is Data data ? data.ToJson() : JsonSerializer.Serialize(got);
                That(JsonNode.DeepEquals(JsonNode.Parse(json), test["gives"]), $"{json} answers {test}");
            }
        }
    }

    static JsonArray Cases(string file) => JsonNode.Parse(File.ReadAllText(file))!.AsArray();

    static string Pascal(JsonNode? word) => string.Concat(((string)word!).Split('_').Select(it => char.ToUpper(it[0]) + it[1..]));

    static ErrorKind KindOf(JsonNode failure) => Enum.Parse<ErrorKind>(Pascal(failure["kind"]));

    static object? Answer(Session session, JsonNode test)
    {
        var name = Pascal(test["call"]);
        return name == "Play" ? session.Play(Move.FromJson($"{test["with"]}"))
            : (typeof(Session).GetMethod(name) ?? typeof(Session).GetProperty(name)!.GetMethod)!.Invoke(session, null);
    }
}
