# The Soldier: a hero's gun and its bullet in a 2D game, with every shop, upgrade and ability
# modifier neutral. This is an ordinary recipe. To change it, save it as unity2data.yaml in the project root.
version: 1

# A project with no recipe of its own gets this one when its C# declares all of these.
requires:
  PlayerWeapon: [weaponDamage, weaponAmmo, attackSpeed, reloadTime, projectileSpeed, projectile]
  PlayerAttack: [maxEnemyHit, isFlip]
  CharacterData: [criticalDamage, criticalChance, attackRange]

# The game takes these from saves and upgrades, not from assets. Try others with --set NAME=VALUE.
assume:
  bonus_damage: {value: 0, doc: Flat damage from upgrades.}
  shop_damage: {value: 0, doc: Flat damage from the shop modifiers in a saved game.}
  damage_multiplier: {value: 1, doc: Scales damage after the flat bonuses.}
  enemy_resistance: {value: 0, unit: "%", doc: The part of a hit that the target shrugs off.}
  bonus_speed: {value: 0, unit: units/s, doc: Flat projectile speed from upgrades.}
  speed_multiplier: {value: 1, doc: Scales projectile speed after the flat bonus.}
  bonus_range: {value: 0, unit: units, doc: Flat attack range from upgrades.}
  pixels_per_unit: {value: 100, unit: px, doc: The size of one Unity unit in the Godot project.}

functions:
  # Layer overrides arrived in Unity 2022.2, so older files store none. The test for nil is there
  # to keep the answer unknown when the component itself is.
  included(part): 'part == nil ? 0 : or_else(part.m_IncludeLayers.m_Bits, 0)'
  excluded(part): 'part == nil ? 0 : or_else(part.m_ExcludeLayers.m_Bits, 0)'

notes:
  - The rules here come from reading the game's assets and code. None was checked in a running game.
  - >-
    These are base values. Three abilities change them and are not modelled: Frenzy, Exploding Bullet, and
    Multishoot, which adds a shot at -10 degrees and another at +10.
  - On start the game applies the shop modifiers in the player's save. The assumptions take them to be zero.

