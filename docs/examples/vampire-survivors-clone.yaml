# For matthiasbroske/VampireSurvivorsClone: the weapons table that `unity2data init` drafts.
# The draft also quotes the game's C# at each place that a comment names.
version: 1

tables:
  weapons:
    # 1 weapon: BazookaGunAbility (Assets/Scripts/Character/Abilities/BazookaGunAbility.cs)
    # 1 weapon: BookAbility (Assets/Scripts/Character/Abilities/BookAbility.cs)
    # 3 weapons: BoomerangAbility (Assets/Scripts/Character/Abilities/BoomerangAbility.cs)
    # 1 weapon: BoomerangMonsterBlueprint (Assets/Scripts/ScriptableObjects/Monsters/BoomerangMonsterBlueprint.cs)
    # 1 weapon: BossMonsterBlueprint (Assets/Scripts/ScriptableObjects/Monsters/BossMonsterBlueprint.cs)
    # 1 weapon: BulletHellBossAbility (Assets/Scripts/Monsters/Boss Abilities/BulletHellBossAbility.cs)
    # 1 weapon: DaggerAbility (Assets/Scripts/Character/Abilities/DaggerAbility.cs)
    # 1 weapon: FixedDirectionStabAbility (Assets/Scripts/Character/Abilities/FixedDirectionStabAbility.cs)
    # 1 weapon: GrenadeBossAbility (Assets/Scripts/Monsters/Boss Abilities/GrenadeBossAbility.cs)
    # 1 weapon: UpgradeableWeaponCooldown inside GrenadeThrowableAbility (Assets/Scripts/Character/Abilities/GrenadeThrowableAbility.cs)
    # 1 weapon: GunAbility (Assets/Scripts/Character/Abilities/GunAbility.cs)
    # 1 weapon: MachineGunAbility (Assets/Scripts/Character/Abilities/MachineGunAbility.cs)
    # 3 weapons: MeleeMonsterBlueprint (Assets/Scripts/ScriptableObjects/Monsters/MeleeMonsterBlueprint.cs)
    # 1 weapon: UpgradeableWeaponCooldown inside MolotovAbility (Assets/Scripts/Character/Abilities/MolotovAbility.cs)
    # 1 weapon: ShotgunBossAbility (Assets/Scripts/Monsters/Boss Abilities/ShotgunBossAbility.cs)
    # 1 weapon: SlashAbility (Assets/Scripts/Character/Abilities/SlashAbility.cs)
    each:
      - BazookaGunAbility
      - BookAbility
      - BoomerangAbility
      - BoomerangMonsterBlueprint
      - BossMonsterBlueprint
      - BulletHellBossAbility
      - DaggerAbility
      - FixedDirectionStabAbility
      - GrenadeBossAbility
      - GrenadeThrowableAbility
      - GunAbility
      - MachineGunAbility
      - MeleeMonsterBlueprint
      - MolotovAbility
      - ShotgunBossAbility
      - SlashAbility
    let:
      weapon: >-
        type(self) in ["GrenadeThrowableAbility", "MolotovAbility"] ? self.cooldown :
        self
    where: not (type(self) == "BossMonsterBlueprint" and asset_name(self) == "Final Boss")
    fields:
      delivery:
        value: >-
          type(self) == "BoomerangAbility" ? "hitscan" :
          type(self) in ["DaggerAbility", "FixedDirectionStabAbility", "SlashAbility"] ? "melee" :
          "projectile"
        type: string

      # Assets/Scripts/Character/Abilities/GarlicAbility.cs:65
      # Assets/Scripts/Character/Abilities/BookAbility.cs:49
      # Assets/Scripts/Boomerangs/Boomerang.cs:155
      # Assets/Scripts/Boomerangs/Boomerang.cs:50
      # Assets/Scripts/Monsters/BoomerangMonster.cs:56
      # Assets/Scripts/Monsters/BossMonster.cs:100
      damage:
        value: >-
          type(self) == "BossMonsterBlueprint" ? self.meleeDamage :
          type(self) in ["BoomerangMonsterBlueprint", "MeleeMonsterBlueprint"] ? self.atk :
          type(self) in ["BulletHellBossAbility", "GrenadeBossAbility", "ShotgunBossAbility"] ? self.damage :
          self.damage.value
        better: higher

      # Assets/Scripts/Character/Abilities/ProjectileAbility.cs:29
      # Assets/Scripts/Character/Abilities/BoomerangAbility.cs:33
      # Assets/Scripts/Monsters/ThrowingMonster.cs:53
      # Assets/Scripts/Monsters/RangedMonster.cs:54
      # Assets/Scripts/Monsters/Boss Abilities/BulletHellBossAbility.cs:61
      # Assets/Scripts/Character/Abilities/MeleeAbility.cs:25
      fire_interval:
        value: >-
          type(self) == "BazookaGunAbility" ? unresolved("GunAbility.FireClip (Assets/Scripts/Character/Abilities/GunAbility.cs:20) moves its timer") :
          type(self) == "BookAbility" ? none :
          type(self) == "DaggerAbility" ? unresolved("StabAbility.Stab (Assets/Scripts/Character/Abilities/StabAbility.cs:31) moves its timer") :
          type(self) == "FixedDirectionStabAbility" ? unresolved("FixedDirectionStabAbility.Stab (Assets/Scripts/Character/Abilities/FixedDirectionStabAbility.cs:12) moves its timer") :
          type(self) == "GrenadeBossAbility" ? passed(self.LaunchGrenadeRoutine(), "WaitForSeconds") :
          type(self) == "GunAbility" ? self.cooldown.value :
          type(self) == "MachineGunAbility" ? passed(self.FireClip(), "WaitForSeconds") :
          type(self) == "SlashAbility" ? unresolved("SlashAbility.Slash (Assets/Scripts/Character/Abilities/SlashAbility.cs:33) moves its timer") :
          type(self) == "BoomerangAbility" ? unresolved("BoomerangAbility.Attack (Assets/Scripts/Character/Abilities/BoomerangAbility.cs:42) moves its timer") :
          type(self) in ["BulletHellBossAbility", "ShotgunBossAbility"] ? passed(self.LaunchBulletsRoutine(), "WaitForSeconds") :
          type(self) in ["GrenadeThrowableAbility", "MolotovAbility"] ? unresolved("ThrowableAbility.Attack (Assets/Scripts/Character/Abilities/ThrowableAbility.cs:40) moves its timer") :
          unresolved("MonsterBlueprint.atkspeed is read from nothing")
        type: float
        unit: s
        better: lower

      # Assets/Scripts/Monsters/EntityManager.cs:382
      # Assets/Scripts/Character/Abilities/BookAbility.cs:61
      # Assets/Scripts/Monsters/EntityManager.cs:410
      projectile:
        value: >-
          type(self) == "BookAbility" ? self.bookPrefab :
          type(self) == "BossMonsterBlueprint" ? unresolved("it fires 2 kinds of projectile") :
          type(self) == "BulletHellBossAbility" ? component(self.bulletPrefab, "GrenadeThrowable").fragmentPrefab :
          type(self) == "GrenadeBossAbility" ? self.grenadePrefab :
          type(self) == "ShotgunBossAbility" ? self.bulletPrefab :
          type(self) in ["GrenadeThrowableAbility", "MolotovAbility"] ? self.throwablePrefab :
          type(self) in ["BoomerangMonsterBlueprint", "MeleeMonsterBlueprint"] ? unresolved("it fires 6 kinds of projectile") :
          type(self) in ["BazookaGunAbility", "GunAbility", "MachineGunAbility"] ? self.projectilePrefab :
          none
        type: ref

      # Assets/Scripts/Projectiles/Projectile.cs:70
      # Assets/Scripts/Projectiles/Projectile.cs:50
      # Assets/Scripts/Projectiles/Projectile.cs:58
      # Assets/Scripts/Monsters/EntityManager.cs:332
      # Assets/Scripts/Throwables/Throwable.cs:101
      # Assets/Scripts/Throwables/Throwable.cs:113
      projectile_speed:
        value: >-
          type(self) == "BulletHellBossAbility" ? self.bulletSpeed :
          type(self) == "ShotgunBossAbility" ? unresolved("Projectile.speed is not what is stored: EntityManager.SpawnProjectile (Assets/Scripts/Monsters/EntityManager.cs:383) sets it, and it is random, from 4 to 6") :
          type(self) in ["BoomerangMonsterBlueprint", "MeleeMonsterBlueprint"] ? unresolved("EntityManager.screenDiagonalWorldSpace is not what is stored: LevelManager.Init (Assets/Scripts/Gameplay/LevelManager.cs:30) sets it, and it depends on Vector2.magnitude") :
          type(self) in ["BazookaGunAbility", "GunAbility", "MachineGunAbility"] ? self.speed.value :
          type(self) in ["GrenadeBossAbility", "GrenadeThrowableAbility", "MolotovAbility"] ? unresolved("it changes in a loop") :
          none
        type: float
        unit: units/s
        better: higher

      # Assets/Scripts/Spatial/SpatialHashGrid.cs:109
      # Assets/Scripts/Monsters/BoomerangMonster.cs:31
      # Assets/Scripts/Throwables/Throwable.cs:61
      range:
        value: >-
          type(self) == "BoomerangMonsterBlueprint" ? self.range :
          type(self) == "BulletHellBossAbility" ? component(self.bulletPrefab, "GrenadeThrowable").maxDistance :
          type(self) == "GrenadeBossAbility" ? component(self.grenadePrefab, "GrenadeThrowable").maxDistance :
          type(self) == "GrenadeThrowableAbility" ? component(self.throwablePrefab, "GrenadeThrowable").maxDistance :
          type(self) in ["BoomerangAbility", "MolotovAbility"] ? self.throwRadius :
          none
        type: float
        unit: units
        better: higher

      # Assets/Scripts/Monsters/EntityManager.cs:382
      # Assets/Scripts/Character/Abilities/BookAbility.cs:56
      # Assets/Scripts/Character/Abilities/BookAbility.cs:61
      # Assets/Scripts/Boomerangs/Boomerang.cs:147
      # Assets/Scripts/Gameplay/Chest.cs:36
      # Assets/Scripts/Monsters/EntityManager.cs:410
      pellets:
        value: >-
          type(self) == "BookAbility" ? self.projectileCount.Value :
          type(self) in ["DaggerAbility", "FixedDirectionStabAbility", "SlashAbility"] ? none :
          1
        better: higher

      spread:
        value: 'type(self) == "ShotgunBossAbility" ? self.spreadAngle : none'
        type: float
        better: lower

      # Assets/Scripts/Projectiles/Projectile.cs:49
      # Assets/Scripts/Boomerangs/Boomerang.cs:51
      # Assets/Scripts/Throwables/Throwable.cs:49
      knockback:
        value: >-
          type(self) == "BossMonsterBlueprint" ? self.meleeKnockback :
          type(self) == "BoomerangAbility" and asset_name(self) == "Boomerang Ability" ? none :
          type(self) == "BoomerangAbility" ? self.knockback.value :
          type(self) in ["BulletHellBossAbility", "GrenadeBossAbility", "ShotgunBossAbility"] ? self.knockback :
          type(self) in ["BazookaGunAbility", "GrenadeThrowableAbility", "GunAbility", "MachineGunAbility", "MolotovAbility"] ? self.knockback.value :
          none
        type: float
        better: higher

      dps:
        value: >-
          type(self) in ["BulletHellBossAbility", "GrenadeBossAbility"] ? damage * pellets / fire_interval :
          type(self) in ["BoomerangMonsterBlueprint", "BossMonsterBlueprint", "DaggerAbility", "FixedDirectionStabAbility", "MeleeMonsterBlueprint", "SlashAbility"] ? unresolved("it needs fire_interval, which is not known") :
          none
        type: float
        unit: '/s'
        better: higher
        doc: With every pellet hitting, and no reloads or crits.

      # Assets/Scripts/Boomerangs/Boomerang.cs:147
      # Assets/Scripts/Gameplay/Chest.cs:36
      muzzle_offset:
        value: >-
          type(self) == "BookAbility" ? unresolved("the code that spawns its shot does not place it (Assets/Scripts/Character/Abilities/BookAbility.cs:61)") :
          type(self) == "GrenadeBossAbility" ? unresolved("the code that spawns its shot does not place it (Assets/Scripts/Gameplay/Pools/ThrowablePool.cs:18)") :
          type(self) == "BoomerangAbility" ? xy(position(self.boomerangPrefab)) :
          type(self) in ["GrenadeThrowableAbility", "MolotovAbility"] ? unresolved("the code that spawns its shot does not place it (Assets/Scripts/Gameplay/Pools/BoomerangPool.cs:18)") :
          type(self) in ["BoomerangMonsterBlueprint", "MeleeMonsterBlueprint"] ? xy(position(objects("Chest", "Assets/Prefabs/Chest/寶箱.prefab")[0])) :
          type(self) in ["DaggerAbility", "FixedDirectionStabAbility", "SlashAbility"] ? none :
          unresolved("the code that spawns its shot does not place it (Assets/Scripts/Gameplay/Pools/ProjectilePool.cs:18)")
        unit: units
        doc: From the root of the prefab, or of the hierarchy in a scene.
