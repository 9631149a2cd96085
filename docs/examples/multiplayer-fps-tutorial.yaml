# For Brackeys/MultiplayerFPS-Tutorial, finished from the draft of `unity2data init`.
# The edits: a rate of zero is handled, and the range and damage per second are added.
version: 1

tables:
  weapons:
    doc: The weapon is a plain class, stored inside the player's WeaponManager.
    each: WeaponManager
    let:
      weapon: self.primaryWeapon
    name: weapon.name
    fields:
      delivery: '"hitscan"'
      damage: {value: weapon.damage, better: higher}
      # fireRate counts shots per second. With zero, each click fires once and there is no interval.
      automatic: weapon.fireRate > 0
      fire_interval: {value: "automatic ? 1 / weapon.fireRate : none", type: float, unit: s, better: lower}
      dps: {value: "automatic ? damage / fire_interval : none", type: float, unit: 1/s, better: higher}
      reload_time: {value: weapon.reloadTime, unit: s, better: lower}
      magazine: {value: weapon.maxBullets, better: higher}
      range: {value: weapon.range, unit: m, better: higher}
      muzzle_offset:
        value: position(find(weapon.graphics, "FirePoint"))
        unit: m
        doc: Where the flash is drawn. The ray itself starts at the camera.
