# For Brackeys/MultiplayerFPS-Tutorial: the weapons table that `unity2data init` drafts.
# The draft also quotes the game's C# at each place that a comment names.
version: 1

tables:
  weapons:
    # 1 weapon: PlayerWeapon inside WeaponManager (Assets/Scripts/WeaponManager.cs)
    each: WeaponManager
    let:
      weapon: self.primaryWeapon
    name: weapon.name
    fields:
      delivery:
        value: '"hitscan"'
        type: string

      # Assets/Scripts/PlayerShoot.cs:121
      damage:
        value: weapon.damage
        better: higher

      # Assets/Scripts/PlayerShoot.cs:55
      # Some of this is copied from the C#, which offers no call for it. Edit it when that changes.
      fire_interval:
        value: 1 / weapon.fireRate
        type: float
        unit: s
        better: lower

      # Assets/Scripts/WeaponManager.cs:68
      reload_time:
        value: weapon.reloadTime
        type: float
        unit: s
        better: lower

      # Assets/Scripts/WeaponManager.cs:70
      magazine:
        value: weapon.maxBullets
        better: higher

      # Assets/Scripts/PlayerShoot.cs:117
      range:
        value: weapon.range
        type: float
        unit: units
        better: higher

      # Assets/Scripts/PlayerShoot.cs:117
      pellets:
        value: 1
        better: higher

      dps:
        value: damage * pellets / fire_interval
        type: float
        unit: '/s'
        better: higher
        doc: With every pellet hitting, and no reloads or crits.

      muzzle_offset:
        unresolved: 'its shot starts at the camera (Assets/Scripts/PlayerShoot.cs:117)'
        unit: units
        doc: From the root of the prefab, or of the hierarchy in a scene.
