#!lua flags=allow-oom
-- Claims what is due by moving its time forward, so that a dead instance's claim lapses. A full Redis runs it too, since
-- removing what has expired is how it makes room.
--
-- KEYS     the due set, the heartbeat, the outages, the app's hold
-- ARGV     the batch's size, the claim's length in ms, the gap in ms between heartbeats that is an outage,
--          the clock's shift in ms
-- returns  the members, the outages as 'from to', oldest first, and the ms until the next is due, if any is

local due, heartbeat, outages = KEYS[1], KEYS[2], KEYS[3]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000) + ARGV[4]

-- Not %d, which stops at 2^31 in a 32-bit Lua.
local function whole(number) return string.format('%.0f', number) end

local isHeld = redis.call('EXISTS', KEYS[4]) == 1
local members = isHeld and {} or redis.call('ZRANGEBYSCORE', due, '-inf', whole(now), 'LIMIT', '0', ARGV[1])
for _, member in ipairs(members) do redis.call('ZADD', due, whole(now + ARGV[2]), member) end

local known = redis.call('LRANGE', outages, '0', '-1')
local last = redis.call('GET', heartbeat)
if last and now - tonumber(last) > tonumber(ARGV[3]) then table.insert(known, last .. ' ' .. whole(now)) end
local first = redis.call('ZRANGE', due, '0', '0', 'WITHSCORES')[2]
return { members, known, isHeld and '0' or first and whole(first - now) or nil }
