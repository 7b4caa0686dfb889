-- Rewrites a shader from a desktop's GLSL to GLSL ES, which differs in that it:
--   converts no integer to a float unasked;
--   gives a uniform no first value, and a global only a constant one;
--   reserves more names, and lets no function be named like one of its own.
-- Lines keep their numbers. Only whether a value is made of floats matters here, so the type of every vec and
-- mat is "float", as is that of whatever the shader has not declared. Any error is left for the driver to find.
local tokenize = require("love.glsl_tokens")

local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do set[word] = true end
  return set
end

local QUALIFIERS = set_of("attribute centroid const extern flat highp in inout invariant lowp mediump out uniform varying")
local RESERVED = set_of("atomic_uint coherent patch readonly resource restrict sample subroutine writeonly")
local LATER_FUNCTIONS = set_of("acosh asinh atanh cosh determinant inverse isinf isnan round sinh tanh transpose trunc")
local FOR_INTEGERS_TOO = set_of("abs clamp equal greaterThan greaterThanEqual lessThan lessThanEqual max min notEqual sign")
local FOR_INTEGERS_ONLY = set_of("intBitsToFloat texelFetch textureSize uintBitsToFloat")
local PREDECLARED = { gl_InstanceID = "int", gl_VertexID = "int", love_InstanceID = "int", love_VertexID = "int" }
local PREFIXES = set_of("+ - ! ~ ++ --")
local ASSIGNMENTS = set_of("= += -= *= /= %= &= |= ^= <<= >>=")
local COMPARISONS = set_of("== != < > <= >=")
local PRECEDENCE = {}
for level, operators in ipairs({ "||", "^^", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %" }) do
  for operator in pairs(set_of(operators)) do PRECEDENCE[operator] = level end
end

-- The state of the one rewrite that is under way. A value is its `type`, and its `first` and `last` tokens.
local tokens, at, scope, structs, functions, initializers, defaults
local result_type, reads_variable, is_first_value

local function peek(ahead)
  return tokens[at + (ahead or 0)].text
end

local function take()
  at = at + 1
  return tokens[at - 1].text
end

local function accept(text)
  return peek() == text and take()
end

local function text_of(first, last)
  local parts = {}
  for index = first, last do
    local token = tokens[index]
    parts[#parts + 1] = token.space .. (token.before or "") .. token.text .. (token.after or "")
  end
  return table.concat(parts)
end

local function append(index, text)
  tokens[index].after = (tokens[index].after or "") .. text
end

-- Takes tokens out of the shader, and gives them as one line.
local function cut(first, last)
  local parts = {}
  for index = first, last do
    local token = tokens[index]
    parts[#parts + 1] = (token.before or "") .. token.text .. (token.after or "")
    tokens[index] = { space = token.space, text = "" }
  end
  return table.concat(parts, " ")
end

local function type_named(name)
  if name == "float" or name == "number" or name:find("^vec%d$") or name:find("^mat%d[x%d]*$") then return "float" end
  if name == "bool" or name:find("^bvec%d$") then return "bool" end
  local is_opaque = name == "void" or name:find("^%a*Image$") or name:find("^[iu]?sampler[%dC]")
  return (structs[name] or name:find("^u?int$") or name:find("^[iu]vec%d$") or is_opaque) and name or nil
end

local function is_integer(type)
  return type:find("^u?int$") or type:find("^[iu]vec%d$")
end

local function wrap(first, last, constructor)
  tokens[first].before = constructor .. "(" .. (tokens[first].before or "")
  append(last, ")")
end

local function convert(value, wanted)
  if wanted ~= "float" or not is_integer(value.type) then return end
  wrap(value.first, value.last, value.type:match("vec%d") or "float")
  value.type = "float"
end

-- Gives the type that they have together.
local function unify(values)
  local type = values[1].type
  for _, value in ipairs(values) do
    if value.type == "float" or type ~= "float" and value.type:find("vec") then type = value.type end
  end
  for _, value in ipairs(values) do convert(value, type) end
  return type
end

local assignment

local function expression()
  local value = assignment()
  while accept(",") do value = assignment() end
  return value
end

local function with_dimension(type)
  if not accept("[") then return type end
  if peek() ~= "]" then expression() end
  take()
  return type .. "[]"
end

local function arguments()
  local values = {}
  take()
  while not accept(")") do
    values[#values + 1] = assignment()
    accept(",")
  end
  return values
end

local function call_own(overloads, values)
  local best, best_score = overloads[1], -1
  for _, overload in ipairs(overloads) do
    local score = #overload == #values and 0 or -math.huge
    for index, value in ipairs(values) do score = score + (overload[index] == value.type and 1 or 0) end
    if score > best_score then best, best_score = overload, score end
  end
  for index, value in ipairs(values) do convert(value, best[index]) end
  reads_variable = true
  return best.result
end

local function call(name)
  local type = type_named(name)
  type = type and with_dimension(type)
  local values = arguments()
  if type then
    local fields = structs[type] or {}
    for index, value in ipairs(values) do convert(value, fields[index] or type:match("(.*)%[%]")) end
    return type
  elseif functions[name] then
    return call_own(functions[name], values)
  elseif FOR_INTEGERS_TOO[name] then
    return unify(values)
  elseif FOR_INTEGERS_ONLY[name] then
    return name == "textureSize" and "ivec2" or "float"
  end
  for _, value in ipairs(values) do convert(value, "float") end
  return "float"
end

local function primary()
  local text = take()
  if text == "(" then
    local type = expression().type
    take()
    return type
  elseif text:find("^%.?%d") then
    return (text:find("^0[xX]") or text:find("^%d+[uU]?$")) and "int" or "float"
  elseif peek() == "(" or type_named(text) then
    if functions[text] and LATER_FUNCTIONS[text] then append(at - 1, "_own") end
    return call(text)
  end
  assert(text:find("^[%a_]"), "not an expression")
  local variable = scope[text] or { type = PREDECLARED[text] or "float", is_constant = not text:find("^love_") }
  reads_variable = reads_variable or not variable.is_constant
  return variable.type
end

-- The type of some of a vector's components.
local function part_of(type, count)
  local kind = type:match("^([iu])vec")
  if not kind then return type end
  return count == 1 and "int" or kind .. "vec" .. count
end

local function unary()
  local first = at
  while PREFIXES[peek()] do take() end
  local type = primary()
  while true do
    if accept("[") then
      expression()
      take()
      type = type:match("(.*)%[%]") or part_of(type, 1)
    elseif accept(".") then
      local field = take()
      if peek() == "(" then
        arguments()
        type = "int"
      else
        type = structs[type] and structs[type][field] or part_of(type, #field)
      end
    elseif not accept("++") and not accept("--") then
      return { type = type, first = first, last = at - 1 }
    end
  end
end

local function binary(least)
  local left = unary()
  while (PRECEDENCE[peek()] or 0) >= least do
    local operator = take()
    local type = unify({ left, binary(PRECEDENCE[operator] + 1) })
    -- For `evaluate`, since Lua would not round it.
    if operator == "/" and type == "int" and is_first_value then wrap(left.first, at - 1, "int") end
    left = { type = COMPARISONS[operator] and "bool" or type, first = left.first, last = at - 1 }
  end
  return left
end

function assignment()
  local left = binary(1)
  local type = left.type
  if accept("?") then
    local if_true = expression()
    take()
    type = unify({ if_true, assignment() })
  elseif ASSIGNMENTS[peek()] then
    take()
    convert(assignment(), type)
  end
  return { type = type, first = left.first, last = at - 1 }
end

-- A vector is a list of its components, and its arithmetic is done on each.
local Vector = {}

local function component(value, index)
  if getmetatable(value) == Vector then return value[index] end
  return value
end

for event, operation in pairs({
  __add = function(left, right) return left + right end,
  __sub = function(left, right) return left - right end,
  __mul = function(left, right) return left * right end,
  __div = function(left, right) return left / right end,
  __unm = function(value) return -value end,
}) do
  Vector[event] = function(left, right)
    local result = {}
    for index = 1, #(getmetatable(left) == Vector and left or right) do
      result[index] = operation(component(left, index), component(right, index))
    end
    return setmetatable(result, Vector)
  end
end

local function vector_of(size, ...)
  local given, result = {}, {}
  for _, value in ipairs({ ... }) do
    for _, part in ipairs(getmetatable(value) == Vector and value or { value }) do given[#given + 1] = part end
  end
  for index = 1, size do result[index] = given[#given == 1 and 1 or index] end
  return setmetatable(result, Vector)
end

-- What to send for a uniform's first value. That must be numbers, constructors and arithmetic.
local function evaluate(code)
  local constructors = {}
  for _, name in ipairs({ "float", "number", "bool" }) do
    constructors[name] = function(value) return component(value, 1) end
  end
  constructors.int = function(value) return (math.modf(component(value, 1))) end
  constructors.array = function(...) return ... end
  for size = 2, 4 do
    for _, kind in ipairs({ "vec", "ivec", "bvec" }) do
      constructors[kind .. size] = function(...) return vector_of(size, ...) end
    end
  end
  local lua = code:gsub("%w+ %[[^%]]*%]", "array"):gsub("%f[%w_.]([%d.][%d.eE+-]*)[fF]%f[%W]", "%1")
  local values = { assert(load("return " .. lua, "=uniform", "t", constructors))() }
  return assert(values[1] ~= nil, "not a constant") and values
end

local function initial_value(name, type, qualifiers, late)
  local equals = at - 1
  reads_variable, is_first_value = false, qualifiers.uniform or qualifiers.extern
  convert(assignment(), type)
  if is_first_value then
    is_first_value = false
    defaults[name] = evaluate(cut(equals, at - 1):sub(2))
  elseif reads_variable and not result_type and not qualifiers.const then
    late[#late + 1] = name .. cut(equals, at - 1) .. ";"
  end
end

local function take_qualifiers()
  local qualifiers = {}
  while QUALIFIERS[peek()] do qualifiers[take()] = true end
  return qualifiers
end

local function enter_scope()
  scope = setmetatable({}, { __index = scope })
end

local function leave_scope()
  scope = getmetatable(scope).__index
end

local statement

local function function_after_name(name, type)
  local overload = { result = type }
  if LATER_FUNCTIONS[name] then append(at - 1, "_own") end
  functions[name] = functions[name] or {}
  table.insert(functions[name], overload)
  enter_scope()
  take()
  while not accept(")") do
    take_qualifiers()
    local own_type = with_dimension(type_named(take()))
    if peek():find("^[%a_]") then
      local parameter = take()
      own_type = with_dimension(own_type)
      scope[parameter] = { type = own_type }
    end
    overload[#overload + 1] = own_type ~= "void" and own_type or nil
    accept(",")
  end
  if peek() == "{" and (name == "effect" or name == "position") then
    for _, initializer in ipairs(initializers) do
      if tokens[at].branch:find("^" .. initializer.branch) then append(at, initializer.name .. "();") end
    end
  end
  result_type = type
  statement()
  result_type = nil
  leave_scope()
end

-- `fields` is given in a struct, and gets the types by name and by place.
local function declaration(qualifiers, type, fields)
  local late = {}
  type = with_dimension(type)
  while not accept(";") do
    local name = take()
    if peek() == "(" then return function_after_name(name, type) end
    local own_type = with_dimension(type)
    if accept("=") then initial_value(name, own_type, qualifiers, late) end
    if fields then
      fields[name], fields[#fields + 1] = own_type, own_type
    else
      scope[name] = { type = own_type, is_constant = qualifiers.const }
    end
    accept(",")
  end
  if #late > 0 then
    local name = "love_initialize" .. at
    append(at - 1, (" void %s() { %s }"):format(name, table.concat(late)))
    initializers[#initializers + 1] = { name = name, branch = tokens[at - 1].branch }
  end
end

local function struct(qualifiers)
  local name, fields = take(), {}
  take()
  while not accept("}") do declaration(take_qualifiers(), type_named(take()), fields) end
  structs[name] = fields
  declaration(qualifiers, name)
end

local function control(keyword)
  enter_scope()
  take()
  if keyword == "for" then statement() end
  while not accept(")") do
    if not accept(";") then expression() end
  end
  statement()
  leave_scope()
end

function statement()
  local qualifiers, text = take_qualifiers(), peek()
  if accept("{") then
    enter_scope()
    while not accept("}") do statement() end
    leave_scope()
  elseif accept("for") or accept("if") or accept("while") or accept("switch") then
    control(text)
  elseif accept("return") then
    if peek() ~= ";" then convert(expression(), result_type) end
    take()
  elseif accept("struct") then
    struct(qualifiers)
  elseif accept("precision") then
    repeat until take() == ";"
  elseif type_named(text) and peek(1) ~= "(" then
    declaration(qualifiers, type_named(take()))
  elseif not (accept(";") or accept(":") or accept("else") or accept("do") or accept("case")) then
    expression()
    accept(";")
  end
end

-- Gives the new code, and adds to `first_values` what to send to each uniform that had one.
return function(code, first_values)
  tokens, at, scope, defaults, result_type = tokenize(code), 1, {}, first_values, nil
  structs, functions, initializers, is_first_value = {}, {}, {}, false
  for _, token in ipairs(tokens) do
    if RESERVED[token.text] then token.text = token.text .. "_own" end
  end
  while at < #tokens do statement() end
  return text_of(1, #tokens)
end
