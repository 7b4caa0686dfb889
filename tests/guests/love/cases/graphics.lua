local graphics = love.graphics
local canvas = graphics.newCanvas(16, 16)

-- The red, green and blue that `draw` leaves in the middle.
local function drawn(draw)
  graphics.push("all")
  graphics.setCanvas({ canvas, stencil = true })
  graphics.clear(0, 0, 0, 1)
  draw()
  graphics.pop()
  local red, green, blue = love.math.colorToBytes(canvas:newImageData():getPixel(8, 8))
  return ("%d %d %d"):format(red, green, blue)
end

local function fill() graphics.rectangle("fill", 0, 0, 16, 16) end

local function shaded(code, uniforms)
  local shader = graphics.newShader(code)
  for name, value in pairs(uniforms or {}) do shader:send(name, value) end
  return drawn(function() graphics.setShader(shader) fill() end)
end

local pixels = love.image.newImageData(16, 16)
pixels:mapPixel(function() return 1, 0.2, 0, 1 end)
local image = graphics.newImage(pixels:encode("png"))
assert(drawn(function() graphics.draw(image) end) == "255 51 0")
assert(drawn(function() graphics.draw(graphics.newImage("blue.jpg")) end):find("^%d %d 25%d$"))

local batch = graphics.newSpriteBatch(image)
batch:add(0, 0)
assert(drawn(function() graphics.draw(batch) end) == "255 51 0")
local mesh = graphics.newMesh({ { 0, 0, 0, 0, 0, 1, 0 }, { 40, 0, 0, 0, 0, 1, 0 }, { 0, 40, 0, 0, 0, 1, 0 } })
mesh:setVertexMap(2, 1, 3)
assert(drawn(function() graphics.drawInstanced(mesh, 2) end) == "0 255 0")
local particles = graphics.newParticleSystem(image)
particles:setParticleLifetime(1)
particles:emit(1)
assert(drawn(function() graphics.draw(particles, 8, 8) end) == "255 51 0")
assert(drawn(function() graphics.setPointSize(4) graphics.points(8, 8) end) == "255 255 255")
assert(drawn(function() graphics.print("I", graphics.newFont(64), -1, -24) end) == "255 255 255")
assert(drawn(function()
  graphics.stencil(fill)
  graphics.setStencilTest("equal", 0)
  fill()
end) == "0 0 0")

local grey = love.image.newImageData(16, 16, "r8")
grey:mapPixel(function() return 1, 0, 0, 1 end)
assert(drawn(function() graphics.draw(graphics.newImage(grey, { mipmaps = true })) end) == "255 0 0")
local smooth = graphics.newCanvas(16, 16, { msaa = 4 })
smooth:renderTo(fill)
assert(drawn(function() graphics.draw(smooth) end) == "255 255 255")

assert(shaded([[
  extern vec3 tint;
  vec4 effect(vec4 colour, Image texture, vec2 place, vec2 pixel) { return Texel(texture, place) * vec4(tint, 1.0); }
]], { tint = { 0, 0.2, 1 } }) == "0 51 255")
assert(shaded("desktop.glsl", { size = { 5, 5 } }) == "51 102 153")
assert(shaded([[
  extern vec3 tint = vec3(255,102,0)/255.0;
  extern vec4 veil = vec4(vec3(1.0), 0.5);
  extern vec2 shift = 1 - -vec2(vec3(1, 2, 3)) * vec2(-1, -0.4) + 0.0;
  vec4 effect(vec4 a, Image b, vec2 c, vec2 d) { return vec4(tint * veil.rgb + vec3(0, shift), veil.a * 2); }
]]) == "255 102 51")
assert(shaded([[
  extern float sample;
  extern float hexadecimal = 0x1F + 2.0f;
  extern float whole = 103 / 2;
  vec4 effect(vec4 a, Image b, vec2 c, vec2 d) { return vec4(vec3(sample, hexadecimal, whole * 2) / 255, 1); }
]], { sample = 7 }) == "7 33 102")
local is_valid, why = graphics.validateShader(false, "\n\nvec4 effect(vec4 a, Image b, vec2 c, vec2 d) { return 2 * absent; }")
assert(not is_valid and why:find("absent") and why:find("%f[%d]3%f[%D]"), why)

-- This makes a new context, and loads everything again.
love.window.setMode(80, 80)
assert(drawn(function() graphics.draw(image) end) == "255 51 0")
