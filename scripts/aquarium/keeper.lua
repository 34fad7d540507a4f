-- Lets each drawing into the water: as the species of its colouring sheet, or else as a guest.
backstage {}

local HAS_SHEET = { clownfish = true, puffer = true, reef_fish = true, turtle = true }

local function let_in(_, _, drawing)
  spawn(HAS_SHEET[drawing.species] and drawing.species or "guest", { drawing = drawing, zone = "surface" })
end

on { message { "drawing", run = let_in } }
