# For llamacademy/scriptable-object-based-guns: the weapons table that `unity2data init` drafts.
# The draft also quotes the game's C# at each place that a comment names.
version: 1

tables:
  weapons:
    # 6 weapons: GunScriptableObject (Assets/Scripts/Guns/GunScriptableObject.cs)
    each: GunScriptableObject
    fields:
      delivery:
        value: 'not self.ShootConfig.IsHitscan ? "projectile" : "hitscan"'
        type: string

      # Assets/Scripts/Guns/GunScriptableObject.cs:521
      damage:
        value: ceil(evaluate(self.DamageConfig.DamageCurve, 0))
        better: higher

      # Assets/Scripts/Guns/GunScriptableObject.cs:181
      fire_interval:
        value: self.ShootConfig.FireRate
        type: float
        unit: s
        better: lower

      # Assets/Scripts/Guns/AmmoConfigScriptableObject.cs:23
      magazine:
        value: self.AmmoConfig.ClipSize
        better: higher

      # Assets/Scripts/Guns/GunScriptableObject.cs:230
      projectile:
        value: 'not self.ShootConfig.IsHitscan ? self.ShootConfig.BulletPrefab : none'
        type: ref

      # Assets/Scripts/Guns/Bullet.cs:30
      # Some of this is copied from the C#, which offers no call for it. Edit it when that changes.
      projectile_speed:
        value: >-
          not self.ShootConfig.IsHitscan ? self.ShootConfig.BulletSpawnForce * fixed_timestep / component(self.ShootConfig.BulletPrefab, "Rigidbody").m_Mass :
          none
        type: float
        unit: units/s
        better: higher

      # Assets/Scripts/Guns/GunScriptableObject.cs:213
      # Assets/Scripts/Guns/GunScriptableObject.cs:273
      # Assets/Scripts/Guns/GunScriptableObject.cs:217
      # Assets/Scripts/Guns/GunScriptableObject.cs:230
      pellets:
        value: self.ShootConfig.BulletsPerShot
        better: higher

      knockback:
        value: 'asset_name(self) == "Shotgun" ? self.KnockbackConfig.KnockbackStrength : none'
        type: float
        better: higher

      dps:
        value: damage * pellets / fire_interval
        type: float
        unit: '/s'
        better: higher
        doc: With every pellet hitting, and no reloads or crits.

      # Assets/Scripts/Guns/GunScriptableObject.cs:230
      muzzle_offset:
        value: >-
          not self.ShootConfig.IsHitscan ? position(components_in_children(self.ModelPrefab, "ParticleSystem")[0]) :
          unresolved("the code computes where its shot starts (Assets/Scripts/Guns/GunScriptableObject.cs:273)")
        unit: units
        doc: From the root of the prefab, or of the hierarchy in a scene.
