global using System.Text.Json.Nodes;
global using Blockade;
global using static Check;
using System.Runtime.CompilerServices;

static class Check
{
    public static Recipe StoredRecipe => Recipe.FromJson(File.ReadAllText("recipe.json"));

    public static Pack StoredPack => Pack.FromJson(File.ReadAllText("pack.json"));

    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "")
    {
        if (!holds)
        {
            throw new Exception($"not so: {claim}");
        }
    }

    public static void Same<T>(T got, T expected) => That(Equals(got, expected), $"{got} is {expected}");

    public static T Throws<T>(Action call) where T : Exception
    {
        try
        {
            call();
        }
        catch (T error)
        {
            return error;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    public static BlockadeException Fails(ErrorKind kind, Action call)
    {
        var error = Throws<BlockadeException>(call);
        Same(error.Kind, kind);
        return error;
    }
}
