#nullable enable
using System;

namespace Blockade
{
    /// <summary>A recipe, level, move or other plain data. Two are equal if their JSON is.</summary>
    public abstract class Data
    {
        private protected Data() { }

        /// <summary>The data as JSON, in the shape that packs and the command use.</summary>
        public string ToJson() => new JsonWriter().Value(this).ToString();

        /// <summary>The same as <see cref="ToJson"/>.</summary>
        public override string ToString() => ToJson();

        /// <inheritdoc/>
        public override bool Equals(object? obj) =>
            obj is Data other && other.GetType() == GetType() && other.ToJson() == ToJson();

        /// <inheritdoc/>
        public override int GetHashCode() => ToJson().GetHashCode(StringComparison.Ordinal);

        internal abstract void Write(JsonWriter json);
    }
}
