# For Zenosaura/TopDown, finished from the draft of `unity2data init`.
# The edits: only the scene is searched, the reload time in the code is stated, and the muzzle is measured from the aim's pivot.
version: 1

assume:
  reload_seconds: {value: 1.5, unit: s, doc: A number in Weapon.cs that no asset stores.}

tables:
  weapons:
    doc: The hero's weapons as the scene sets them up. The prefab has other fire rates, no ammunition and no blades.
    each: [Weapon, MeleeWeapon]
    in: Assets/Scenes/SampleScene.unity
    let:
      gun: is(self, Weapon)
      # The rocket has a script of its own, with the same fields.
      shot: try_component(self.bulletPrefab, bullet) ?? component(self.bulletPrefab, bulletbIG)
    fields:
      delivery: 'gun ? "projectile" : "melee"'
      damage: {value: "gun ? shot.dmg : self.dmg", better: higher}
      # fireRate counts attacks per second.
      fire_interval: {value: 1 / self.fireRate, unit: s, better: lower}
      reload_time: {value: "gun ? reload_seconds : none", unit: s, better: lower}
      # MaxAmmo is replaced by ammo as the game starts.
      magazine: {value: "gun ? self.ammo : none", better: higher}
      projectile: "gun ? self.bulletPrefab : none"
      projectile_speed: {value: "gun ? shot.speed : none", unit: units/s, better: higher}
      muzzle_offset:
        value: "gun ? xy(position(self.firePoint, parent(self))) : none"
        unit: units
        doc: From the pivot that turns with the aim.
