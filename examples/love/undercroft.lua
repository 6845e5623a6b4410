-- Draws Undercroft's plain files. Positions are in tiles, unless they say pixels.
local decode = require("json")

local Game = {}
Game.__index = Game

local function readJson(path)
  return decode(assert(love.filesystem.read(path)))
end

function Game.load(folder)
  local game = setmetatable(readJson(folder .. "/game.json"), Game)
  game.folder, game.sprites, game.assetsByName, game.tagsByName = folder, {}, {}, {}
  for _, atlas in ipairs(game.atlases) do
    local image = love.graphics.newImage(folder .. "/" .. atlas.image)
    image:setFilter("nearest")
    for name, entry in pairs(readJson(folder .. "/" .. atlas.data).frames) do
      local area = entry.frame
      local quad = love.graphics.newQuad(area.x, area.y, area.w, area.h, image:getDimensions())
      game.sprites[name] = { image = image, quad = quad, inset = entry.spriteSourceSize }
    end
  end
  for _, asset in ipairs(game.assets) do game.assetsByName[asset.name] = asset end
  for _, tag in ipairs(game.tags) do game.tagsByName[tag.name] = tag end
  return game
end

-- `place` has the name of a map and a floor's `z`, as `start` and a link's `to` have.
function Game:floor(place)
  for _, map in ipairs(self.maps) do
    for _, floor in ipairs(map.floors) do
      if map.name == place.map and floor.z == place.z then
        return readJson(self.folder .. "/" .. floor.file)
      end
    end
  end
end

local function distance(tag, wanted, held)
  if tag.kind == "choice" then return held == nil and 0.5 or held == wanted and 0 or 1 end
  if tag.kind == "number" then return held and math.abs(wanted - held) or (tag.max - tag.min) / 2 end
  if not held then return tag.period / 4 end
  local apart = (wanted - held) % tag.period
  return math.min(apart, tag.period - apart)
end

-- The best asset of a type for some tags.
function Game:match(type, tags, weights)
  local best, lowest = nil, math.huge
  for _, name in ipairs(self.types[type] or {}) do
    local asset, score = self.assetsByName[name], 0
    for tag, wanted in pairs(tags) do
      local definition = self.tagsByName[tag]
      if definition then
        score = score + (weights and weights[tag] or 1) * distance(definition, wanted, asset.tags[tag])
      end
    end
    if score < lowest then best, lowest = asset, score end
  end
  return best
end

-- The names of the assets that show a character.
function Game:parts(character, facing, state)
  local names = {}
  for _, part in ipairs(self.characters[character]) do
    local tags, weights = { facing = facing, state = state }, { state = 60 }
    for tag, value in pairs(part.tags) do tags[tag], weights[tag] = value, 1000 end
    local asset = self:match(part.type, tags, weights)
    names[#names + 1] = asset and asset.name
  end
  return names
end

local function covers(area, x, y)
  return x >= area.x and x < area.x + area.width and y >= area.y and y < area.y + area.height
end

function Game.blocks(floor, x, y)
  for _, entity in ipairs(floor.entities) do
    if entity.solid and covers(entity.cells, x, y) then return true end
  end
  for _, chunk in ipairs(floor.collision) do
    if covers(chunk, x, y) then
      return chunk.cells[math.floor(y - chunk.y) * chunk.width + math.floor(x - chunk.x) + 1] == 1
    end
  end
  return true
end

function Game.linkAt(floor, x, y)
  for _, link in ipairs(floor.links) do
    if covers(link.cells, x, y) then return link end
  end
end

local function frameAt(asset, seconds)
  local total = 0
  for _, frame in ipairs(asset.frames) do total = total + frame.duration end
  local rest = asset.once and seconds * 1000 or seconds * 1000 % total
  for _, frame in ipairs(asset.frames) do
    rest = rest - frame.duration
    if rest < 0 then return frame end
  end
  return asset.frames[#asset.frames]
end

local function setColor(tint, opacity)
  local function channel(at) return tonumber((tint or "#ffffff"):sub(at, at + 1), 16) / 255 end
  love.graphics.setColor(channel(2), channel(4), channel(6), opacity or 1)
end

-- Centres a frame on a pixel. Of a flip, 4 swaps x and y first, 1 mirrors x and 2 mirrors y.
function Game:drawFrame(frame, x, y, flip, picture)
  local sprite, size = self.sprites[frame.name], picture.size or frame
  local across = (bit.band(flip, 1) > 0 and -1 or 1) * size.width / frame.width
  local down = (bit.band(flip, 2) > 0 and -1 or 1) * size.height / frame.height
  local turn = math.rad(picture.rotation or 0)
  if flip >= 4 then turn, across, down = math.pi / 2, down, -across end
  setColor(picture.tint, picture.opacity)
  love.graphics.draw(sprite.image, sprite.quad, x, y, turn, across, down,
    frame.width / 2 - sprite.inset.x, frame.height / 2 - sprite.inset.y)
end

function Game:addTiles(items, layer, seconds)
  local size = self.tileSize
  for _, chunk in ipairs(layer.chunks) do
    for index, cell in ipairs(chunk.cells) do
      local asset = self.assets[cell]
      if asset then
        local frame, flip = frameAt(asset, seconds), chunk.flips and chunk.flips[index] or 0
        local width, height = frame.width, frame.height
        if flip >= 4 then width, height = height, width end
        local shift = asset.tileOffset or { x = 0, y = 0 }
        local left = (chunk.x + (index - 1) % chunk.width) * size + layer.offset.x + shift.x
        local bottom = (chunk.y + math.ceil(index / chunk.width)) * size + layer.offset.y + shift.y
        local depth = chunk.depths and chunk.depths[index] or layer.depth == "over" and math.huge or -math.huge
        items[#items + 1] = { frame, left + width / 2, bottom - height / 2, flip, layer, depth = depth }
      end
    end
  end
end

function Game:addFigure(items, figure, seconds)
  for _, name in ipairs(figure.parts) do
    local frame, picture = frameAt(self.assetsByName[name], seconds), figure.picture
    local x, y = figure.x * self.tileSize, figure.y * self.tileSize
    if not picture then
      x = math.floor(x - frame.pivot.x + 0.5) + frame.width / 2
      y = math.floor(y - frame.pivot.y + 0.5) + frame.height / 2
    end
    items[#items + 1] = { frame, x, y, picture and picture.flip or 0, picture or {}, depth = figure.depth or figure.y }
  end
end

-- Draws a floor in world pixels, with a hero `{ x, y, parts }` in place of its hero start.
function Game:draw(floor, hero, seconds)
  local items = {}
  for _, layer in ipairs(floor.layers) do
    if layer.visible then self:addTiles(items, layer, seconds) end
  end
  for _, entity in ipairs(floor.entities) do
    if entity.plays ~= "hero_start" then self:addFigure(items, entity, seconds) end
  end
  self:addFigure(items, hero, seconds)
  for order, item in ipairs(items) do item.order = order end
  table.sort(items, function(a, b)
    if a.depth ~= b.depth then return a.depth < b.depth end
    return a.order < b.order
  end)
  for _, item in ipairs(items) do self:drawFrame(unpack(item)) end
end

return Game
