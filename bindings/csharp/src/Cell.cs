#nullable enable
using System;

namespace Blockade
{
    /// <summary>A place on a board, counted from the top left.</summary>
    public readonly struct Cell : IEquatable<Cell>
    {
        /// <summary>The cell in column <paramref name="x"/> of row <paramref name="y"/>.</summary>
        public Cell(int x, int y) => (X, Y) = (x, y);

        /// <summary>The column.</summary>
        public int X { get; }

        /// <summary>The row.</summary>
        public int Y { get; }

        /// <summary>Whether they are the same cell.</summary>
        public static bool operator ==(Cell left, Cell right) => left.Equals(right);

        /// <summary>Whether they are different cells.</summary>
        public static bool operator !=(Cell left, Cell right) => !left.Equals(right);

        /// <summary>Gives the column and the row.</summary>
        public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(Cell other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Cell other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override string ToString() => $"[{X}, {Y}]";
    }
}
