#nullable enable
using System;
using System.Collections.Generic;

namespace Blockade
{
    /// <summary>
    /// A call failed. Two failures have .NET's own exceptions instead: cancelling gives an
    /// <see cref="OperationCanceledException"/> with one of these inside it, and a disposed object an
    /// <see cref="ObjectDisposedException"/>.
    /// </summary>
    public sealed class BlockadeException : Exception
    {
        private readonly ErrorInfo info;

        internal BlockadeException(ErrorInfo info) : base(info.Message) => this.info = info;

        /// <summary>What a program can tell it by.</summary>
        public ErrorKind Kind => info.Kind;

        /// <summary>The field to change, as JSON names it, if the fault lies in one.</summary>
        public string? Field => info.Field;

        /// <summary>The levels that were finished when generation stopped short.</summary>
        public Pack? Partial => info.Partial;

        /// <summary>The path of an ice move that is illegal because it ends in a fall.</summary>
        public IReadOnlyList<Event> Events => info.Events;

        internal static BlockadeException BadInput(string message, string? field = null) =>
            new(new ErrorInfo { Kind = ErrorKind.BadInput, Message = message, Field = field });
    }
}
