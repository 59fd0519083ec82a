#!lua flags=allow-oom
-- Keeps every instance from changing an app's data, during an export or an import.
--
-- KEYS[1]  the app's hold
-- ARGV[1]  for how many ms, 'forever', or 0 to let go
-- returns  1 if it was held already

local wasHeld = redis.call('EXISTS', KEYS[1])
if ARGV[1] == '0' then
  redis.call('DEL', KEYS[1])
elseif ARGV[1] == 'forever' then
  redis.call('SET', KEYS[1], '1')
else
  redis.call('SET', KEYS[1], '1', 'PX', ARGV[1])
end
return wasHeld
