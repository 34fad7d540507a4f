test "a swan circles the nest widely, and a visitor closely"(function(t)
  t:clear()
  local swan = t:spawn("swan", { at = { 5, 5 } })
  t:run(10)
  t:expect(distance(swan, "nest")).near(2.2, 0.3)
  local visitor = t:visitor { at = swan.position + vec(1.5, 0) }
  t:run(10)
  t:expect(distance(swan, visitor)).near(1.05, 0.3)
end)
