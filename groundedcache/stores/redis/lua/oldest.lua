#!lua flags=allow-oom
-- When each of the least recently used entries was last used.
return serve(function(_, count)
  local oldest, times = call('ZRANGE', used, 0, math.min(count, BATCH) - 1, 'WITHSCORES'), {}
  for i = 2, #oldest, 2 do times[#times + 1] = tonumber(oldest[i]) end
  return times
end)
