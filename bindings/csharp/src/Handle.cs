#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Blockade
{
    /// <summary>A session or generator of the C library, which is freed when disposed or collected.</summary>
    internal sealed class Handle : SafeHandle
    {
        public Handle(IntPtr pointer) : base(IntPtr.Zero, ownsHandle: true) => SetHandle(pointer);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => Native.blockade_free(handle) == 0;
    }
}
