#!lua
-- Makes some changes of one app, each whole or not at all. An error would leave earlier writes in place, so every check
-- comes first. Numbers arrive as strings, which Lua cannot round or reformat. `Writes` in driver.ts describes each write.
--
-- KEYS     the app's hold, its feed's epoch, the mark of a replica, and every key that is named
-- ARGV[1]  as JSON: {channel, shiftMs, isRemoval, plans}, each plan {deadline, types, guards, writes, messages},
--          with types by place in KEYS
-- ARGV[2…] records' texts, kept out of the JSON so that they need no escaping
-- returns  1 if the master counts a replica, and then
--          for each plan 'done', 'late', the index from 0 of the guard that failed, or an error

local STAMP_LENGTH, EVENTS_PER_MS = 9, 100
local call = redis.call

-- Not %d, which stops at 2^31 in a 32-bit Lua.
local function whole(number) return string.format('%.0f', number) end

if call('EXISTS', KEYS[1]) == 1 then return redis.error_reply('HELD for an export or an import') end

local time = call('TIME')
local batch = cjson.decode(ARGV[1])
local now = time[1] * 1000 + time[2] / 1000 + batch.shiftMs

if not batch.isRemoval then
  local bytes = 0
  for _, text in ipairs(ARGV) do bytes = bytes + #text end
  local refusal = refusalNearEviction(bytes)
  if refusal then return refusal end
end

local holds = {}
function holds.get(key, expected) return (call('GET', key) or cjson.null) == expected end
function holds.hget(key, expected, field) return (call('HGET', key, field) or cjson.null) == expected end
function holds.absent(key) return call('EXISTS', key) == 0 end

local writes = {}

function writes.del(key) call('DEL', key) end
function writes.expireAt(key, at) call('PEXPIREAT', key, whole(at - batch.shiftMs)) end
function writes.hincrby(key, field, by) call('HINCRBY', key, field, by) end
function writes.record(key, revision, place) call('HSET', key, 'revision', revision, 'game', ARGV[tonumber(place)]) end
function writes.zadd(key, member, score) call('ZADD', key, score, member) end
function writes.zrem(key, member) call('ZREM', key, member) end
function writes.zremBelow(key, score) call('ZREMRANGEBYSCORE', key, '-inf', '(' .. score) end

function writes.set(key, value, lifeMs)
  if lifeMs == '0' then call('SET', key, value) else call('SET', key, value, 'PX', lifeMs) end
end

function writes.rename(key, to)
  if call('EXISTS', key) == 1 then call('RENAME', key, to) end
end

function writes.hset(key, field, value, when)
  if when == 'always' or (call('HEXISTS', key, field) == 1) == (when == 'if-present') then
    call('HSET', key, field, value)
  end
end

function writes.hdel(key, field, ...)
  if not ... or call('EXISTS', ...) == 0 then call('HDEL', key, field) end
end

local function memberOf(stamps, id)
  local entry = call('HGET', stamps, id)
  return entry and string.sub(entry, 1, STAMP_LENGTH) .. id
end

function writes.unrank(key, stamps, id)
  local member = memberOf(stamps, id)
  if member then
    call('ZREM', key, member)
    call('HDEL', stamps, id)
  end
end

function writes.rank(key, stamps, id, entry, mode, score)
  local member = memberOf(stamps, id)
  local held = member and call('ZSCORE', key, member)
  if held and mode == 'lowest' and tonumber(held) <= tonumber(score) then return end
  if held and mode == 'add' then
    if held + score == 0 then return writes.unrank(key, stamps, id) end
    score = string.format('%.17g', held + score)
  end
  -- The new member goes in first: a set that became empty would lose its expiry.
  local renewed = string.sub(entry, 1, STAMP_LENGTH) .. id
  call('ZADD', key, score, renewed)
  if held and member ~= renewed then call('ZREM', key, member) end
  call('HSET', stamps, id, entry)
end

-- A restart or a failover may have lost events, and either gives Redis a new replication id. If that cannot be read,
-- loss cannot be ruled out.
local isEpochChecked = false
local function mayHaveLostEvents()
  if isEpochChecked then return false end
  isEpochChecked = true
  local epoch = replicationId()
  if epoch and call('GET', KEYS[2]) == epoch then return false end
  call('SET', KEYS[2], epoch or '')
  return true
end

function writes.append(key, counter, length, text)
  local number = call('INCR', counter)
  if not mayHaveLostEvents() and number > 1 then
    return call('XADD', key, 'MAXLEN', length, whole(number) .. '-0', 'event', text)
  end
  local leap = whole(math.max(number, now * EVENTS_PER_MS))
  call('SET', counter, leap)
  call('XADD', key, 'MAXLEN', length, leap .. '-0', 'event', text, 'previous', whole(number - 1))
end

local function commit(plan)
  if now > plan.deadline then return 'late' end
  for at = 1, #plan.types, 2 do
    local key, expected = KEYS[plan.types[at]], plan.types[at + 1]
    local found = call('TYPE', key).ok
    if found ~= 'none' and found ~= expected then error({ err = 'WRONGTYPE ' .. key .. ' holds a ' .. found }) end
  end
  for index, guard in ipairs(plan.guards) do
    if not holds[guard[1]](unpack(guard, 2)) then return index - 1 end
  end
  for _, write in ipairs(plan.writes) do writes[write[1]](unpack(write, 2)) end
  for _, message in ipairs(plan.messages) do redis.pcall('PUBLISH', batch.channel, message) end
  return 'done'
end

local results = { countsAReplica(KEYS[3]) }
for index, plan in ipairs(batch.plans) do
  local isDone, result = pcall(commit, plan)
  results[index + 1] = isDone and result or redis.error_reply(type(result) == 'table' and result.err or tostring(result))
end
return results
