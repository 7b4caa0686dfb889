-- Lets love.graphics take shaders that only a desktop's GLSL allows. One that the driver takes is left as it is.
local graphics = love.graphics
local compile = graphics.newShader

-- An argument may be code, a file's name, a File or a FileData.
local function code_of(source)
  if type(source) == "string" then
    local is_file = love.filesystem and not source:find("\n") and love.filesystem.getInfo(source, "file")
    return is_file and love.filesystem.read(source) or source
  end
  return (source:typeOf("File") and love.filesystem.newFileData(source) or source):getString()
end

local function rewrite(sources)
  local defaults = {}
  for index, source in pairs(sources) do
    sources[index] = require("love.glsl")(code_of(source), defaults)
  end
  return defaults
end

-- A uniform whose name GLSL ES reserves has been given another. Games that have none pay nothing for this.
local function accept_own_names(methods)
  local has_uniform = methods.hasUniform
  for _, method in ipairs({ "hasUniform", "send", "sendColor" }) do
    local original = methods[method]
    methods[method] = function(shader, name, ...)
      local is_renamed = type(name) == "string" and has_uniform(shader, name .. "_own")
      return original(shader, is_renamed and name .. "_own" or name, ...)
    end
  end
  accept_own_names = function() end
end

-- Gives a shader, or nil and the reason.
local function try(first, second)
  local is_compiled, shader = pcall(compile, first, second)
  if is_compiled then return shader end
  local sources = { first, second }
  local is_rewritten, defaults = pcall(rewrite, sources)
  if is_rewritten then is_compiled, shader = pcall(compile, sources[1], sources[2]) end
  if not is_compiled then return nil, shader end
  for _, source in pairs(sources) do
    if source:find("_own") then accept_own_names(getmetatable(shader)) end
  end
  for name, values in pairs(defaults) do
    if shader:hasUniform(name) then shader:send(name, unpack(values)) end
  end
  return shader
end

function graphics.newShader(first, second)
  local shader, reason = try(first, second)
  return shader or error(reason, 2)
end

function graphics.validateShader(_, first, second)
  local shader, reason = try(first, second)
  if not shader then return false, reason end
  shader:release()
  return true
end
