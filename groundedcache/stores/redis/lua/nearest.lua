#!lua flags=allow-oom
-- The entries that the partition's vector set finds near a vector.
-- The set's 8-bit cosines are a little off, so those within a margin of the k-th are returned for the client to rank.
local SPARE, MARGIN, EFFORT = 16, 0.01, 200

return serve(function(_, partition, vector, k, floor)
  local keys = {}
  if dimensions and #vector == 4 * dimensions then
    local found = call('VSIM', prefix .. 'vectors:' .. partition, 'FP32', vector, 'WITHSCORES',
      'COUNT', k + SPARE, 'EF', EFFORT)
    for i = 1, #found, 2 do
      local cosine = 2 * found[i + 1] - 1
      if cosine < floor - MARGIN then break end
      keys[#keys + 1] = found[i]
      if #keys == tonumber(k) then floor = math.max(floor, cosine) end
    end
  end
  return {dimensions, read_all(keys)}
end)
