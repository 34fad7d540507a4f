test "a minnow passes close to a visitor, and never touches them"(function(t)
  t:clear()
  local minnow, visitor, nearest = t:spawn("minnow", { at = { 4, 5 } }), t:visitor { at = { 8, 5.1 } }, 9
  t:run_until(function()
    nearest = math.min(nearest, distance(minnow, visitor))
    return minnow.position.x > 11
  end, 40)
  t:expect(nearest).between(0.7, 1.6)
end)
