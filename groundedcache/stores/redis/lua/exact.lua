#!lua flags=allow-oom
-- An entry's body, the epoch and the time.
return serve(function(_, key)
  local row = read(key)
  if row then
    redis.set_repl(redis.REPL_NONE) -- the order of eviction is not worth a disk write for each hit
    call('ZADD', used, 'XX', microseconds, key)
    redis.set_repl(redis.REPL_ALL)
  end
  return {row and row[1] or false, tonumber(epoch), microseconds}
end)
