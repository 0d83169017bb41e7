defaults:
  type: weapon
  system: { ours: true }
