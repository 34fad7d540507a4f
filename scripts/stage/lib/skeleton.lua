-- The joints of anyone at the party. A limb hangs down, so a pitch below 0 swings it forward.
joint "hips" { at = { 0, 0, 0.9 } }
joint "waist" { on = "hips", at = { 0, 0, 0.08 } }
joint "head" { on = "waist", at = { 0, 0, 0.52 } }
joint "jaw" { on = "head", at = { 0.112, 0, 0.08 } }

for side, y in pairs { l_ = 1, r_ = -1 } do
  joint(side .. "eye") { on = "head", at = { 0.095, y * 0.048, 0.175 } }
  joint(side .. "arm") { on = "waist", at = { 0, y * 0.23, 0.43 } }
  joint(side .. "elbow") { on = side .. "arm", at = { 0, 0, -0.29 } }
  joint(side .. "hand") { on = side .. "elbow", at = { 0, 0, -0.28 } }
  joint(side .. "leg") { on = "hips", at = { 0, y * 0.09, -0.04 } }
  joint(side .. "knee") { on = side .. "leg", at = { 0, 0, -0.42 } }
end
