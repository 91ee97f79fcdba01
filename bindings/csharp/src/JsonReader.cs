#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Blockade
{
    /// <summary>Parses JSON. .NET Standard has no parser, and Unity takes no NuGet package.</summary>
    internal sealed class JsonReader
    {
        /// <summary>Deeper than the library reads, and too shallow to overflow a stack.</summary>
        private const int MaxDepth = 256;

        private readonly string text;
        private int at;

        private JsonReader(string text) => this.text = text;

        public static JsonValue Parse(string json)
        {
            var reader = new JsonReader((json ?? throw new ArgumentNullException(nameof(json))).TrimStart('\uFEFF'));
            var value = reader.Value("", 0);
            reader.SkipSpace();
            return reader.at == reader.text.Length ? value : throw reader.Expected("the end");
        }

        private JsonValue Value(string key, int depth)
        {
            SkipSpace();
            var start = at;
            object? content = null;
            if (Take('"'))
            {
                content = RestOfString();
            }
            else if (Take('[') || Take('{'))
            {
                content = depth < MaxDepth ? Children(text[start] == '{', depth + 1) : throw Expected("less nesting");
            }
            else
            {
                while (at < text.Length && (char.IsLetterOrDigit(text[at]) || text[at] is '-' or '+' or '.'))
                {
                    at++;
                }
            }
            return at > start ? new JsonValue(key, text.AsMemory(start, at - start), content) : throw Expected("a value");
        }

        private List<JsonValue> Children(bool keyed, int depth)
        {
            var (children, end) = (new List<JsonValue>(), keyed ? '}' : ']');
            if (Take(end))
            {
                return children;
            }
            do
            {
                var key = "";
                if (keyed)
                {
                    Require('"');
                    key = RestOfString();
                    Require(':');
                }
                children.Add(Value(key, depth));
            }
            while (Take(','));
            Require(end);
            return children;
        }

        private string RestOfString()
        {
            StringBuilder? unescaped = null;
            while (true)
            {
                var length = text.AsSpan(at).IndexOfAny('"', '\\');
                var run = length >= 0 ? text.Substring(at, length) : throw Expected("the end of the string");
                at += length + 1;
                if (text[at - 1] == '"')
                {
                    return unescaped?.Append(run).ToString() ?? run;
                }
                (unescaped ??= new StringBuilder()).Append(run).Append(Escaped());
            }
        }

        private char Escaped()
        {
            var rest = text.AsSpan(at);
            if (rest.Length > 4 && rest[0] == 'u'
                && ushort.TryParse(rest[1..5], NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out var unit))
            {
                at += 5;
                return (char)unit;
            }
            var index = rest.IsEmpty ? -1 : "\"\\/bfnrt".IndexOf(text[at++], StringComparison.Ordinal);
            return index >= 0 ? "\"\\/\b\f\n\r\t"[index] : throw Expected("an escape");
        }

        private void SkipSpace()
        {
            while (at < text.Length && text[at] is ' ' or '\n' or '\r' or '\t')
            {
                at++;
            }
        }

        private bool Take(char wanted)
        {
            SkipSpace();
            var found = at < text.Length && text[at] == wanted;
            at += found ? 1 : 0;
            return found;
        }

        private void Require(char wanted)
        {
            if (!Take(wanted))
            {
                throw Expected($"`{wanted}`");
            }
        }

        private BlockadeException Expected(string what) =>
            BlockadeException.BadInput($"expected {what} at character {at + 1} of the JSON");
    }
}
