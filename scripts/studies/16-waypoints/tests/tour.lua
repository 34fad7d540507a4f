test "the way from the foyer to the shop leads through the gallery"(function(t)
  t:clear()
  local guide = t:spawn("guide", { at = "foyer" })
  t:run_until(function()
    return distance(guide, "gallery") < 1.5
  end, 20)
  t:expect(guide.state).equals("to the shop")
end)
