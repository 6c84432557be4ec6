#!lua flags=allow-oom
-- Starts an epoch, leaves a tombstone and erases a batch of the tag's entries. Returns how many, and whether to go on.
return serve(function(_, tag, for_good)
  begin_change()
  local new_epoch = call('HINCRBY', state, 'epoch', 1)
  if for_good == '1' then
    call('HSET', state, 'banned:' .. tag, 1)
  else
    call('ZADD', dropped, new_epoch, tag)
    if call('ZCARD', dropped) > TOMBSTONES then call('HSET', state, 'oldest_epoch', call('ZPOPMIN', dropped)[2]) end
  end
  local count = erase_all(keys_tagged(tag, BATCH))
  return {count, count == BATCH or leftovers} -- an earlier generation may still hold the tag's text
end)
