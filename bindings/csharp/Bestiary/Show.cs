using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Bestiary
{
    /// <summary>
    /// A running piece, for one thread at a time. Once its buffers have grown to fit, placing visitors, stepping and
    /// reading allocate nothing.
    /// </summary>
    public sealed class Show : IDisposable
    {
        public const int TicksPerSecond = 30;

        private const int SpeciesItself = ushort.MaxValue;

        private readonly ulong handle;
        private readonly Dictionary<uint, string> names = new Dictionary<uint, string>();
        private Creature[] creatures = new Creature[256];
        private CreatureEvent[] events = new CreatureEvent[256];
        private bool hasReloaded;

        private delegate Status Copy<T>(ulong show, ref T items, UIntPtr capacity, out UIntPtr count);

        private static readonly Copy<Creature> CopyCreatures = Native.bestiary_read_creatures;
        private static readonly Copy<CreatureEvent> CopyEvents = Native.bestiary_read_events;

        /// <summary>Opens a folder, a species' file or a built-in piece. With 0 threads, the machine decides.</summary>
        public Show(string piece, ulong seed = 0, uint threads = 0) =>
            Check(Native.bestiary_open(piece, seed, threads, out handle));

        public void Dispose() => Native.bestiary_close(handle);

        public void Step(uint ticks = 1)
        {
            Check(Native.bestiary_step(handle, ticks));
            // A reload takes effect on the step after it, and may number the species and states anew.
            if (hasReloaded && ticks > 0)
            {
                names.Clear();
                hasReloaded = false;
            }
        }

        /// <summary>From the next step a person is here. The key is your own number for them.</summary>
        public void PlaceVisitor(ulong key, float x, float y) => Check(Native.bestiary_place_visitor(handle, key, x, y));

        /// <summary>The outline has an x and a y for each point, in metres from the person's position.</summary>
        public void PlaceContour(ulong key, ReadOnlySpan<float> outline) => Check(Native.bestiary_place_contour(
            handle, key, ref MemoryMarshal.GetReference(outline), (UIntPtr)(outline.Length / 2)));

        public void RemoveVisitor(ulong key) => Check(Native.bestiary_remove_visitor(handle, key));

        /// <summary>Sends a message to a species, or to "all". NaN arrives as nil.</summary>
        public void Send(string to, string name, double value = double.NaN) =>
            Check(Native.bestiary_send(handle, to, name, value));

        public float Knob(string name)
        {
            Check(Native.bestiary_knob(handle, name, out float value));
            return value;
        }

        public void Tune(string name, float value) => Check(Native.bestiary_tune(handle, name, value));

        public void FadeTo(string preset, double seconds) => Check(Native.bestiary_fade_to(handle, preset, seconds));

        /// <summary>Reads the files again. If one is refused, this throws and its last good version carries on.</summary>
        public void Reload()
        {
            hasReloaded = true;
            Check(Native.bestiary_reload(handle));
        }

        /// <summary>Every creature. The next call writes over what this one gave.</summary>
        public ReadOnlySpan<Creature> ReadCreatures() => Read(CopyCreatures, ref creatures);

        /// <summary>What has happened between the last two ticks on which the show was read.</summary>
        public ReadOnlySpan<CreatureEvent> ReadEvents() => Read(CopyEvents, ref events);

        public string SpeciesOf(in Creature creature) => NameOf(creature.Species, SpeciesItself);

        public string StateOf(in Creature creature) => NameOf(creature.Species, creature.State);

        /// <summary>The errors and warnings since the last reload.</summary>
        public string Problems() => ReadText(Native.bestiary_problems);

        public byte[] Snapshot()
        {
            var bytes = new byte[4096];
            return Read(Native.bestiary_snapshot, ref bytes).ToArray();
        }

        /// <summary>Goes back to a snapshot. Visitors must then be placed again.</summary>
        public void Restore(ReadOnlySpan<byte> snapshot)
        {
            Check(Native.bestiary_restore(handle, ref MemoryMarshal.GetReference(snapshot), (UIntPtr)snapshot.Length));
            names.Clear();
        }

        /// <summary>A digest of the whole world, as `bestiary sim --report` gives it.</summary>
        public ulong Hash()
        {
            Check(Native.bestiary_hash(handle, out ulong hash));
            return hash;
        }

        private string NameOf(ushort species, ushort state)
        {
            uint key = (uint)species << 16 | state;
            return names.TryGetValue(key, out string name) ? name : names[key] = FetchName(species, state);
        }

        // It is apart from NameOf, since a method that has a closure allocates it on every call.
        private string FetchName(ushort species, ushort state) =>
            ReadText((ulong show, ref byte name, UIntPtr capacity, out UIntPtr count) => state == SpeciesItself
                ? Native.bestiary_species_name(show, species, ref name, capacity, out count)
                : Native.bestiary_state_name(show, species, state, ref name, capacity, out count));

        private string ReadText(Copy<byte> copy)
        {
            var bytes = new byte[128];
            ReadOnlySpan<byte> text = Read(copy, ref bytes);
            return Encoding.UTF8.GetString(text.Slice(0, text.Length - 1));
        }

        private ReadOnlySpan<T> Read<T>(Copy<T> copy, ref T[] buffer)
        {
            Status status = copy(handle, ref buffer[0], (UIntPtr)buffer.Length, out UIntPtr count);
            if (status == Status.TooSmall)
            {
                buffer = new T[(int)count * 2];
                status = copy(handle, ref buffer[0], (UIntPtr)buffer.Length, out count);
            }
            Check(status);
            return new ReadOnlySpan<T>(buffer, 0, (int)count);
        }

        private static void Check(Status status)
        {
            if (status != Status.Ok)
            {
                throw new ShowException(status, Marshal.PtrToStringUTF8(Native.bestiary_last_error()));
            }
        }
    }
}
