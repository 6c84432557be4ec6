#!lua flags=allow-oom
-- Whether put.lua, which a full server does not run, would have refused an entry anyway.
return serve(function(_, record_json, begun, sure)
  return withdrawn(cjson.decode(record_json), tonumber(begun), sure)
end)
