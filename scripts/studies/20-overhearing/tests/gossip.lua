test "a gull within earshot comes too, and one further off does not"(function(t)
  t:clear()
  t:spawn("scout", { at = { 3, 5 } })
  local near, far = t:spawn("gull", { at = { 6, 5 } }), t:spawn("gull", { at = { 14, 5 } })
  t:visitor { at = { 2, 5 } }
  t:run(0.5)
  t:expect({ near.state, far.state }).equals { "feed", "roam" }
end)
