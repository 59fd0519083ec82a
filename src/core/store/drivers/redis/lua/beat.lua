#!lua
-- A heartbeat. A long gap between two is recorded as an outage.
--
-- KEYS  the heartbeat, the outages, the app's hold, the mark of a replica
-- ARGV  the gap in ms that is an outage, how many outages to keep, the clock's shift in ms

if redis.call('EXISTS', KEYS[3]) == 1 then return redis.error_reply('HELD for an export or an import') end

countsAReplica(KEYS[4])
local refusal = refusalNearEviction(0)
if refusal then return refusal end

local heartbeat, outages = KEYS[1], KEYS[2]
local time = redis.call('TIME')
local now = string.format('%.0f', time[1] * 1000 + math.floor(time[2] / 1000) + ARGV[3])

local last = redis.call('GET', heartbeat)
if last and now - last > tonumber(ARGV[1]) then
  redis.call('RPUSH', outages, last .. ' ' .. now)
  redis.call('LTRIM', outages, '-' .. ARGV[2], '-1')
end
redis.call('SET', heartbeat, now)
