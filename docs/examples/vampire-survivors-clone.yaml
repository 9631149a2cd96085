# For matthiasbroske/VampireSurvivorsClone, finished from the draft of `unity2data init`.
# The edits: only the player's guns are kept, the cooldown is named as their reload, and two derived stats are added.
version: 1

assume:
  pixels_per_unit: {value: 100, doc: How many Godot pixels make one Unity unit.}

tables:
  weapons:
    doc: The abilities that fire a clip of projectiles, before any upgrade.
    each: GunAbility
    fields:
      delivery: '"projectile"'
      # Each stat is a struct: its starting value, and a list of upgrades.
      damage: {value: self.damage.value, min: 0, better: higher}
      # firerate counts shots per second within a clip.
      fire_interval: {value: 1 / self.firerate.value, unit: s, better: lower}
      # The stored value counts steps, each of which is worth several projectiles.
      magazine: {value: self.projectileCount.value * self.projectileCount.projectilesPer, min: 1, better: higher}
      # The cooldown starts when a clip ends.
      reload_time: {value: self.cooldown.value, unit: s, better: lower}
      sustained_dps:
        value: damage * magazine / (magazine * fire_interval + reload_time)
        unit: 1/s
        better: higher
      projectile: self.projectilePrefab
      projectile_speed: {value: self.speed.value, unit: units/s, better: higher}
      muzzle_offset:
        value: 'has(self, "launchTransform") ? xy(position(self.launchTransform)) : vec2(0, 0)'
        unit: units
        doc: From the prefab's root. A gun with no muzzle of its own fires from the character's centre.
      muzzle_offset_px: {value: "godot_2d(muzzle_offset, pixels_per_unit)", unit: px}
