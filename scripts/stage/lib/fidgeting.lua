-- A layer of its own, so that it carries on whatever else the guest is doing, and under a person's steering too.
layer "hands" {}

state "fidget" {
  layer = "hands",
  run = function(me)
    while true do
      wait(between(2, 5))
      if (me.state == "mingle" or me.state == "puppet") and me.speed < 0.2 then
        act(
          choose {
            ["twiddle thumbs"] = 0.7,
            ["scratch head"] = 0.3,
            ["hands behind back"] = 0.5,
            ["hand on chest"] = 0.2,
          }
        )
        wait(2.5)
        stop_acting("arms")
      end
    end
  end,
}
