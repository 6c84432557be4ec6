defaults: [verified, _self_]
name: verified_no_exact
policy: verified_no_exact
