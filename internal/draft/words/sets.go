package words

// The words that more than one stage of drafting weighs, in the forms that English gives.
const (
	Weapons Set = "weapon gun firearm rifle pistol shotgun revolver sniper smg launcher cannon turret blaster bow crossbow " +
		"flamethrower sword melee shooter"
	Attacks     Set = "attack fire shoot shot throw launch swing slash strike cast"
	Projectiles Set = "projectile bullet shot pellet missile rocket arrow grenade bolt fireball bomb boomerang throwable shell laser ball"
	Levels      Set = "level upgrade tier rank"
	Modifiers   Set = "multiplier modifier bonus boost buff extra additional percent percentage scale might"
	// Upgrades name the code that changes a stat during play.
	Upgrades Set = "upgrade levelup powerup power buff debuff boost perk pickup bonus slow increase decrease improve enhance evolve " +
		"overcharge frenzy rage cheat"
	// Effects name what is only seen or heard.
	Effects Set = "effect effects fx vfx sfx sound audio flash particle particles decal trail tracer casing impact smoke text popup ui indicator"
)
