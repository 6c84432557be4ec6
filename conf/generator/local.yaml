name: local
_target_: groundedcache.models.generators.Local
model: google/flan-t5-base # or another flan-t5, by hub name or folder
window: 512 # tokens
