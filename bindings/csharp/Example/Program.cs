// Steps a piece as a game's loop would. It prints the hash, the creatures, the milliseconds that a step and a read take,
// and the bytes that the last ten frames allocated.
//
//   dotnet Example.dll PIECE TICKS [THREADS]

using System;
using System.Diagnostics;
using Bestiary;

using var show = new Show(args[0], seed: 1, threads: args.Length > 2 ? uint.Parse(args[2]) : 0);
int ticks = int.Parse(args[1]), count = show.ReadCreatures().Length;
long before = 0;
var clock = Stopwatch.StartNew();
for (int tick = 0; tick < ticks; tick++)
{
    before = tick == ticks - 10 ? GC.GetAllocatedBytesForCurrentThread() : before;
    // Here you would call PlaceVisitor for each person that your tracker sees.
    show.Step();
    // And here you would draw each of these.
    count = show.ReadCreatures().Length;
}
long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
double each = clock.Elapsed.TotalMilliseconds / ticks;
Console.WriteLine($"{show.Hash():x16} {count} {each:F4} {allocated}");
