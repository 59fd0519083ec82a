#!lua flags=allow-oom
-- Does for a write that is no commit what commit.lua does by itself. It writes too, so that a WAIT after it covers all
-- that came before: replicas take writes in order.
--
-- KEYS     the mark of a replica, a key to write to
-- ARGV[1]  how many bytes are about to be added
-- returns  1 if the master counts a replica, or an error if those bytes would bring it close to evicting

local refusal = ARGV[1] ~= '0' and refusalNearEviction(tonumber(ARGV[1]))
if refusal then return refusal end
redis.call('SET', KEYS[2], '', 'PX', 1000)
return countsAReplica(KEYS[1])
