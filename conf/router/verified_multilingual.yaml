defaults: [verified, _self_]
name: verified_multilingual
policy: verified_multilingual
