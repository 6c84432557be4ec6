-- Shared by every script. KEYS[1] is the shard's state; ARGV begins with the generation that the client opened and
-- the client's time. That only hides entries from this client: what is erased goes by the server's clock, so a client
-- whose clock is wrong harms no other.
--
-- Redis may evict any key. Without an entry, a vector set or an edge, a lookup only misses. Without a ledger, an
-- entry could escape its invalidation. So the state counts the ledgers, and when one is gone the shard starts a new
-- generation under new key names.
local BATCH = 200 -- the most entries that one script erases, so that it never holds up the server for long
local REMOVALS_KEPT = 50000

local call, state, now = redis.call, KEYS[1], tonumber(ARGV[2])
local root = state:sub(1, -#'state' - 1)
local generation, recorded_history, ledgers, epoch, capacity, structure, dimensions, leftovers = unpack(
  call('HMGET', state, 'generation', 'history', 'ledgers', 'epoch', 'capacity', 'structure', 'dimensions', 'leftovers'))
dimensions = tonumber(dimensions) or false

local prefix = root .. (generation or '') .. ':'
local catalogue, tagged, used = prefix .. 'catalogue', prefix .. 'tagged', prefix .. 'used'
local expiry, dropped, removed = prefix .. 'expiry', prefix .. 'dropped', prefix .. 'removed'
local time = call('TIME')
local microseconds = time[1] * 1000000 + time[2]
local seconds = microseconds / 1e6

-- The replication id changes whenever the data may have been swapped for an older state: at a restart or a promotion.
local replication = call('INFO', 'replication')
local history = replication:match('master_replid:(%x+)')
if not replication:find('role:master', 1, true) then return redis.error_reply('READONLY the server is a replica') end

local function count_ledgers()
  return call('EXISTS', catalogue, tagged, used, expiry, dropped, removed)
end

-- Redis does not undo a script that fails. Until the script ends the count is wrong, so a half-made change is lost
-- with its generation and never served.
local changing = false
local function begin_change()
  if not changing then
    changing = true
    call('HSET', state, 'ledgers', -1)
  end
end

local function keys_tagged(tag, limit)
  local keys = call('ZRANGE', tagged, '[' .. tag .. ' ', '(' .. tag .. '!', 'BYLEX', 'LIMIT', 0, limit)
  for i, member in ipairs(keys) do keys[i] = member:sub(#tag + 2) end
  return keys
end

-- A hold is a field of the state, which outlives a generation: until when by the caller's clock, and when it was made.
local function held_until(tag)
  local hold = call('HGET', state, 'held:' .. tag)
  if not hold then return -math.huge end
  local until_, made = hold:match('(%S+) (%S+)')
  return tonumber(made) > seconds - LONGEST_HOLD_S and tonumber(until_) or -math.huge
end

-- Whether an answer that was begun in an epoch, or at an unknown time, may rest on something dropped since.
local function withdrawn(record, begun, sure)
  if begun and (begun < tonumber(call('HGET', state, 'oldest_epoch')) or begun > tonumber(epoch)) then return true end
  for i = 2, #record do
    if call('HEXISTS', state, 'banned:' .. record[i]) == 1 then return true end
    if begun and tonumber(call('ZSCORE', dropped, record[i]) or 0) > begun then return true end
    if not (begun and sure == '1') and now < held_until(record[i]) then return true end
  end
  return false
end

local function unindex(partition, key)
  if structure == 'vectorset' then return call('VREM', prefix .. 'vectors:' .. partition, key) end
  local members, edges = prefix .. 'members:' .. partition, prefix .. 'edges:'
  local serial = call('ZSCORE', members, key)
  call('ZREM', members, key)
  if structure == 'graph' then
    for _, neighbour in ipairs(call('ZRANGE', edges .. key, 0, -1)) do call('ZREM', edges .. neighbour, key) end
    call('DEL', edges .. key)
  elseif serial then
    local number = call('HINCRBY', state, 'removals', 1)
    call('ZADD', removed, number, serial .. ' ' .. partition)
    call('ZREMRANGEBYSCORE', removed, 0, number - REMOVALS_KEPT)
  end
end

local function erase(key)
  local record = call('HGET', catalogue, key)
  if not record then return end
  begin_change()
  record = cjson.decode(record) -- the partition, then the tags
  for i = 2, #record do call('ZREM', tagged, record[i] .. ' ' .. key) end
  unindex(record[1], key)
  call('HDEL', catalogue, key)
  call('ZREM', used, key)
  call('ZREM', expiry, key)
  call('DEL', prefix .. 'entry:' .. key)
end

local function erase_all(keys)
  for _, key in ipairs(keys) do erase(key) end
  return #keys
end

-- When an entry expires by its writer's clock. Format 1 kept only the ledger's time.
local function expires_at(key)
  return call('HGET', prefix .. 'entry:' .. key, 'expires_at') or call('ZSCORE', expiry, key) or 'inf'
end

local function live(key)
  local erased_at = call('ZSCORE', expiry, key)
  return not erased_at or (tonumber(erased_at) > seconds and tonumber(expires_at(key)) > now)
end

-- An entry's body, vector and serial; or nothing if it has expired or Redis has evicted it.
local function read(key)
  local row = call('HMGET', prefix .. 'entry:' .. key, 'body', 'vector', 'serial')
  if not row[1] then return erase(key) end
  row[3] = tonumber(row[3])
  return live(key) and row or nil
end

local function read_all(keys)
  local rows = {}
  for _, key in ipairs(keys) do rows[#rows + 1] = read(key) end
  return rows
end

-- Erases the least recently used, and says whether the shard is still too large.
local function evict_to(size)
  local excess = call('ZCARD', used) - size
  if excess > 0 then erase_all(call('ZRANGE', used, 0, math.min(excess, BATCH) - 1)) end
  return excess > BATCH
end

local function erase_leftovers()
  local page = call('SCAN', leftovers, 'MATCH', root .. '[0-9]*', 'COUNT', 1000)
  for _, key in ipairs(page[2]) do
    if key:sub(1, #prefix) ~= prefix then call('UNLINK', key) end
  end
  leftovers = page[1] ~= '0' and page[1]
  if leftovers then call('HSET', state, 'leftovers', leftovers) else call('HDEL', state, 'leftovers') end
end

-- Runs a script's own work, after a batch of housekeeping. `work` is told whether more of that is waiting.
local function serve(work)
  if generation ~= ARGV[1] or history ~= recorded_history or count_ledgers() ~= tonumber(ledgers) then
    return redis.error_reply('REOPEN the shard has changed')
  end
  if leftovers then erase_leftovers() end
  local expired = erase_all(call('ZRANGE', expiry, '-inf', seconds, 'BYSCORE', 'LIMIT', 0, BATCH))
  local reply = work(expired == BATCH or evict_to(capacity), unpack(ARGV, 3))
  if changing then call('HSET', state, 'ledgers', count_ledgers()) end
  return reply
end
