test "the wings beat in a climb, and hold still in a glide"(function(t)
  for state, swing in pairs { climb = { 40, 51 }, glide = { 3, 13 } } do
    t:clear()
    local bird, widest = t:spawn("bird", { at = { 8, 5, 2 }, state = state }), 0
    t:run(1)
    for _ = 1, 25 do
      t:run(1 / 30)
      widest = math.max(widest, math.abs(bird:joint("left wing").roll))
    end
    t:expect(widest, state).between(swing[1], swing[2])
  end
end)
