---@meta _
-- The parts of Luau's library that Lua 5.1 lacks.
--# selene: allow(unscoped_variables, unused_variable, incorrect_standard_library_use)

---@class vector
---@field [string] number
---@operator add(vector): vector
---@operator sub(vector): vector
---@operator mul(number): vector

---@type { create: (fun(x: number, y: number, z: number): vector), magnitude: (fun(v: vector): number), zero: vector }
vector = nil

---@type table
bit32, utf8 = nil, nil

---@type fun(value: any): string
typeof = nil

---@type fun(value: table|string): integer
rawlen = nil

---@generic T
---@param holder T
---@return T
function table.freeze(holder) end

---@generic T
---@param holder T
---@return T
function table.clone(holder) end

---@type fun(holder: table): boolean
table.isfrozen = nil

---@type fun(holder: table)
table.clear = nil

---@type fun(...: any): table
table.pack = nil

---@type function
table.find, table.move, string.split, coroutine.isyieldable, debug.info = nil, nil, nil, nil, nil
