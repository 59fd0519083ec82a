-- What a script that writes must know of its server. scripts.ts puts this after that script's first line.

local REPLICA_GRACE_MS, LEAST_HEADROOM = 10000, 512 * 1024

local infos = {}
local function info(section)
  if not infos[section] then
    local reply = redis.pcall('INFO', section)
    infos[section] = type(reply) == 'string' and reply or ''
  end
  return infos[section]
end

local function replicationId() return string.match(info('replication'), 'master_replid:(%x+)') end

-- Redis refuses a write at `maxmemory` only under `noeviction`. Under any other policy it drops keys, so stop short.
local function refusalNearEviction(bytesToCome)
  local memory = info('memory')
  local most = tonumber(string.match(memory, '\nmaxmemory:(%d+)')) or 0
  if most == 0 or string.find(memory, 'maxmemory_policy:noeviction', 1, true) then return nil end
  local used = string.match(memory, 'used_memory:(%d+)') - (string.match(memory, 'mem_not_counted_for_evict:(%d+)') or 0)
  if used + bytesToCome + math.max(most / 10, LEAST_HEADROOM) <= most then return nil end
  return redis.error_reply('OOM Redis is close to maxmemory, where it would evict keys')
end

-- A replica that has just dropped off may be about to be promoted, so it counts for a while longer. The mark holds the
-- replication id, because a promoted replica inherits the mark and must not wait for itself.
local function countsAReplica(mark)
  if string.find(info('replication'), 'state=online', 1, true) then
    redis.call('SET', mark, replicationId() or '', 'PX', REPLICA_GRACE_MS)
    return 1
  end
  return redis.call('GET', mark) == replicationId() and 1 or 0
end
