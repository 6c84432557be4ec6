#!lua flags=allow-oom
-- Evicts down to a size, if one is given. Returns the shard's size, the capacity, and whether housekeeping is waiting.
return serve(function(backlog, size)
  if size ~= '' then evict_to(size) end
  return {call('ZCARD', used), capacity, backlog}
end)
