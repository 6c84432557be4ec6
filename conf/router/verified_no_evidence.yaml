defaults: [verified, _self_]
name: verified_no_evidence
policy: verified_no_evidence
