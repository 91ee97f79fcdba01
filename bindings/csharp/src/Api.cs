#nullable enable
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using static Blockade.Calls;
using static Blockade.Native;

namespace Blockade
{
    /// <summary>Makes, reads, writes and judges levels. Any thread may call these.</summary>
    public static class Api
    {
        /// <summary>Makes a recipe's pack: the same as the command does, on any platform and number of threads.</summary>
        public static Pack Generate(Recipe recipe, Options? options = null, CancellationToken cancellation = default)
        {
            using var generator = new Generator(recipe);
            return generator.Finish(options, cancellation);
        }

        /// <summary>The level that the recipe's pack has at an index, from 0. It makes only what that depends on.</summary>
        public static Level GenerateLevel(Recipe recipe, int index = 0, CancellationToken cancellation = default)
        {
            using var generator = new Generator(recipe);
            return generator.Level(index, cancellation);
        }

        /// <summary>The pack's levels one by one, and then ever more, none repeated.</summary>
        public static IEnumerable<Level> Levels(Recipe recipe, CancellationToken cancellation = default)
        {
            using var generator = new Generator(recipe);
            foreach (var level in generator.Levels(cancellation))
            {
                yield return level;
            }
        }

        /// <summary>A count that gives each chapter of a section's campaign room.</summary>
        public static int CampaignCount(Section section) =>
            Check(blockade_campaign_count(Json(section, nameof(section)), out var count), count);

        /// <summary>Reads levels in any format that the command does, which it tells by the content.</summary>
        public static Loaded ReadPack(string text) =>
            Loaded.Read(Result(blockade_read_pack(Text(text, nameof(text)), out var result), result));

        /// <summary>Writes a pack as the command does with this <c>--format</c>, byte for byte.</summary>
        public static string WritePack(Pack pack, string format = "ron", Options? options = null)
        {
            var (json, name) = (Json(pack, nameof(pack)), Text(format, nameof(format)));
            return Result(blockade_write_pack(json, name, Optional(options), out var result), result).AsString();
        }

        /// <summary>Reads a recipe file, in RON or JSON.</summary>
        public static Recipe ReadRecipe(string text) =>
            Recipe.FromJson(Result(blockade_read_recipe(Text(text, nameof(text)), out var result), result).AsString());

        /// <summary>The puzzle as a short, URL-safe word, which every later release will read.</summary>
        public static string LevelCode(Level level) =>
            Result(blockade_level_code(Json(level, nameof(level)), out var result), result).AsString();

        /// <summary>The level of a code. It has no name or rating; a session or <see cref="Prove"/> can rate it.</summary>
        public static Level LevelFromCode(string code) =>
            Level.Read(Result(blockade_level_from_code(Text(code, nameof(code)), out var result), result));

        /// <summary>The stable hash of a level's puzzle, on which to key saved progress.</summary>
        public static string LevelId(Level level) =>
            Result(blockade_level_id(Json(level, nameof(level)), out var result), result).AsString();

        /// <summary>Finds a shortest win, ignoring any stored one, once the moves in <paramref name="after"/> are made.</summary>
        public static Solved Solve(Level level, IEnumerable<Move>? after = null, Options? options = null)
        {
            var moves = new JsonWriter().List(after ?? new List<Move>(), (json, move) => json.Value(move));
            var (puzzle, made) = (Json(level, nameof(level)), Text(moves.ToString(), nameof(after)));
            return Solved.Read(Result(blockade_solve(puzzle, made, Optional(options), out var result), result));
        }

        /// <summary>Rates a level and tests its tightness, ignoring anything stored.</summary>
        public static Rated Rate(Level level, Options? options = null) =>
            Rated.Read(Result(blockade_rate(Json(level, nameof(level)), Optional(options), out var result), result));

        /// <summary>The level with its solution, rating, id and mechanics stored afresh.</summary>
        public static Level Prove(Level level, Options? options = null) =>
            Level.Read(Result(blockade_prove(Json(level, nameof(level)), Optional(options), out var result), result));

        /// <summary>For each level, whether it is solvable and no repeat, and all that is stored about it holds.</summary>
        public static IReadOnlyList<Verdict> Verify(Pack pack, Options? options = null) =>
            Result(blockade_verify(Json(pack, nameof(pack)), Optional(options), out var result), result).AsList(Verdict.Read);

        /// <summary>Measures a pack's levels from results, each the text of a CSV with a row for each play.</summary>
        public static Playtested Playtest(Pack pack, IEnumerable<string> results, Options? options = null)
        {
            var texts = results.Select(text => Text(text, nameof(results))).ToList();
            var (json, settings) = (Json(pack, nameof(pack)), Optional(options));
            var pins = texts.ConvertAll(text => GCHandle.Alloc(text, GCHandleType.Pinned));
            try
            {
                var pointers = pins.Select(pin => pin.AddrOfPinnedObject()).ToArray();
                var status = blockade_playtest(json, pointers, (nuint)pins.Count, settings, out var result);
                return Playtested.Read(Result(status, result));
            }
            finally
            {
                pins.ForEach(pin => pin.Free());
            }
        }

        /// <summary>The pack with each chapter sorted by its stored measurements. Lessons and pins stay in place.</summary>
        public static Pack ReorderAsMeasured(Pack pack) =>
            Pack.Read(Result(blockade_reorder_as_measured(Json(pack, nameof(pack)), out var result), result));
    }
}
