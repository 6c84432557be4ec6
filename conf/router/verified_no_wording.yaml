defaults: [verified, _self_]
name: verified_no_wording
policy: verified_no_wording
