#nullable enable
using System;
using System.Globalization;

namespace Blockade
{
    /// <summary>A seed, range, size or difficulty, such as <c>7</c>, <c>"4..9"</c> or <c>"easy"</c>.</summary>
    public readonly struct TextOrNumber : IEquatable<TextOrNumber>
    {
        private readonly string? text;

        internal TextOrNumber(string text, bool isNumber) => (this.text, IsNumber) = (text, isNumber);

        internal bool IsNumber { get; }

        /// <summary>Takes text.</summary>
        public static implicit operator TextOrNumber(string text) => new(text, false);

        /// <summary>Takes a number.</summary>
        public static implicit operator TextOrNumber(long number) =>
            new(number.ToString(CultureInfo.InvariantCulture), true);

        /// <summary>Whether they are written the same.</summary>
        public static bool operator ==(TextOrNumber left, TextOrNumber right) => left.Equals(right);

        /// <summary>Whether they are written differently.</summary>
        public static bool operator !=(TextOrNumber left, TextOrNumber right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(TextOrNumber other) => ToString() == other.ToString();

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is TextOrNumber other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => ToString().GetHashCode(StringComparison.Ordinal);

        /// <summary>The text, or the number's digits.</summary>
        public override string ToString() => text ?? "";
    }
}
