#!lua flags=allow-oom
-- The partition's entries with these serials.
return serve(function(_, partition, ...)
  local keys = {}
  for _, serial in ipairs({...}) do
    keys[#keys + 1] = call('ZRANGE', prefix .. 'members:' .. partition, serial, serial, 'BYSCORE')[1]
  end
  return read_all(keys)
end)
