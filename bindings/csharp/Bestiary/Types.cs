// What a show gives. The structs have the layout of those in bindings/c/bestiary.h.

using System;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text;

namespace Bestiary
{
    public enum Status { Ok, Refused, BadHandle, BadArgument, TooSmall, Panicked }

    public enum EventKind { Born, Died, State, Cue }

    /// <summary>A mistake in a piece, a name that it does not have, or a show that has been disposed of.</summary>
    public sealed class ShowException : Exception
    {
        internal ShowException(Status status, string message) : base(message) => Status = status;

        public Status Status { get; }
    }

    /// <summary>Units are metres and seconds, and Z is up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Creature
    {
        public readonly uint Id;
        /// <summary>Numbers for <see cref="Show.SpeciesOf"/> and <see cref="Show.StateOf"/>.</summary>
        public readonly ushort Species, State;
        public readonly Vector3 Position, Velocity, Forward;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct CreatureEvent
    {
        private const int NameBytes = 68;

        public readonly EventKind Kind;
        public readonly uint Id;
        public readonly Vector3 Position;
        /// <summary>A cue's number.</summary>
        public readonly float Value;
        private NameBuffer name;

        /// <summary>Whether it is about this species, state or cue. Nothing is allocated.</summary>
        public bool Is(string wanted)
        {
            ReadOnlySpan<byte> bytes = MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref name, 1));
            Span<char> letters = stackalloc char[NameBytes];
            int count = Encoding.UTF8.GetChars(bytes.Slice(0, bytes.IndexOf((byte)0)), letters);
            return letters.Slice(0, count).SequenceEqual(wanted.AsSpan());
        }

        [StructLayout(LayoutKind.Sequential, Size = NameBytes)]
        private struct NameBuffer
        {
            private readonly byte first;
        }
    }
}
