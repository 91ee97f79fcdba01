#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using static Blockade.Calls;
using static Blockade.Native;

namespace Blockade
{
    /// <summary>
    /// A pack in the making. Finishing, giving levels or failing uses it up. It works for one thread at a
    /// time, and others may meanwhile read its <see cref="Progress"/> or <see cref="Cancel"/> it.
    /// </summary>
    public sealed class Generator : IDisposable
    {
        private readonly Handle handle;

        /// <summary>Checks a recipe, and gets ready to make its pack.</summary>
        public Generator(Recipe recipe)
            : this(Check(blockade_generator_new(Json(recipe, nameof(recipe)), out var made), made)) { }

        private Generator(IntPtr made) => handle = new Handle(made);

        /// <summary>How far the pack has got.</summary>
        public Progress Progress
        {
            get
            {
                Check(blockade_generator_progress(handle, out var now));
                return new Progress { Done = (int)now.Done, Total = (int)now.Total };
            }
        }

        /// <summary>Gets ready to bring a pack up to date with its recipe. A designer's level always stays.</summary>
        public static Generator Revising(Pack pack, Revision? revision = null) =>
            new(Check(blockade_generator_revising(Json(pack, nameof(pack)), Optional(revision), out var made), made));

        /// <summary>The stored levels that a revision drops.</summary>
        public IReadOnlyList<Departure> Departures() =>
            Result(blockade_generator_departures(handle, out var result), result).AsList(Departure.Read);

        /// <summary>Evaluates one candidate, and says whether there is more to do before finishing.</summary>
        public bool Step() => Check(blockade_generator_step(handle, out var more), more) != 0;

        /// <summary>Makes the rest of the pack, by default on every core.</summary>
        public Pack Finish(Options? options = null, CancellationToken cancellation = default) =>
            Pack.Read(Until(() => Result(blockade_generator_finish(handle, Optional(options), out var it), it), cancellation));

        /// <summary>The pack's levels one by one, and then ever more, none repeated.</summary>
        public IEnumerable<Level> Levels(CancellationToken cancellation = default)
        {
            while (true)
            {
                var next = Until(() => Result(blockade_generator_next_level(handle, out var it), it), cancellation);
                yield return Blockade.Level.Read(next);
            }
        }

        /// <summary>The one of those levels that is at an index, from 0.</summary>
        public Level Level(int index, CancellationToken cancellation = default)
        {
            var place = index >= 0 ? (nuint)index : throw new ArgumentOutOfRangeException(nameof(index));
            var level = Until(() => Result(blockade_generator_level(handle, place, out var it), it), cancellation);
            return Blockade.Level.Read(level);
        }

        /// <summary>Has the running or the next call throw <see cref="OperationCanceledException"/>, within one candidate.</summary>
        public void Cancel() =>
            _ = blockade_generator_cancel(handle.DangerousGetHandle()); // Once it is freed, the library ignores this.

        /// <summary>Cancels it, and frees its memory.</summary>
        public void Dispose()
        {
            Cancel();
            handle.Dispose();
        }

        private JsonValue Until(Func<JsonValue> call, CancellationToken cancellation)
        {
            using var watching = cancellation.Register(Cancel);
            try
            {
                return call();
            }
            catch (OperationCanceledException error) when (cancellation.IsCancellationRequested)
            {
                // With its token, a task counts as cancelled and not as failed.
                throw new OperationCanceledException(error.Message, error.InnerException, cancellation);
            }
        }
    }
}
