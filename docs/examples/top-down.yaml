# For Zenosaura/TopDown: the weapons table that `unity2data init` drafts.
# The draft also quotes the game's C# at each place that a comment names.
version: 1

tables:
  weapons:
    # 2 weapons: MeleeWeapon (Assets/Scripts/MeleeWeapon.cs)
    # 2 weapons: SlimeScript (Assets/Scripts/SlimeScript.cs)
    # 6 weapons: Weapon (Assets/Scripts/Weapon.cs)
    # 1 weapon: enemyScript (Assets/Scripts/enemyScript.cs)
    # Some copies of these prefabs have other values, which the game runs with there. They are listed as "NAME in FILE".
    each:
      - MeleeWeapon
      - SlimeScript
      - Weapon
      - enemyScript
    in:
      - '**/*.prefab'
      - '**/*.asset'
      - Assets/Scenes/SampleScene.unity
    where: '(not nested(self) or asset_name(self) + ":" + path(self) in ["SampleScene:hero-idle-front 1 1 1 1/Aim/Automatic", "SampleScene:hero-idle-front 1 1 1 1/Aim/Pistol", "SampleScene:hero-idle-front 1 1 1 1/Aim/RPG"]) and not (type(self) == "enemyScript" and asset_name(self) in ["Bat(Bomb)", "Totem"])'
    name: >-
      type(self) == "Weapon" and asset_name(self) == "hero-idle-front 1 1 1 1" ? name(self) :
      type(self) == "Weapon" ? name(self) + " in " + asset_name(self) :
      name(self)
    fields:
      delivery:
        value: >-
          type(self) == "MeleeWeapon" ? "melee" :
          type(self) == "Weapon" ? "projectile" :
          "direct"
        type: string

      # Assets/Scripts/MeleeWeapon.cs:106
      # Assets/Scripts/SlimeScript.cs:88
      # Assets/Scripts/SlimeScript.cs:154
      # Assets/Scripts/bullet.cs:42
      # Assets/Scripts/bulletBIg.cs:43
      # Assets/Scripts/enemyScript.cs:86
      # Some of this is copied from the C#, which offers no call for it. Edit it when that changes.
      damage:
        value: >-
          type(self) == "enemyScript" ? self.damage :
          type(self) == "MeleeWeapon" ? self.dmg :
          type(self) == "SlimeScript" and asset_name(self) == "Slime" ? self.damage :
          type(self) == "SlimeScript" ? int(self.damage / 2) :
          name(self) == "RPG" ? component(self.bulletPrefab, "bulletbIG").dmg :
          component(self.bulletPrefab, "bullet").dmg
        better: higher

      # Assets/Scripts/MeleeWeapon.cs:61
      # Assets/Scripts/SlimeScript.cs:93
      # Assets/Scripts/Weapon.cs:45
      # Assets/Scripts/enemyScript.cs:92
      # Some of this is copied from the C#, which offers no call for it. Edit it when that changes.
      fire_interval:
        value: >-
          type(self) in ["SlimeScript", "enemyScript"] ? self.dmgcooldown :
          1 / self.fireRate
        type: float
        unit: s
        better: lower

      # Assets/Scripts/Weapon.cs:79
      reload_time:
        value: 'type(self) == "Weapon" ? passed(self.Reload(), "WaitForSeconds") : none'
        type: float
        unit: s
        better: lower

      # Assets/Scripts/Weapon.cs:80
      # Assets/Scripts/Weapon.cs:27
      magazine:
        value: >-
          type(self) == "Weapon" and asset_name(self) == "hero-idle-front 1 1 1 1" ? none :
          type(self) == "Weapon" ? self.ammo :
          none
        better: higher

      # Assets/Scripts/Weapon.cs:63
      projectile:
        value: 'type(self) == "Weapon" ? self.bulletPrefab : none'
        type: ref

      # Assets/Scripts/bullet.cs:24
      # Assets/Scripts/bulletBIg.cs:26
      projectile_speed:
        value: >-
          type(self) == "Weapon" and name(self) == "RPG" ? component(self.bulletPrefab, "bulletbIG").speed :
          type(self) == "Weapon" ? component(self.bulletPrefab, "bullet").speed :
          none
        type: float
        unit: units/s
        better: higher

      # Assets/Scripts/MeleeWeapon.cs:85
      range:
        value: 'type(self) == "MeleeWeapon" and name(self) == "Sword" ? self.attackRangeS : none'
        type: float
        unit: units
        better: higher

      # Assets/Scripts/Weapon.cs:63
      pellets:
        value: 'type(self) == "Weapon" ? 1 : none'
        better: higher

      dps:
        value: >-
          type(self) == "Weapon" ? damage * pellets / fire_interval :
          damage / fire_interval
        type: float
        unit: '/s'
        better: higher
        doc: With every pellet hitting, and no reloads or crits.

      # Assets/Scripts/Weapon.cs:63
      muzzle_offset:
        value: >-
          type(self) == "Weapon" and asset_name(self) == "hero-idle-front 1 1 1 1" ? xy(position(self.firePoint)) :
          type(self) == "Weapon" ? xy(position(self.firePoint, self)) :
          none
        unit: units
        doc: From the root of the prefab, or of the hierarchy in a scene.
