#!lua
-- Makes one change, whole or not at all. An error would leave earlier writes in place, so every check comes first.
-- Numbers arrive as strings, which Lua cannot round or reformat; only places in KEYS and ARGV are numbers.
--
-- KEYS     every key that the plan names
-- ARGV[1]  the time in ms after which the caller has stopped waiting
-- ARGV[2]  the plan (see plan.ts): {types, guards, writes, publish}
-- ARGV[3…] games, kept out of the plan so that they need no escaping
-- returns  'done', 'conflict' or 'late'

local time = redis.call('TIME')
if time[1] * 1000 + time[2] / 1000 > tonumber(ARGV[1]) then return 'late' end

local plan = cjson.decode(ARGV[2])

for place, expected in ipairs(plan.types) do
  local found = redis.call('TYPE', KEYS[place]).ok
  if found ~= 'none' and found ~= expected then
    return redis.error_reply('WRONGTYPE ' .. KEYS[place] .. ' holds a ' .. found .. ', not a ' .. expected)
  end
end

for _, guard in ipairs(plan.guards) do
  local found = redis.call(guard[1], KEYS[guard[2]], unpack(guard, 4))
  if tostring(found or '') ~= guard[3] then return 'conflict' end
end

local STAMP_LENGTH = 9

local function memberOf(stamps, id)
  local entry = redis.call('HGET', KEYS[stamps], id)
  return entry and string.sub(entry, 1, STAMP_LENGTH) .. id
end

-- Writes that depend on what is stored. Any other is a plain Redis command.
local compound = {}

function compound.game(key, revision, place)
  redis.call('HSET', key, 'revision', revision, 'game', ARGV[place])
end

-- `entry` is the stamp, and after it whatever else the board keeps for the player.
function compound.rank(board, stamps, id, entry, mode, score)
  local member = memberOf(stamps, id)
  local held = member and redis.call('ZSCORE', board, member)
  if held then
    if mode == 'lowest' and tonumber(held) <= tonumber(score) then return end
    if mode == 'add' then score = string.format('%.0f', tonumber(held) + tonumber(score)) end
    redis.call('ZREM', board, member)
  end
  redis.call('ZADD', board, score, string.sub(entry, 1, STAMP_LENGTH) .. id)
  redis.call('HSET', KEYS[stamps], id, entry)
end

function compound.unrank(board, stamps, id)
  local member = memberOf(stamps, id)
  if member then
    redis.call('ZREM', board, member)
    redis.call('HDEL', KEYS[stamps], id)
  end
end

-- Events are numbered without gaps, so a reader can tell that the feed was trimmed past its cursor.
function compound.append(feed, counter, length, event)
  local id = string.format('%.0f-0', redis.call('INCR', KEYS[counter]))
  redis.call('XADD', feed, 'MAXLEN', length, id, 'event', event)
end

function compound.rename(names, id, name)
  if redis.call('HEXISTS', names, id) == 1 then redis.call('HSET', names, id, name) end
end

function compound.forget(names, id, games, stats, boards)
  if redis.call('EXISTS', KEYS[games], KEYS[stats], KEYS[boards]) == 0 then redis.call('HDEL', names, id) end
end

for _, write in ipairs(plan.writes) do
  local run = compound[write[1]]
  if run then
    run(KEYS[write[2]], unpack(write, 3))
  else
    redis.call(write[1], KEYS[write[2]], unpack(write, 3))
  end
end

for _, message in ipairs(plan.publish) do redis.pcall('PUBLISH', message[1], message[2]) end
return 'done'
