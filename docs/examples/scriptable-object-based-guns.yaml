# For llamacademy/scriptable-object-based-guns, finished from the draft of `unity2data init`.
# The edits: the launch force is turned into a speed, the muzzle is named, and the pickups' copies are left out.
version: 1

options:
  exclude: [Assets/StarterAssets, Assets/TextMesh Pro]

tables:
  weapons:
    each: GunScriptableObject
    let:
      shoot: self.ShootConfig
    where: not (name(self) endsWith "Pickup")
    fields:
      delivery: 'shoot.IsHitscan ? "hitscan" : "projectile"'
      damage:
        # The curve runs over distance, and the game rounds its result up.
        value: ceil(evaluate(self.DamageConfig.DamageCurve, 0))
        doc: For each pellet, at point-blank range.
        better: higher
      pellets: {value: shoot.BulletsPerShot, min: 1}
      # Despite its name, FireRate is the time between two shots.
      fire_interval: {value: shoot.FireRate, unit: s, better: lower}
      reload_time: {type: float, unit: s, unresolved: the reload animation decides it}
      magazine: {value: self.AmmoConfig.ClipSize, better: higher}
      projectile: {value: "shoot.IsHitscan ? none : shoot.BulletPrefab", type: ref}
      projectile_speed:
        # The force acts for one physics step, on a body whose mass the gun sets to BulletWeight.
        value: "shoot.IsHitscan ? none : shoot.BulletSpawnForce * fixed_timestep / shoot.BulletWeight"
        type: float
        unit: m/s
        better: higher
      muzzle_offset:
        # Shots leave from the first particle system in the gun's model.
        value: position(first(components_in_children(self.ModelPrefab, ParticleSystem)))
        unit: m
