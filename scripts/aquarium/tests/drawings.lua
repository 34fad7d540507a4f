test "a drawing on plain paper makes an entrance as a guest, and then joins in"(function(t)
  t:drawing { name = "Ada" }
  t:run(1)
  t:expect(t:count("guest", "make an entrance")).equals(1)
  local guest = t:creatures("guest")[1]
  local grand = guest.traits.size
  t:expect(guest:is("named")).equals(true)
  t:run(35)
  t:expect(guest.state).equals("browse")
  t:expect(guest.traits.size).below(grand / 1.5)
  t:expect(guest:is("named")).equals(false)
end)

test "a colouring sheet becomes its own species"(function(t)
  for _, species in ipairs { "clownfish", "puffer", "reef_fish", "turtle" } do
    t:drawing { species = species }
    t:run(3)
    t:expect(t:count(species, "make an entrance"), species).equals(1)
  end
  t:expect(t:count("guest")).equals(0)
end)

test "a sheet of any other species becomes a guest"(function(t)
  t:drawing { species = "kelp" }
  t:run(1)
  t:expect(t:count("guest")).equals(1)
end)
