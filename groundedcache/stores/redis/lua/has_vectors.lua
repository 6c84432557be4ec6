#!lua flags=allow-oom
-- Whether the partition has an index, of whichever structure.
return serve(function(_, partition)
  return call('EXISTS', prefix .. 'vectors:' .. partition, prefix .. 'members:' .. partition)
end)
