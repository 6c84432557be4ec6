# Your own cache: router=custom router._target_=my_module.MyCache
name: custom
_target_: ???
