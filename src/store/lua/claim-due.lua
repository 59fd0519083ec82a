#!lua
-- Claims games that are due by moving their times forward, so that a dead instance's claim lapses. Every call is also
-- a heartbeat: a long gap between two is recorded as an outage.
--
-- KEYS     the due set, the heartbeat, the outages
-- ARGV     the batch's size, the claim's length in ms, the gap in ms that is an outage, how many outages to keep
-- returns  the games' ids, and with any the outages as 'from to', oldest first

local due, heartbeat, outages = KEYS[1], KEYS[2], KEYS[3]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

-- Not %d, which stops at 2^31 in a 32-bit Lua.
local function whole(number) return string.format('%.0f', number) end

local last = redis.call('GET', heartbeat)
if last and now - tonumber(last) > tonumber(ARGV[3]) then
  redis.call('RPUSH', outages, last .. ' ' .. whole(now))
  redis.call('LTRIM', outages, '-' .. ARGV[4], '-1')
end
redis.call('SET', heartbeat, whole(now))

local ids = redis.call('ZRANGEBYSCORE', due, '-inf', whole(now), 'LIMIT', '0', ARGV[1])
if #ids == 0 then return { {}, {} } end
for _, id in ipairs(ids) do redis.call('ZADD', due, whole(now + ARGV[2]), id) end
return { ids, redis.call('LRANGE', outages, '0', '-1') }
