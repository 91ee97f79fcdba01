#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Blockade
{
    /// <summary>Writes compact JSON. What is null or out of range is written as it is, for the library to refuse.</summary>
    internal sealed class JsonWriter
    {
        private readonly StringBuilder text = new();
        private bool needsComma;

        public override string ToString() => text.ToString();

        public JsonWriter Raw(string json)
        {
            text.Append(needsComma ? "," : "").Append(json);
            needsComma = true;
            return this;
        }

        /// <summary>Writes the user's JSON, which must be one value so that it cannot spill into other fields.</summary>
        public JsonWriter Checked(string json) => Raw(JsonReader.Parse(json).AsJson());

        public JsonWriter Open(char bracket)
        {
            Raw("").text.Append(bracket);
            needsComma = false;
            return this;
        }

        public JsonWriter Close(char bracket)
        {
            text.Append(bracket);
            needsComma = true;
            return this;
        }

        public JsonWriter Key(string key)
        {
            Value(key).text.Append(':');
            needsComma = false;
            return this;
        }

        public JsonWriter Value(bool value) => Raw(value ? "true" : "false");

        public JsonWriter Value(long value) => Raw(value.ToString(CultureInfo.InvariantCulture));

        public JsonWriter Value(double value) => Raw(value.ToString("R", CultureInfo.InvariantCulture));

        public JsonWriter Value(Cell value) => Open('[').Value(value.X).Value(value.Y).Close(']');

        public JsonWriter Value(TextOrNumber value) => value.IsNumber ? Raw(value.ToString()) : Value(value.ToString());

        public JsonWriter Value(Data? value)
        {
            value?.Write(this);
            return value is null ? Raw("null") : this;
        }

        public JsonWriter Value(string? value)
        {
            if (value is null)
            {
                return Raw("null");
            }
            Raw("\"");
            foreach (var unit in value)
            {
                _ = unit switch
                {
                    '"' or '\\' => text.Append('\\').Append(unit),
                    < ' ' => text.Append("\\u").Append(((int)unit).ToString("x4", CultureInfo.InvariantCulture)),
                    _ => text.Append(unit),
                };
            }
            return Close('"');
        }

        public JsonWriter Word(string[] words, int index) =>
            Value(index >= 0 && index < words.Length ? words[index] : index.ToString(CultureInfo.InvariantCulture));

        public JsonWriter List<T>(IEnumerable<T>? items, Action<JsonWriter, T> write)
        {
            if (items is null)
            {
                return Raw("null");
            }
            Open('[');
            foreach (var item in items)
            {
                write(this, item);
            }
            return Close(']');
        }
    }
}
