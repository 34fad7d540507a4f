-- The flock on LuaJIT, in flat arrays with a grid. It reads and writes what src/main.rs does.

local SEPARATE, MAX_FORCE, MAX_SPEED, DT = 1.5, 4, 2, 1 / 30
local floor, sqrt = math.floor, math.sqrt

local side, ticks = io.read("*n", "*n")
local xs, ys, vxs, vys, next_vxs, next_vys, links, heads = {}, {}, {}, {}, {}, {}, {}, {}
for x, y in io.read("*a"):gmatch("(%S+) (%S+)") do
  local bird = #xs + 1
  xs[bird], ys[bird], vxs[bird], vys[bird] = tonumber(x), tonumber(y), 0, 0
end
local cells = floor(side)
local scale = cells / side

---@param x number
---@param y number
---@param length number
---@param most number
---@return number, number
local function scaled(x, y, length, most)
  local factor = math.min(length / (sqrt(x * x + y * y) + 1e-30), most)
  return x * factor, y * factor
end

---@param bird integer
local function steer(bird)
  local x, y, away_x, away_y, along_x, along_y, to_x, to_y = xs[bird], ys[bird], 0, 0, 0, 0, 0, 0
  for line = floor(y * scale) - 1, floor(y * scale) + 1 do
    for column = floor(x * scale) - 1, floor(x * scale) + 1 do
      local own_x, own_y = x - floor(column / cells) * side, y - floor(line / cells) * side
      local other = heads[line % cells * cells + column % cells + 1]
      while other > 0 do
        local dx, dy = xs[other] - own_x, ys[other] - own_y
        local squared = dx * dx + dy * dy
        if squared <= 1 and squared > 0 then
          away_x, away_y = away_x - dx / squared, away_y - dy / squared
          along_x, along_y, to_x, to_y = along_x + vxs[other], along_y + vys[other], to_x + dx, to_y + dy
        end
        other = links[other]
      end
    end
  end
  away_x, away_y = scaled(away_x, away_y, SEPARATE, 1e30)
  along_x, along_y = scaled(along_x, along_y, 1, 1e30)
  to_x, to_y = scaled(to_x, to_y, 1, 1e30)
  local force_x, force_y = scaled(away_x + along_x + to_x, away_y + along_y + to_y, MAX_FORCE, 1)
  next_vxs[bird], next_vys[bird] = scaled(vxs[bird] + force_x * DT, vys[bird] + force_y * DT, MAX_SPEED, 1)
end

local function step()
  for cell = 1, cells * cells do
    heads[cell] = 0
  end
  for bird = 1, #xs do
    local cell = floor(ys[bird] * scale) % cells * cells + floor(xs[bird] * scale) % cells + 1
    links[bird], heads[cell] = heads[cell], bird
  end
  for bird = 1, #xs do
    steer(bird)
  end
  vxs, vys, next_vxs, next_vys = next_vxs, next_vys, vxs, vys
  for bird = 1, #xs do
    xs[bird], ys[bird] = (xs[bird] + vxs[bird] * DT) % side, (ys[bird] + vys[bird] * DT) % side
  end
end

local early, began = {}, os.clock()
for tick = 1, ticks do
  step()
  for bird = 1, tick == 2 and #xs or 0 do
    early[bird * 2 - 1], early[bird * 2] = vxs[bird], vys[bird]
  end
end
print((os.clock() - began) * 1000 / ticks)
print(table.concat(early, " "))
