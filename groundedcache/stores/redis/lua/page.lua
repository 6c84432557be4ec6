#!lua flags=allow-oom
-- One step of a scan over the shard's entries.
return serve(function(_, cursor)
  local page, keys = call('HSCAN', catalogue, cursor, 'COUNT', BATCH), {}
  for i = 1, #page[2], 2 do keys[#keys + 1] = page[2][i] end
  return {page[1], read_all(keys)}
end)
