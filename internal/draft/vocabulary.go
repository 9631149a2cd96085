package draft

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// The English that games use for weapons. A field counts as a stat only if all
// of its words are expected ones, so "damageMultiplier" and "reloadsLeft" need
// no rule of their own.
const (
	weaponWords words.Set = "weapon gun firearm rifle pistol shotgun revolver sniper smg launcher cannon turret blaster bow crossbow " +
		"flamethrower sword melee shooter shooting shoot"
	actionWords words.Set = "attack ability spell skill tower"
	meleeWords  words.Set = "melee sword knife axe dagger slash stab punch"
	// ordnanceWords name one sort of projectile, so a stat that has one may be about a side arm.
	ordnanceWords   words.Set = "missile rocket arrow grenade bolt fireball bomb boomerang"
	projectileWords           = "projectile proj bullet shot throwable pellet " + ordnanceWords
	// asideWords mark what decorates, changes or hands out a weapon.
	asideWords words.Set = "ui hud gui icon sound sounds audio sfx vfx fx effect effects particle particles trail tracer flash decal hole " +
		"casing camera shake sway recoil knockback animation anim pickup drop loot shop upgrade upgrades level levels modifier modifiers " +
		"bonus buff powerup attachment attachments explosion secondary alt alternate enemy target owner player next previous"
	// accessoryWords end the name of a class that serves weapons without being one.
	accessoryWords words.Set = "ui hud display sound sounds audio effect effects animation animator sway recoil pickup drop upgrade " +
		"modifier bonus buff powerup editor slot button pool part"
	containerWords words.Set = "config configuration settings data stats info properties params parameters so"
	fillerWords    words.Set = "m f i base default initial starting start normal primary main value amount stat " + weaponWords

	fireWords words.Set = "fire firing shoot shooting shot shots attack attacks atk throw swing bullet bullets round rounds launch"
	rateWords words.Set = "rate interval between btw frequency period per rpm rof"
	unitWords words.Set = "second seconds sec secs minute min ms milliseconds in of"
	waitWords words.Set = "cooldown cd delay time wait speed"
)

// nameOf splits an identifier, undoing the ways in which people run words together or apart.
func nameOf(identifier string) words.Name {
	const (
		heads words.Set = "fire reload clip mag max attack atk bullet shoot shot weapon gun"
		tails words.Set = "rate time size speed ammo point delay damage prefab"
		whole words.Set = "cooldown hitscan raycast powerup pickup knockback"
	)
	var name words.Name
	for _, word := range words.Split(identifier) {
		if last := len(name) - 1; last >= 0 && whole.Has(name[last]+word) {
			name[last] += word
			continue
		}
		for head := range strings.FieldsSeq(string(heads)) {
			if tail, ok := strings.CutPrefix(word, head); ok && tails.Has(tail) {
				name, word = append(name, head), tail
			}
		}
		name = append(name, word)
	}
	return name
}

// familyWords returns the words in the names of a class and its bases.
func familyWords(class *value.Class) words.Name {
	var name words.Name
	for ; class != nil; class = class.Base {
		name = append(name, nameOf(class.Name)...)
	}
	return name
}

func isProjectileClass(class *value.Class) bool {
	for ; class != nil; class = class.Base {
		if nameOf(class.Name).Without(containerWords + " script controller behaviour behavior base mover movement").Ends(projectileWords) {
			return true
		}
	}
	return false
}

// A rank says how well a name fits a stat. Zero is not at all.
const (
	faintly = 10
	fairly  = 20
	plainly = 30
)

// fit returns rank if the name has one of the needed words, and otherwise only allowed ones.
func fit(name words.Name, rank int, needed, allowed words.Set) int {
	if name.Any(needed) && name.Only(needed+" "+allowed+" "+fillerWords) {
		return rank
	}
	return 0
}

func damageRank(name words.Name) int {
	const damage words.Set = "damage dmg"
	if name.Any("melee contact impact body") {
		return fit(name, fairly, damage, "contact impact body "+projectileWords)
	}
	return fit(name, plainly, damage, "attack atk hit per on curve dealt deal to give points direct "+projectileWords)
}

