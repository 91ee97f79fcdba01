#nullable enable
using System;
using System.Collections.Generic;
using static Blockade.Calls;
using static Blockade.Native;

namespace Blockade
{
    /// <summary>
    /// One player's game of one level. Nothing is searched until a hint or a rating is asked for; the first
    /// hint searches the level, and later ones look the answer up. It belongs to the thread that made it:
    /// on another, as after some <c>await</c>s, call <see cref="Adopt"/> first.
    /// </summary>
    public sealed class Session : IDisposable
    {
        private readonly Handle handle;

        /// <summary>Starts playing a level.</summary>
        public Session(Level level, SessionOptions? options = null)
            : this(Check(blockade_session_new(Json(level, nameof(level)), Optional(options), out var made), made)) { }

        private Session(IntPtr made) => handle = new Handle(made);

        /// <summary>Whether the level is won.</summary>
        public bool IsWon => Check(blockade_session_is_won(handle, out var result), result) != 0;

        /// <summary>Whether there is a move to undo.</summary>
        public bool CanUndo => Check(blockade_session_can_undo(handle, out var result), result) != 0;

        /// <summary>Whether there is a move to redo.</summary>
        public bool CanRedo => Check(blockade_session_can_redo(handle, out var result), result) != 0;

        /// <summary>The moves made, to set against par. In wire, the parts on the board.</summary>
        public int Moves => (int)Check(blockade_session_moves(handle, out var result), result);

        /// <summary>Takes up a saved game, with its undo and redo.</summary>
        public static Session Resume(SavedGame saved) =>
            new(Check(blockade_session_resume(Json(saved, nameof(saved)), out var made), made));

        /// <summary>All that <see cref="Resume"/> needs. Store its <see cref="Data.ToJson"/>.</summary>
        public SavedGame Save() => SavedGame.FromJson(Result(blockade_session_save(handle, out var result), result).AsString());

        /// <summary>Gives the session to this thread, unless a call on it is running.</summary>
        public void Adopt() => Check(blockade_session_adopt(handle));

        /// <summary>The level being played.</summary>
        public Level Level() => Blockade.Level.Read(Result(blockade_session_level(handle, out var result), result));

        /// <summary>All that play can change, as it is now.</summary>
        public State State() => Blockade.State.Read(Result(blockade_session_state(handle, out var result), result));

        /// <summary>What can be played now: nothing, once the level is won.</summary>
        public IReadOnlyList<Move> LegalMoves() =>
            Result(blockade_session_legal_moves(handle, out var result), result).AsList(Move.Read);

        /// <summary>The moves that led to the present state.</summary>
        public IReadOnlyList<Move> History() => Result(blockade_session_history(handle, out var result), result).AsList(Move.Read);

        /// <summary>Plays a move, forgetting any that were undone, and says what happened.</summary>
        /// <exception cref="BlockadeException">With <see cref="ErrorKind.IllegalMove"/>, if the rules forbid it.</exception>
        public IReadOnlyList<Event> Play(Move move) =>
            Events(blockade_session_play_json(handle, Json(move, nameof(move)), out var result), result);

        /// <summary>Takes back the last move, if there is one, and says what changed.</summary>
        public IReadOnlyList<Event> Undo() => Events(blockade_session_undo(handle, out var result), result);

        /// <summary>Plays the last undone move again, if there is one, and says what happened.</summary>
        public IReadOnlyList<Event> Redo() => Events(blockade_session_redo(handle, out var result), result);

        /// <summary>Takes back every move, and says what changed. They can still be redone.</summary>
        public IReadOnlyList<Event> Reset() => Events(blockade_session_reset(handle, out var result), result);

        /// <summary>The next move of a shortest win. Null if the level is won, or can no longer be.</summary>
        public Move? Hint() => Taken(blockade_session_hint(handle, out var result), result) is { } json ? Move.Read(json) : null;

        /// <summary>Every move of a shortest win from here. Null if there is none.</summary>
        public IReadOnlyList<Move>? WayToWin() => Taken(blockade_session_way_to_win(handle, out var result), result)?.AsList(Move.Read);

        /// <summary>The fewest further moves that win. Null if the level can no longer be won.</summary>
        public int? Distance() => Check(blockade_session_distance(handle, out var result), result) >= 0 ? result : null;

        /// <summary>Whether only undoing or resetting can still lead to a win.</summary>
        public bool IsStuck() => Check(blockade_session_is_stuck(handle, out var result), result) != 0;

        /// <summary>The level's rating, which is worked out once if it is not stored. Null if it cannot be won.</summary>
        public Rating? Rating() =>
            Taken(blockade_session_rating(handle, out var result), result) is { } json ? Blockade.Rating.Read(json) : null;

        /// <summary>The level's optimum. Null if it cannot be won.</summary>
        public int? Par() => Check(blockade_session_par(handle, out var result), result) >= 0 ? result : null;

        /// <summary>The stars, 1 to 3, that the win earns. Null until the level is won.</summary>
        public int? Stars() => Check(blockade_session_stars(handle, out var result), result) > 0 ? result : null;

        /// <summary>Frees it, with what hints have stored. Any thread may.</summary>
        public void Dispose() => handle.Dispose();
    }
}
