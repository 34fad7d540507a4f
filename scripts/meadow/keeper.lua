-- Watches over the room. It ties a ribbon between two who stand together, and calls people in when nobody is here.
backstage {}

local function tie_ribbon(_, one, other)
  leave_mark("petals", { at = lerp(one.position, other.position, 0.5) })
  for stitch = 1, 40 do
    spawn("ribbon", { at = one, with = { one = one, other = other, along = stitch / 41 } })
  end
end

on { pair { within = 1.3, seconds = 1.5, standing = true, emit = "ribbon", run = tie_ribbon } }

for _, name in ipairs { "dusk", "night", "dawn", "attract" } do
  on {
    during {
      name,
      run = function()
        emit("scene", name)
      end,
    },
  }
end

state "empty" {
  on = { count { "visitor", above = 1, go = "busy", emit = "welcome" }, after { 45, go = "attract" } },
}

state "attract" {
  run = function()
    cut_to("attract")
  end,
  on = { count { "visitor", above = 1, go = "busy", emit = "welcome" } },
}

state "busy" {
  run = function()
    resume()
  end,
  on = { count { "visitor", below = 0, go = "empty" } },
}
