#!lua flags=allow-oom
-- The size of the partition's graph, and some of its nodes with their strongest edges: those named, a number that are
-- spread evenly from the oldest to the newest, and a number of the most recent.
return serve(function(_, partition, spread, recent, degree, ...)
  local members, keys, nodes, seen = prefix .. 'members:' .. partition, {...}, {}, {}
  local size = call('ZCARD', members)
  for i = 1, tonumber(spread) do
    local rank = math.floor((i - 1) * (size - 1) / (spread - 1))
    keys[#keys + 1] = call('ZRANGE', members, rank, rank)[1]
  end
  for _, key in ipairs(call('ZRANGE', members, '+inf', '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, recent)) do
    keys[#keys + 1] = key
  end
  for _, key in ipairs(keys) do
    local row = not seen[key] and call('ZSCORE', members, key) and read(key)
    seen[key] = true
    if row and row[2] then
      local edges = call('ZRANGE', prefix .. 'edges:' .. key, 0, degree - 1, 'REV', 'WITHSCORES')
      nodes[#nodes + 1] = {key, row[3], row[2], table.concat(edges, ' ')}
    end
  end
  return {dimensions, size, nodes}
end)
