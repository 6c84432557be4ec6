defaults: [verified, _self_]
name: verified_no_runners_up
policy: verified_no_runners_up
