# Your own question log, replayed by regime=recorded. See docs/own-traffic.md.
name: files
_target_: groundedcache.workloads.datasets.files.load
path: ???        # CSV, TSV, JSON Lines, JSON or Parquet
documents: null  # a folder of text or Markdown, or a record file; not needed if the log has answers or evidence
dates: null      # day_first or month_first, for dates such as 01/02/2024
timezone: null   # of times that name none, such as Europe/Berlin; UTC if not set
columns:         # a header where yours is not a usual one, or false to leave a column unread
  question: null
  answer: null
  evidence: null
  gold: null
  time: null
  date: null
  conversation: null
  tenant: null
  locale: null
  permission: null
  prompt_tokens: null
  completion_tokens: null