tables:
  weapons:
    doc: A hero's gun, with the stats that it takes from its hero.
    each: PlayerWeapon
    let:
      # If no hero starts with this gun, or several do, the hero's stats are unknown and the rest stand.
      hero: referrer(self, "CharacterData")
    fields:
      weapon_id:
        type: string
        unresolved: no stable id is serialized; the Godot project is free to choose one
      character:
        value: hero.character
        doc: The hero who starts with this gun.
      character_name:
        value: hero.characterName
        type: string

      # No asset stores these five. The game's code fixes them.
      delivery:
        value: '"projectile"'
        doc: Shots travel; none hits instantly.
      automatic:
        value: true
        doc: Fires with no input from the player.
      requires_target:
        value: true
        doc: Holds fire while no enemy is in range.
      shot_count:
        value: 1
        min: 1
        better: higher
        doc: Projectiles in one shot.
      spread_degrees:
        value: 0
        type: float
        unit: deg
        min: 0
        better: lower

      target_priority:
        value: hero.targetPriority
        type: int
        doc: How a target is chosen. 0 takes the nearest.
      damage:
        value: (self.weaponDamage + bonus_damage + shop_damage) * damage_multiplier
        type: float
        min: 0
        better: higher
        doc: Damage of one shot, before crits and resistance.
      expected_neutral_hit_damage:
        value: damage * (1 - enemy_resistance / 100)
        type: float
        min: 0
        better: higher
        doc: What an ordinary hit takes from an enemy. It is not an average, so crits do not raise it.
      crit_damage:
        value: damage + damage * hero.criticalDamage / 100
        type: float
        min: 0
        better: higher
        doc: Damage of a critical shot.
      crit_chance:
        # The game rolls a whole number from 0 to 99 and crits below criticalChance, so 2.5 acts as 3.
        value: clamp(ceil(hero.criticalChance), 0, 100) / 100
        type: float
        min: 0
        max: 1
        better: higher
        doc: The share of shots that are critical.
      fire_interval:
        value: 1 / self.attackSpeed
        type: float
        unit: s
        min: 0
        better: lower
        doc: Time from one shot to the next.
      attacks_per_second:
        value: self.attackSpeed
        type: float
        unit: 1/s
        min: 0
        better: higher
      reload_time:
        value: 1 / self.reloadTime
        type: float
        unit: s
        min: 0
        better: lower
        doc: Time to reload. The stored reloadTime is reloads per second, whatever its name suggests.
      magazine:
        value: self.weaponAmmo
        type: int
        min: 0
        better: higher
        doc: Shots between reloads.
      range:
        value: hero.attackRange + bonus_range
        type: float
        unit: units
        min: 0
        better: higher
        doc: Reach, measured to the edge of the target's hit point.
      projectile_speed:
        value: (self.projectileSpeed + bonus_speed) * speed_multiplier
        type: float
        unit: units/s
        min: 0
        better: higher

      muzzle_offset:
        value: xy(position(find(self, "BulletSpawnPoint")))
        type: vec2
        unit: units
        doc: Where shots appear, from the gun's root, when aiming right. Y points up.
      muzzle_offset_aiming_left:
        value: rotate(vec2(muzzle_offset.x, -muzzle_offset.y), 180)
        type: vec2
        unit: units
        doc: The same point when aiming left, where the gun is mirrored in Y and then turned half a circle.
      muzzle_offset_px:
        value: godot_2d(muzzle_offset, pixels_per_unit)
        type: vec2
        unit: px
        doc: The muzzle offset for Godot. Y points down.
      projectile:
        value: self.projectile
        type: ref
      secondary_projectile:
        value: self.secondaryProjectile
        type: ref
        doc: Null when the gun has none.

      dps:
        value: damage * attacks_per_second
        type: float
        unit: 1/s
        min: 0
        better: higher
        doc: Damage per second while the magazine lasts, without crits.
      sustained_dps:
        value: damage * magazine / (magazine * fire_interval + reload_time)
        type: float
        unit: 1/s
        min: 0
        better: higher
        doc: Damage per second over a whole magazine and its reload, without crits.
      travel_per_tick:
        value: projectile_speed * fixed_timestep
        type: float
        unit: units
        min: 0
        doc: How far a shot moves in one physics step. With discrete collisions it can pass through anything thinner.
    notes:
      - Work out the damage and roll for a crit as the shot leaves the gun. Nothing that changes in flight affects them.
      - >-
        A shot needs all of these: a target in range, an expired timer, ammo in the magazine, and a player who is
        not dashing, paused or reloading.
      - >-
        Target priority 0 picks the enemy whose hit point is nearest once that point's size is subtracted, and never
        an invulnerable one. While there is no enemy, the gun tracks the cursor and does not fire.
      - >-
        Aim from the weapon's root to the hit point, not from the muzzle, and point the aim's +X along that line.
        The muzzle offset rotates with the aim, and is mirrored in Y when the hero faces left. Remember that Y
        points down in Godot.
      - Ammo briefly reads 1 during start-up. Set-up then fills the magazine, which for the Soldier's base gun is 10.

  projectiles:
    doc: What a gun fires.
    each: PlayerAttack
    let:
      rigidbody: component(self, "Rigidbody2D")
      collider: component(self, "CircleCollider2D")
      overrides: "[included(collider), excluded(collider), included(rigidbody), excluded(rigidbody)]"
    fields:
      projectile_id:
        type: string
        unresolved: no stable id is serialized; the Godot project is free to choose one

      body:
        # Before Unity 5.5 a body had only a kinematic switch.
        value: '["dynamic", "kinematic", "static"][or_else(rigidbody.m_BodyType, rigidbody.m_IsKinematic)]'
        type: string
      gravity_scale:
        value: rigidbody.m_GravityScale
        type: float
      collision_detection:
        value: '["discrete", "continuous"][rigidbody.m_CollisionDetection]'
        type: string
      linear_damping:
        # Unity 6 renamed drag to damping.
        value: or_else(rigidbody.m_LinearDamping, rigidbody.m_LinearDrag)
        type: float
        min: 0

      is_trigger:
        value: collider.m_IsTrigger
        type: bool
        doc: Reports overlaps and pushes nothing, like an Area2D.
      collider_radius:
        value: collider.m_Radius
        type: float
        unit: units
        min: 0
        doc: As stored, before the prefab's scale.
      collider_offset:
        value: collider.m_Offset
        type: vec2
        unit: units
      world_radius:
        value: world_radius(collider)
        type: float
        unit: units
        min: 0
        better: higher
        doc: The radius in play, which is the stored one times the largest absolute scale.

      layer:
        value: layer(self)
        type: int
        min: 0
        max: 31
      layer_name:
        value: layer_name(layer)
        type: string
      tag:
        value: tag(self)
        type: string
      hit_tag:
        value: '"Enemy"'
        doc: The game's code ignores anything without this tag.
      layer_mask:
        # Overrides only adjust the matrix, so there is no one mask either way. The reason says which case this is.
        value: >-
          unresolved((all(overrides, # == 0)
          ? "the collider's include and exclude overrides are zero, so no mask is stored; contacts follow the project's collision matrix"
          : "layer overrides (collider include, collider exclude, body include, body exclude: " + join(overrides, ", ")
          + ") adjust the project's collision matrix and are not a whole mask")
          + ", and hits are filtered by the " + hit_tag + " tag")
        type: int
      matrix_layers:
        value: colliding_layers(layer, "2d")
        doc: The layers that the 2D collision matrix pairs with this one. This is evidence for a mask, not the mask.

      max_hits:
        value: self.maxEnemyHit
        type: int
        better: higher
        doc: Enemies hit before the projectile stops.
      pierces:
        value: max_hits - 1
        type: int
        better: higher
        doc: Enemies passed through.
      release_delay:
        value: 0.45
        unit: s
        min: 0
        doc: Time from the last hit until the pool takes the projectile back. The game's code fixes it.
      knockback_strength:
        value: self.knockbackStrength
        type: float
        better: higher
      knockback_from_player:
        value: self.knockbackFromPlayer
        type: bool
      knockback:
        type: vec2
        unresolved: only a strength is stored; the direction depends on where the player and the enemy stand at the hit
      sprite_rotation_degrees:
        value: 'self.isFlip ? 180 : 0'
        type: float
        unit: deg
        doc: Turns the sprite alone. The velocity is unaffected.

      pool_key:
        value: name(root(self))
        type: string
        doc: The pool is keyed by the prefab's name.
      pool_prewarm:
        value: 0
        min: 0
        doc: The game's code creates no instances ahead of time.
      explosion:
        value: self.explosion
        type: ref
        doc: Used only by the Exploding Bullet ability.
      hit_effect:
        value: self.hitEffect
        type: ref
        doc: Purely visual.
    notes:
      - >-
        A projectile damages an enemy at most once, and only during its damaging window. It ignores invulnerable
        enemies. On its last hit it stops moving and disables its collider.
      - >-
        Projectiles are pooled, and the Unity code resets only some of their ability flags on reuse. In Godot, reset
        all state, set the velocity to zero and cancel any timer left from the previous flight.
      - >-
        `explosion` and `hit_effect` are listed for completeness and are not base data: the first is part of an
        ability, and the second is only for show.
      - >-
        Godot's physics layers have to be chosen by hand. Start from `matrix_layers`, the layers that Unity's
        collision matrix lets the projectile's layer touch.
