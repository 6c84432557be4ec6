#!lua
-- Writes an entry unless a tombstone forbids it. Alone among the scripts, a server that is full refuses this one.
local function erase_older(tag, keep)
  local keys, serials = keys_tagged(tag, -1), {}
  for _, key in ipairs(keys) do serials[key] = tonumber(call('HGET', prefix .. 'entry:' .. key, 'serial')) or 0 end
  table.sort(keys, function(a, b) return serials[a] > serials[b] end)
  for i = keep + 1, #keys do erase(keys[i]) end
end

local function index(partition, key, vector, serial, links)
  if structure == 'vectorset' then
    return call('VADD', prefix .. 'vectors:' .. partition, 'FP32', vector, key, 'Q8', 'EF', 200, 'M', 16)
  end
  local members = prefix .. 'members:' .. partition
  for i = 1, structure == 'graph' and #links or 0, 2 do
    local weight, neighbour = links[i], links[i + 1]
    if call('ZSCORE', members, neighbour) then -- it may have gone since the client chose it
      call('ZADD', prefix .. 'edges:' .. key, weight, neighbour)
      call('ZADD', prefix .. 'edges:' .. neighbour, weight, key)
    end
  end
  call('ZADD', members, serial, key)
end

return serve(function(_, key, record_json, body, vector, expires, lifetime, begun, sure, replaces, keep, unused, ...)
  local record, entry = cjson.decode(record_json), prefix .. 'entry:' .. key
  if vector ~= '' and dimensions and #vector ~= 4 * dimensions then return {0, dimensions} end
  if withdrawn(record, tonumber(begun), sure) then return {0, dimensions} end

  begin_change()
  erase(key)
  if replaces ~= '' then erase_older(replaces, keep) end
  local serial = call('HINCRBY', state, 'serial', 1)
  call('HSET', entry, 'body', body, 'serial', serial)
  call('HSET', catalogue, key, record_json)
  call('ZADD', used, unused == '1' and -microseconds or microseconds, key)
  for i = 2, #record do call('ZADD', tagged, 0, record[i] .. ' ' .. key) end
  if expires ~= '' then
    call('HSET', entry, 'expires_at', expires)
    call('ZADD', expiry, seconds + lifetime, key)
  end
  if vector ~= '' then
    call('HSET', entry, 'vector', vector)
    if not dimensions then call('HSET', state, 'dimensions', #vector / 4) end
    index(record[1], key, vector, serial, {...})
  end
  if expires ~= '' and tonumber(lifetime) <= 0 then erase(key) end
  evict_to(capacity)
  return {1, dimensions}
end)
