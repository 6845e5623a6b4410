-- Arrows walk, and F12 saves a screenshot. The animations start with the first step.
local Game = require("undercroft")

local ZOOM, RADIUS = 2, 0.3
local game, floor, hero, seconds

local function arrive(place)
  floor = game:floor(place)
  hero.x, hero.y = place.x + 0.5, place.y + 0.5
end

function love.load()
  game, hero = Game.load("plain"), { facing = 270 }
  arrive(assert(game.start, "the game has no hero start"))
end

local function isFree(x, y)
  for dx = -1, 1, 2 do
    for dy = -1, 1, 2 do
      if Game.blocks(floor, x + dx * RADIUS, y + dy * RADIUS) then return false end
    end
  end
  return true
end

local function axis(less, more)
  return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

function love.update(elapsed)
  local x, y = axis("left", "right"), axis("up", "down")
  local walks = x ~= 0 or y ~= 0
  if walks or seconds then seconds = (seconds or 0) + elapsed end
  if walks then
    local speed = game.game.force / (game.game.mass * game.game.drag)
    local step = speed * math.min(elapsed, 0.05) / math.sqrt(x * x + y * y)
    local before = Game.linkAt(floor, hero.x, hero.y)
    if isFree(hero.x + x * step, hero.y) then hero.x = hero.x + x * step end
    if isFree(hero.x, hero.y + y * step) then hero.y = hero.y + y * step end
    hero.facing = math.deg(math.atan2(-y, x)) % 360
    local link = Game.linkAt(floor, hero.x, hero.y)
    if link and link ~= before then arrive(link.to) end
  end
  hero.parts = game:parts("hero", hero.facing, walks and "walk" or "idle")
  love.window.setTitle(("%s, floor %d at %.1f, %.1f"):format(floor.map, floor.z, hero.x, hero.y))
end

function love.draw()
  local width, height = love.graphics.getDimensions()
  love.graphics.translate(math.floor(width / 2), math.floor(height / 2))
  love.graphics.scale(ZOOM)
  love.graphics.translate(-math.floor(hero.x * game.tileSize + 0.5), -math.floor(hero.y * game.tileSize + 0.5))
  game:draw(floor, hero, seconds or 0)
end

function love.keypressed(key)
  if key == "f12" then love.graphics.captureScreenshot("screenshot.png") end
end
