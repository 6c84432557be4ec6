defaults: [verified, _self_]
name: verified_no_model
policy: verified_no_model
