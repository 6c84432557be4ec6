defaults: [verified, _self_]
name: verified_no_admission
policy: verified_no_admission
