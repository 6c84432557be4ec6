#!lua flags=allow-oom
-- Checks the client's settings against the record, and starts a new generation unless this one can be trusted.
local format, embedder, wanted, new_capacity, default_capacity, durable = unpack(ARGV, 3)
local recorded_format, recorded_embedder, recorded_run, was_durable = unpack(
  call('HMGET', state, 'format', 'embedder', 'run', 'durable'))

-- Format 2 only adds to format 1, so recording the new number is the whole migration.
if recorded_format and recorded_format ~= format and recorded_format ~= '1' then return {'format', recorded_format} end
if recorded_embedder and embedder ~= '' and recorded_embedder ~= embedder then return {'embedder', recorded_embedder} end
if structure and wanted ~= '' and structure ~= wanted then return {'structure', structure} end

local has_vector_sets = type(redis.pcall('VCARD', root .. 'probe')) == 'number'
structure = structure or (wanted ~= '' and wanted) or (has_vector_sets and 'vectorset' or 'log')
if structure == 'vectorset' and not has_vector_sets then return {'server', ''} end

-- A snapshot, a lazily synced append-only file or data that came from another server may lack the latest invalidations.
-- The replication id also changes when a first replica attaches, which loses nothing. Format 1 did not record it.
local run = call('INFO', 'server'):match('run_id:(%x+)')
local was_replica = replication:match('master_replid2:0*[1-9a-f]')
  or call('INFO', 'stats'):match('total_net_repl_input_bytes:[1-9]')
local complete = history == recorded_history or (not recorded_history and run == recorded_run)
  or (not was_replica and (run == recorded_run or (was_durable == '1' and durable == '1')))

if not (complete and count_ledgers() == tonumber(ledgers)) then
  -- Epochs count up from the generation, which is the time: an epoch from before it is always refused.
  generation = math.max(microseconds, (epoch or 0) + 1)
  call('HSET', state, 'generation', generation, 'epoch', generation, 'oldest_epoch', generation,
    'ledgers', 0, 'removals', 0, 'leftovers', 0)
end
call('HSET', state, 'format', format, 'structure', structure, 'run', run, 'history', history, 'durable', durable,
  'capacity', new_capacity ~= '' and new_capacity or capacity or default_capacity)
if embedder ~= '' then call('HSET', state, 'embedder', embedder) end
return {'open', structure, tonumber(generation), microseconds}
