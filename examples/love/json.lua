-- LÖVE has no JSON reader. This one is enough for files that a program wrote; null becomes nil.
local utf8 = require("utf8")

local ESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local WORDS = { ["true"] = true, ["false"] = false }

return function(text)
  local at = 1

  local function take(pattern)
    local found, after = text:match("^%s*(" .. pattern .. ")()", at)
    at = after or at
    return found
  end

  local function readText()
    local first = at
    repeat at = text:match('["\\]()', at) + 1 until text:sub(at - 2, at - 2) == '"'
    at = at - 1
    return (text:sub(first, at - 2):gsub("\\(.)(%x?%x?%x?%x?)", function(letter, digits)
      if letter == "u" then return utf8.char(tonumber(digits, 16)) end
      return (ESCAPES[letter] or letter) .. digits
    end))
  end

  local function read()
    local start = take('[%[{"]')
    if start == '"' then return readText() end
    if not start then
      local word = assert(take("[%w.+-]+"), "not JSON")
      return tonumber(word) or WORDS[word]
    end
    local result, count = {}, 0
    while not take("[%]}]") do
      count = count + 1
      local key = start == "[" and count or read()
      take(":")
      result[key] = read()
      take(",")
    end
    return result
  end

  return read()
end
