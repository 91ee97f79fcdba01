#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Blockade
{
    /// <summary>How arguments go to the C library, and how its results and failures come back.</summary>
    internal static class Calls
    {
        private static readonly UTF8Encoding Strict = new(false, throwOnInvalidBytes: true);

        /// <summary>Text as a C string.</summary>
        public static byte[] Text(string text, string name)
        {
            if ((text ?? throw new ArgumentNullException(name)).Contains('\0', StringComparison.Ordinal))
            {
                throw BlockadeException.BadInput($"`{name}` has a NUL character", name);
            }
            try
            {
                return Strict.GetBytes(text + '\0');
            }
            catch (EncoderFallbackException)
            {
                throw BlockadeException.BadInput($"`{name}` has half of a surrogate pair", name);
            }
        }

        /// <summary>Data as a C string of JSON.</summary>
        public static byte[] Json(Data data, string name) => Text(data?.ToJson()!, name);

        public static byte[]? Optional(Data? data) => data is null ? null : Json(data, "options");

        /// <summary>Throws the failure that this status stands for, if any.</summary>
        public static void Check(uint status)
        {
            if (status != 0)
            {
                var error = new BlockadeException(ErrorInfo.Read(Taken(Native.blockade_last_error(out var info), info)!));
                throw error.Kind == ErrorKind.Cancelled ? new OperationCanceledException(error.Message, error) : error;
            }
        }

        /// <summary>A call's result that needs no freeing.</summary>
        public static T Check<T>(uint status, T result)
        {
            Check(status);
            return result;
        }

        /// <summary>Reads a call's result, which may be null, and frees it.</summary>
        public static JsonValue? Taken(uint status, IntPtr result)
        {
            if (Check(status, result) == IntPtr.Zero)
            {
                return null;
            }
            try
            {
                return JsonReader.Parse(Marshal.PtrToStringUTF8(Native.blockade_json(result)));
            }
            finally
            {
                _ = Native.blockade_free(result);
            }
        }

        /// <summary>The same for a result that is never null.</summary>
        public static JsonValue Result(uint status, IntPtr result) => Taken(status, result)!;

        public static List<Event> Events(uint status, IntPtr result) => Result(status, result).AsList(Event.Read);
    }
}
