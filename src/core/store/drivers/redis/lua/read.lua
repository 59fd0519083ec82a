#!lua flags=no-writes
-- Carries out a batch of reads at one instant. `Reads` in driver.ts describes each.
--
-- KEYS     every key that the reads name and the records that they may lead to, or else any of the app's
-- ARGV[1]  the reads, as JSON: [name, key, argument…], all strings
-- returns  Redis's time as seconds and microseconds, then each read's result or error

local STAMP_LENGTH = 9
local call = redis.call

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

-- The member may have moved or gone, so this searches its ties.
local function indexAfter(key, score, member)
  local low = call('ZCOUNT', key, '-inf', '(' .. score)
  local high = call('ZCOUNT', key, '-inf', score)
  local rank = call('ZRANK', key, member)
  if rank and rank >= low and rank < high then return rank + 1 end
  while low < high do
    local middle = math.floor((low + high) / 2)
    if isAfter(call('ZRANGE', key, whole(middle), whole(middle))[1], member) then high = middle else low = middle + 1 end
  end
  return low
end

local function rowsFrom(key, first, count)
  if tonumber(count) == 0 then return {} end
  return call('ZRANGE', key, whole(first), whole(first + count - 1), 'WITHSCORES')
end

local reads = {}

function reads.get(key) return call('GET', key) end
function reads.hmget(key, ...) return call('HMGET', key, ...) end
function reads.hgetall(key) return call('HGETALL', key) end
function reads.exists(key) return call('EXISTS', key) end
function reads.zscore(key, member) return call('ZSCORE', key, member) end
function reads.zcount(key, min, max) return call('ZCOUNT', key, min, max) end
function reads.zrangeAfter(key, score, member, count) return rowsFrom(key, indexAfter(key, score, member), count) end

-- Many may ask for one large game at once, and it is sent only the first time.
local given = {}
function reads.record(key)
  if given[key] then return {} end
  local record = call('HMGET', key, 'revision', 'game')
  given[key] = true
  return record
end

local declared
-- A record that was not declared is given as 0, and the caller asks again.
local function named(prefix, name)
  if not declared then
    declared = {}
    for _, key in ipairs(KEYS) do declared[key] = true end
  end
  return { name, declared[prefix .. name] and reads.record(prefix .. name) or 0 }
end

function reads.recordNamedBy(key, prefix)
  local name = call('GET', key)
  return name and named(prefix, name)
end

function reads.recordsListedIn(key, prefix, skip, count)
  local found = {}
  for index, member in ipairs(reads.zrangeByLex(key, '', 'descending', count)) do
    found[index] = named(prefix, string.sub(member, skip + 1))
  end
  return found
end

function reads.zrangeByScore(key, min, max, order, count)
  if order == 'ascending' then return call('ZRANGE', key, min, max, 'BYSCORE', 'LIMIT', '0', count, 'WITHSCORES') end
  return call('ZRANGE', key, max, min, 'BYSCORE', 'REV', 'LIMIT', '0', count, 'WITHSCORES')
end

function reads.zrangeByLex(key, after, order, count)
  local start = after ~= '' and '(' .. after
  if order == 'ascending' then return call('ZRANGE', key, start or '-', '+', 'BYLEX', 'LIMIT', '0', count) end
  return call('ZRANGE', key, start or '+', '-', 'BYLEX', 'REV', 'LIMIT', '0', count)
end

function reads.ranking(key, stamps, names, count, mode, ...)
  local total = call('ZCARD', key)
  local first = 0
  if mode == 'after' then
    first = indexAfter(key, ...)
  elseif mode == 'around' then
    local id = ...
    local entry = call('HGET', stamps, id)
    local rank = entry and call('ZRANK', key, string.sub(entry, 1, STAMP_LENGTH) .. id)
    first = rank and math.max(0, math.min(rank - math.floor(count / 2), total - count)) or total
  end

  local rows, rowNames = rowsFrom(key, first, count), {}
  for at = 1, #rows, 2 do table.insert(rowNames, call('HGET', names, string.sub(rows[at], STAMP_LENGTH + 1))) end
  return { total, first, rows[2] and call('ZCOUNT', key, '-inf', '(' .. rows[2]) or first, rows, rowNames }
end

function reads.feed(key, counter, after, count)
  return { call('GET', counter), call('XRANGE', key, '(' .. after .. '-0', '+', 'COUNT', count) }
end

local results = call('TIME')
for index, read in ipairs(cjson.decode(ARGV[1])) do
  local isDone, result = pcall(reads[read[1]], unpack(read, 2))
  if not isDone then
    result = redis.error_reply(type(result) == 'table' and result.err or tostring(result))
    given = {}
  end
  results[index + 2] = result
end
return results