func intervalRank(name words.Name) int {
	const allowed = fireWords + " " + rateWords + " " + unitWords + " " + waitWords
	switch {
	case name.Any("min") && !name.Any("per"), name.Any("start initial") && name.Any("delay"),
		name.Any("per") && !name.Any("second sec minute min time"):
		return 0
	case name.Any("rpm rof"), name.Any(fireWords) && name.Any(rateWords), name.Any("attack atk fire firing") && name.Any("speed"):
		return fit(name, plainly, allowed, projectileWords)
	case name.Any("cooldown cd"):
		return fit(name, fairly+5, allowed, "duration")
	case name.Any(fireWords) && name.Any("delay"):
		return fit(name, fairly, allowed, "")
	case name.Any("time") && !name.Any("fire shoot shot between btw"): // how long an attack lasts, or a shot flies
		return 0
	default:
		return fit(name, faintly, rateWords+" "+waitWords, allowed+" damage hit")
	}
}

func reloadRank(name words.Name) int {
	if !name.Any("time duration speed rate delay length seconds cooldown") {
		return 0
	}
	if name.Any("speed rate delay") {
		return fit(name, fairly, "reload reloading", "time speed rate delay")
	}
	return fit(name, plainly, "reload reloading", "time duration length cooldown to "+unitWords)
}

func magazineRank(name words.Name) int {
	const (
		holders words.Set = "magazine mag clip"
		rounds  words.Set = "ammo ammunition bullets rounds shells projectiles"
		sizes   words.Set = "size capacity max maximum"
	)
	switch {
	case name.Any(holders) && (len(name.Without(fillerWords)) == 1 || name.Any(sizes+" per")):
		return fit(name, plainly, holders, rounds+" "+sizes+" per in bullet shots")
	case name.Any(sizes):
		return fit(name, fairly, rounds, sizes+" count")
	default:
		return fit(name, faintly, rounds, holders+" in count")
	}
}

// speedRank also takes forces, since only the code tells the two apart.
func speedRank(name words.Name) int {
	const (
		speeds  words.Set = "speed velocity force impulse"
		launchy           = projectileWords + " muzzle launch throw shoot fire spawn"
	)
	if name.Any(launchy) {
		return fit(name, plainly, speeds, launchy+" move movement travel forward")
	}
	return fit(name, fairly, speeds, "move movement travel fly flight forward")
}

func muzzleRank(name words.Name) int {
	const (
		places  words.Set = "point pos position transform origin location spot tip end spawn source"
		origins           = projectileWords + " fire firing shoot launch barrel gun spawner"
	)
	switch {
	case name.Any("muzzle nozzle"):
		return fit(name, plainly, "muzzle nozzle", places+" "+origins)
	case name.Any(origins) && name.Any(places) && (len(name.Without("gun position pos transform")) > 0):
		return fit(name, plainly, origins, places)
	default:
		return 0
	}
}

func projectileRank(name words.Name) int {
	const allowed words.Set = "prefab pf object obj go game template to fire spawn type ref reference"
	if name.Any(ordnanceWords) {
		return fit(name, fairly, projectileWords, allowed)
	}
	return fit(name, plainly, projectileWords, allowed)
}

// isNamedWeapon reports whether a class or one of its bases is named as a weapon, and not as what serves or keeps one.
func isNamedWeapon(class *value.Class) bool {
	const keepers words.Set = " manager holder inventory selector switcher switching database library list"
	for ; class != nil; class = class.Base {
		switch name := nameOf(class.Name); {
		case isAccessory(class), isFoe(class), name.Without(containerWords).Ends(keepers):
			return false
		case name.Any(weaponWords):
			return true
		}
	}
	return false
}

// isFoe reports whether a class is an opponent as a whole, whose numbers are about more than one weapon.
func isFoe(class *value.Class) bool {
	name := nameOf(class.Name)
	return name.Any("enemy monster zombie boss npc mob") && !name.Without("melee").Any(weaponWords+" "+actionWords)
}

func isAccessory(class *value.Class) bool {
	name := nameOf(class.Name)
	return name.Without(containerWords).Ends(accessoryWords) || name.Any("pickup ui hud")
}
