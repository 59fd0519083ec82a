#!lua flags=no-writes
-- Reads what a command decides on, at one instant.
--
-- KEYS     the game; optionally the receipt of the request's idempotency key
-- returns  Redis's time as seconds and microseconds, the game's revision, the game, the receipt ('' where absent)

local time = redis.call('TIME')
local game = redis.call('HMGET', KEYS[1], 'revision', 'game')
local receipt = KEYS[2] and redis.call('GET', KEYS[2])
return { time[1], time[2], game[1] or '', game[2] or '', receipt or '' }
