#!lua flags=no-writes
-- Reads one page of a leaderboard, in logarithmic time wherever it starts.
--
-- KEYS     the board, its stamps, the app's names
-- ARGV     the page's size, then 'top' | 'around', id | 'after', score, member
-- returns  the board's size, the first row's index, then member, score and name for each row

local board, stamps, names = KEYS[1], KEYS[2], KEYS[3]
local limit, mode = tonumber(ARGV[1]), ARGV[2]
local STAMP_LENGTH = 9
local total = redis.call('ZCARD', board)

-- Not %d, which stops at 2^31 in a 32-bit Lua.
local function whole(number) return string.format('%.0f', number) end

-- Lua's own `<` follows the locale; Redis orders members by their bytes.
local function isAfter(member, other)
  for at = 1, math.min(#member, #other) do
    local difference = string.byte(member, at) - string.byte(other, at)
    if difference ~= 0 then return difference > 0 end
  end
  return #member > #other
end

-- The cursor's own row may have moved or gone, so this searches its ties.
local function indexAfter(score, member)
  local low = redis.call('ZCOUNT', board, '-inf', '(' .. score)
  local high = redis.call('ZCOUNT', board, '-inf', score)
  local rank = redis.call('ZRANK', board, member)
  if rank and rank >= low and rank < high then return rank + 1 end
  while low < high do
    local middle = math.floor((low + high) / 2)
    if isAfter(redis.call('ZRANGE', board, whole(middle), whole(middle))[1], member) then
      high = middle
    else
      low = middle + 1
    end
  end
  return low
end

local first = 0
if mode == 'after' then
  first = indexAfter(ARGV[3], ARGV[4])
elseif mode == 'around' then
  local entry = redis.call('HGET', stamps, ARGV[3])
  local rank = entry and redis.call('ZRANK', board, string.sub(entry, 1, STAMP_LENGTH) .. ARGV[3])
  if not rank then return { total, total } end
  first = math.max(0, math.min(rank - math.floor(limit / 2), total - limit))
end

local page = { total, first }
local rows = redis.call('ZRANGE', board, whole(first), whole(first + limit - 1), 'WITHSCORES')
for at = 1, #rows, 2 do
  table.insert(page, rows[at])
  table.insert(page, rows[at + 1])
  table.insert(page, redis.call('HGET', names, string.sub(rows[at], STAMP_LENGTH + 1)) or '')
end
return page
