#!lua flags=allow-oom
-- Appends a record and erases those before a time. A deletion must be recorded on a full server too.
return serve(function(_, text, at, keep_from)
  call('ZADD', root .. 'audit', at, text)
  return call('ZREMRANGEBYSCORE', root .. 'audit', '-inf', '(' .. keep_from)
end)
