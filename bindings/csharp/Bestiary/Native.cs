// The functions of bindings/c/bestiary.h.

using System;
using System.Runtime.InteropServices;

namespace Bestiary
{
    internal static class Native
    {
        private const string Library = "bestiary_c";
        private const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        [DllImport(Library)]
        internal static extern IntPtr bestiary_last_error();

        [DllImport(Library)]
        internal static extern Status bestiary_open([MarshalAs(Utf8)] string piece, ulong seed, uint threads, out ulong show);

        [DllImport(Library)]
        internal static extern Status bestiary_close(ulong show);

        [DllImport(Library)]
        internal static extern Status bestiary_step(ulong show, uint ticks);

        [DllImport(Library)]
        internal static extern Status bestiary_place_visitor(ulong show, ulong key, float x, float y);

        [DllImport(Library)]
        internal static extern Status bestiary_place_contour(ulong show, ulong key, ref float outline, UIntPtr points);

        [DllImport(Library)]
        internal static extern Status bestiary_remove_visitor(ulong show, ulong key);

        [DllImport(Library)]
        internal static extern Status bestiary_send(
            ulong show, [MarshalAs(Utf8)] string to, [MarshalAs(Utf8)] string name, double value);

        [DllImport(Library)]
        internal static extern Status bestiary_knob(ulong show, [MarshalAs(Utf8)] string name, out float value);

        [DllImport(Library)]
        internal static extern Status bestiary_tune(ulong show, [MarshalAs(Utf8)] string name, float value);

        [DllImport(Library)]
        internal static extern Status bestiary_fade_to(ulong show, [MarshalAs(Utf8)] string preset, double seconds);

        [DllImport(Library)]
        internal static extern Status bestiary_reload(ulong show);

        [DllImport(Library)]
        internal static extern Status bestiary_snapshot(ulong show, ref byte bytes, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library)]
        internal static extern Status bestiary_restore(ulong show, ref byte bytes, UIntPtr count);

        [DllImport(Library)]
        internal static extern Status bestiary_hash(ulong show, out ulong hash);

        [DllImport(Library)]
        internal static extern Status bestiary_read_creatures(
            ulong show, ref Creature creatures, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library)]
        internal static extern Status bestiary_read_events(
            ulong show, ref CreatureEvent events, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library)]
        internal static extern Status bestiary_species_name(
            ulong show, ushort species, ref byte name, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library)]
        internal static extern Status bestiary_state_name(
            ulong show, ushort species, ushort state, ref byte name, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library)]
        internal static extern Status bestiary_problems(ulong show, ref byte text, UIntPtr capacity, out UIntPtr count);
    }
}
