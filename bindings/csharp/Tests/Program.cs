// The wrapper's calls, on a piece that tests/bindings/run.py wrote.

using System;
using Bestiary;

var show = new Show(args[0]);
show.PlaceVisitor(7, 2, 1);
show.PlaceContour(7, new[] { -0.3f, -0.3f, 0.3f, -0.3f, 0, 0.3f });
Assert(Frame() == "shy", "the moth sees the visitor and answers");
// .NET makes a dictionary's comparer when a key is first found, which is in the second frame.
Frame();
long before = GC.GetAllocatedBytesForCurrentThread();
for (int frame = 0; frame < 10; frame++) { Frame(); }
Assert(GC.GetAllocatedBytesForCurrentThread() == before, "a frame allocates nothing");

byte[] snapshot = show.Snapshot();
show.FadeTo("fast", 0);
show.RemoveVisitor(7);
show.Step(2);
Assert(show.Knob("moth/body/max_speed") == 3, "a preset is taken");
show.Restore(snapshot);
show.Reload();
Assert(show.Knob("moth/body/max_speed") == 1 && show.Problems() == "", "a snapshot is restored");
Assert(Refusal(() => show.Tune("moth/body/mäx_speed", 2)).Message.Contains("mäx_speed"), "text is UTF-8 both ways");
show.Dispose();
Assert(Refusal(() => show.Step()).Status == Status.BadHandle, "a show that is disposed of is refused");

string Frame()
{
    show.PlaceVisitor(7, 2, 1);
    show.Send("all", "ping", 0.5);
    show.Step(3);
    Creature moth = show.ReadCreatures()[0];
    CreatureEvent last = show.ReadEvents()[^1];
    Assert(show.SpeciesOf(moth) == "moth" && moth.Position.X == 1 && show.ReadCreatures()[1].Position.Y == 8, "layout");
    Assert(last.Kind == EventKind.Cue && last.Is("pong") && !last.Is("pon") && last.Value == 0.5f, "the cue");
    return show.StateOf(moth);
}

static ShowException Refusal(Action call)
{
    try { call(); }
    catch (ShowException refusal) { return refusal; }
    throw new InvalidOperationException("it was not refused");
}

static void Assert(bool holds, string what)
{
    if (!holds) { throw new InvalidOperationException($"not so: {what}"); }
}
