# The generator judges support, in place of G4.
defaults: [no_support, _self_]
name: full_judge
judge: true
