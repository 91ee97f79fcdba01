#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;

namespace Blockade
{
    /// <summary>A parsed value, which the generated classes read themselves from.</summary>
    internal sealed class JsonValue
    {
        private readonly ReadOnlyMemory<char> source;

        /// <summary>A string's text, or the children of an object or list.</summary>
        private readonly object? content;

        public JsonValue(string key, ReadOnlyMemory<char> source, object? content) =>
            (Key, this.source, this.content) = (key, source, content);

        /// <summary>Its name, if it is a member of an object.</summary>
        public string Key { get; }

        public bool IsNull => Is("null");

        public List<JsonValue> Members() => Children('{', "an object");

        public bool Has(string key) => Find(key) != null;

        public JsonValue Member(string key) =>
            Find(key) ?? throw BlockadeException.BadInput($"missing field `{key}`", key);

        public List<T> AsList<T>(Converter<JsonValue, T> read) => Children('[', "a list").ConvertAll(read);

        public string AsJson() => source.ToString();

        public string AsString() => content as string ?? throw Expected("text");

        public bool AsBool() => Is("true") || (Is("false") ? false : throw Expected("true or false"));

        /// <summary>A whole number may be written <c>1.0</c>, as Godot does.</summary>
        public long AsLong() =>
            long.TryParse(source.Span, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)
                ? number : throw Expected("a whole number");

        public int AsInt() =>
            AsLong() is var number && number == (int)number ? (int)number : throw Expected("a smaller number");

        public double AsDouble() =>
            double.TryParse(source.Span, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)
                ? number : throw Expected("a number");

        public int AsWord(string[] words) =>
            Array.IndexOf(words, AsString()) is var index and >= 0
                ? index : throw Expected($"one of {string.Join(", ", words)}");

        public Cell AsCell() =>
            Children('[', "[x, y]") is { Count: 2 } pair ? new Cell(pair[0].AsInt(), pair[1].AsInt()) : throw Expected("[x, y]");

        public TextOrNumber AsTextOrNumber() =>
            content is string text ? text
            : char.IsDigit(source.Span[0]) ? new TextOrNumber(AsJson(), true) : throw Expected("text or a number");

        public BlockadeException Unknown() => BlockadeException.BadInput($"unknown field `{Key}`", Key);

        public BlockadeException Expected(string what)
        {
            var (place, start) = (Key.Length > 0 ? $"{Key}: " : "", source[..Math.Min(source.Length, 40)]);
            return BlockadeException.BadInput($"{place}expected {what}, not {start}", Key.Length > 0 ? Key : null);
        }

        private bool Is(string word) => source.Span.SequenceEqual(word.AsSpan());

        private List<JsonValue> Children(char bracket, string what) =>
            source.Span[0] == bracket && content is List<JsonValue> children ? children : throw Expected(what);

        private JsonValue? Find(string key)
        {
            foreach (var member in Members())
            {
                if (member.Key == key)
                {
                    return member;
                }
            }
            return null;
        }
    }
}
