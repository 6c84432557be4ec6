#!lua flags=allow-oom
-- Nodes of the partition's graph with their strongest edges: the most recent, a random sample, and those named.
return serve(function(_, partition, recent, sampled, degree, ...)
  local members, nodes, seen = prefix .. 'members:' .. partition, {}, {}
  local latest = call('ZRANGE', members, '+inf', '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, recent)
  for _, keys in ipairs({latest, call('ZRANDMEMBER', members, sampled), {...}}) do
    for _, key in ipairs(keys) do
      local row = not seen[key] and call('ZSCORE', members, key) and read(key)
      seen[key] = true
      if row and row[2] then
        local strongest, edges = call('ZRANGE', prefix .. 'edges:' .. key, '+inf', '-inf', 'BYSCORE', 'REV',
          'LIMIT', 0, degree, 'WITHSCORES'), {}
        for i = 1, #strongest, 2 do edges[#edges + 1] = {strongest[i + 1], strongest[i]} end
        nodes[#nodes + 1] = {key, row[3], row[2], edges}
      end
    end
  end
  return {dimensions, nodes}
end)
