package formula_test

import "testing"

func TestNumbers(t *testing.T) {
	open(t, files()).expect(t, `
		1 + 2 * 3 => 7
		1 / self.rate => 0.6666667
		0.3 * 0.65 => 0.195
		7 / 2 => 3.5
		-7 % 3 => -1
		7.5 % 2 => 1.5
		2 ** 62 + 1 => 4611686018427387905
		2 ** -1 => 0.5
		(-1) ** 1001 => -1
		0 * -1.5 => 0
		self.seed - 1 => 18446744073709551614
		self.seed > 9223372036854775807 => true
		self.seed + 1 => warning: overflows
		2 ** 1000000000 => warning: overflows
		1 / (self.damage - 10) => warning: division by zero in 1 / 0
		1 % 0 => warning: division by zero
		1e300 * 1e300 => warning: not finite
		infinity + 1 => "Infinity"
		sqrt(-1) => warning: sqrt(-1) is not a number
		[round(0.5), round(1.5), round(2.5), round(-2.5), round(2.51)] => [0, 2, 2, -2, 3]
		round(1.256, 2) => 1.26
		[floor(-1.5), ceil(1.2), ceil(0.07 * 100), floor(0.29 * 100), int(-1.9)] => [-2, 2, 7, 29, -1]
		int(1e30) => warning: does not fit
		[abs(-3), sign(0), sign(-2), min(3, 1.5), max([1, 9, 2]), clamp(15, 0, 10), clamp01(-1)] => [3, 1, -1, 1.5, 9, 10, 0]
		[lerp(10, 20, 2), lerp_unclamped(10, 20, 2), inverse_lerp(10, 20, 15), repeat(-1, 3)] => [20, 30, 0.5, 2]
		[pow(2, 3), log(8, 2), log(exp(1)), log10(1000)] => [8, 3, 1, 3]
		[sin(pi), cos(radians(90)), degrees(atan2(500, 10000)), tan(pi / 4)] => [0, 0, 2.8624053, 1]
		approximately(0.1 + 0.2, 0.3) => true
		[int("12"), float("0.5"), int(true), bool(2), bool(self.spare)] => [12, 0.5, 1, true, false]
		"ten" * 2 => warning: cannot apply * to the string "ten" and the int 2
		sqrt("x") => warning: sqrt needs a number, not the string "x"
	`)
}

func TestLogic(t *testing.T) {
	open(t, files()).expect(t, `
		1 < self.damage <= 10 => true
		not (1 == 1.0) or "a" < "b" => true
		false and lost => false
		true || 1 / 0 > 0 => true
		lost and false => unknown: it is lost
		true ? 1 : lost => 1
		if self.damage > 10 { "big" } else if self.damage > 5 { "fair" } else { "small" } => "fair"
		self.m_Enabled ? self.m_Enabled == true : false => true
		self.damage ? 1 : 2 => warning: not the int 10
		1 == "1" => warning: cannot compare
		[1, [2]] == [1, [2.0]] => true
		self.burst == {count: 3, gap: 0.1} => true
		let x = 2; let y = x * x; y + x => 6
		boosted(10) + factorial(5) => 128
		ratio(1, 0) => warning: in function ratio: division by zero
	`)
}

func TestNoneAndUnknown(t *testing.T) {
	open(t, files()).expect(t, `
		self.spare => null
		self.spare == none and self.bullet != null and self.spare == nil => true
		self.spare ?? 5 => 5
		self.spare?.a.b[0] => null
		self.spare?.a ?? 1 => 1
		self.spare.a => warning: cannot read a of none
		self.spare + 1 => warning: ?? 0
		lost ?? 5 => unknown: it is lost
		lost?.a => unknown: it is lost
		lost == none => unknown: it is lost
		-max(1, lost) * 0 => unknown: it is lost
		sum([1, lost]) => unknown: it is lost
		len([1, lost]) => 2
		or_else(lost, 5) => 5
		or_else(self.absent, 5) => 5
		or_else(none, 5) => null
		or_else(self.ticks, 5) => 5
		or_else(self.damge, 5) => 5 with a warning: Gun Gun (Assets/Gun.prefab) has no field damge; did you mean damage?
		or_else(self.burst.cont, 5) => 5 with a warning: burst has no field cont; did you mean count?
		or_else(self.transform.m_LocalScal, 5) => 5
		unresolved("set at run time") + 1 => unknown: set at run time
		self.lost.damage => unknown: dangles
	`)
}

func TestEnums(t *testing.T) {
	open(t, files()).expect(t, `
		self.mode => "Burst"
		[self.mode == "Burst", self.mode == 1, self.mode != "Auto", self.mode < "Auto"] => [true, true, true, true]
		self.mode in ["Single", "Burst"] => true
		self.mode == "Brust" => warning: no member Brust; did you mean Burst?
		[int(self.mode), [5, 6, 7][self.mode], {Single: 1, Burst: 3}[self.mode]] => [1, 6, 3]
		"mode " + self.mode => "mode Burst"
		self.elements => ["Fire", "Ice"]
		["Ice" in self.elements, "Acid" in self.elements, "None" in self.elements] => [true, false, false]
		"Icy" in self.elements => warning: did you mean Ice?
		join(self.elements, "+") => "Fire+Ice"
	`)
}

func TestListsAndText(t *testing.T) {
	open(t, files()).expect(t, `
		1..3 => [1, 2, 3]
		3..1 => []
		[self.costs[0], self.costs[-1], len(self.costs), sum(self.costs), product(self.costs), mean(self.costs)] => [5, 7, 2, 12, 35, 6]
		self.costs[2] => warning: no item 2 in a list of 2 items
		[(1..5)[1:3], (1..5)[-2:], (1..5)[4:1]] => [[2, 3], [4, 5], []]
		"héllo"[1:3] + len("héllo") => "él5"
		map(self.levels, #.count * #index) => [0, 2]
		filter(self.levels, .gap < 0.3)[0].count => 2
		filter([1, lost], # > 0) => unknown: it is lost
		sum(self.levels, .gap) => 0.75
		self.levels.count => warning: map(list, #.count)
		[any(1..3, # > 2), all(1..3, # > 1), none(1..3, # > 3), one(1..3, # > 1)] => [true, false, true, false]
		[count(0..99, # < 1.5), findIndex([4, 5], # == 5), reduce(1..4, #acc * #)] => [2, 1, 24]
		[first([4, 5]), last([4, 5]), sum([]), product([])] => [4, 5, 0, 1]
		first([]) => warning: empty list
		[sort([3, 1, 2]), reverse([1, 2]), uniq([1, "1", 1])] => [[1, 2, 3], [2, 1], [1, "1"]]
		map(sortBy(self.levels, .count, "desc"), .count) => [2, 1]
		sort([1, "a"]) => warning: cannot order
		flatten(concat([1], [[2, [3]]]) + [4]) => [1, 2, 3, 4]
		[2 in 1..3, 5 not in self.costs, "ul" in "bullet", "count" in self.burst] => [true, false, true, true]
		["Gun" startsWith "G", "Gun" endsWith "x", "Gun" contains "u", "Gun7" matches "^G.*[0-9]$"] => [true, false, true, true]
		join(split(upper(trim(" a-b ")), "-"), ", ") + lower(replace("AB", "B", "C")) + string(0.1 + 0.2) => "A, Bac0.3"
		self.costs | map(# * 2) | sum() => 24
	`)
}

func TestVectors(t *testing.T) {
	open(t, files()).expect(t, `
		self.offset * 2 - vec3(1, 1, 1) => [1, 3, 5]
		-xy(self.offset) / 2 => [-0.5, -1]
		[self.offset.z, self.tint.g, length(vec2(3, 4)), xz(self.offset)[1]] => [3, 0.5, 5, 3]
		lerp(self.tint, color(0, 0, 0), 0.5) => [0.5, 0.25, 0, 1]
		self.offset + vec2(1, 1) => warning: cannot apply + to vec3(1, 2, 3) and vec2(1, 1)
		self.offset / 0 => warning: division by zero
		vec3(vec2(1, 2), 3) == self.offset => true
		rotate(vec2(0.684, -0.034), 180) => [-0.684, 0.034]
		rotate(vec3(0, 0, 1), vec3(0, 1, 0), 90) => [1, 0, 0]
		euler(0, 90, 0) * vec3(0, 0, 1) => [1, 0, 0]
		euler_angles(euler(10, 20, 30) * inverse(euler(0, 0, 30))) => [10, 20, 0]
		[dot(vec2(1, 2), vec2(3, 4)), distance(vec2(1, 1), vec2(4, 5)), angle(vec2(1, 0), vec2(0, 2))] => [11, 5, 90]
		[cross(vec3(1, 0, 0), vec3(0, 1, 0)), normalize(vec2(0, 3)), normalize(vec2(0, 0))] => [[0, 0, 1], [0, 1], [0, 0]]
		godot_2d(vec2(0.684, 0.034), 100) => [68.4, -3.4]
		[godot_angle(euler(0, 0, 90)), godot_angle(90), godot_angle(euler(0, 0, 270))] => [-1.5707964, -1.5707964, 1.5707964]
		[godot_3d(self.offset), godot_3d_model(self.offset)] => [[1, 2, -3], [-1, 2, 3]]
		[godot_3d(quat(0.5, 0.5, 0.5, 0.5)), godot_3d_model(quat(0.5, 0.5, 0.5, 0.5))] => [[-0.5, -0.5, 0.5, 0.5], [0.5, -0.5, -0.5, 0.5]]
	`)
}

func TestLimits(t *testing.T) {
	open(t, files()).expect(t, `
		sum(1..1000000) => 500000500000
		len(1..9223372036854775807) => warning: 10,000,000 steps
		or_else(count(1..9999, count(1..9999, true) > 0), 0) => warning: 10,000,000 steps
		reduce(1..99, #acc + #acc, "x") => warning: 10,000,000 steps
		doubling(1, 60) => warning: 10,000,000 steps
		reduce(1..2000, [#acc], 0) => warning: 1,000 levels
		forever(0) => warning: 1,000 levels
	`)
}

func TestOtherSpellings(t *testing.T) {
	open(t, files()).expect(t, `
		vec3(1, 2) == vec3(1, 2, 0) => true
		vec3([1, 2, 3]) == vec3(1, 2, 3) => true
		vec2([1, 2]) == vec2(vec3(1, 2, 3)) => true
		vec2([1, 2, 3]) => warning: expected two numbers
		vec2(1) => warning: expected two numbers
		vec3([1, "a"]) => warning: needs a number
		vec3([1, lost]) => unknown: it is lost
		rotate(vec3(1, 0, 0), [0, 1, 0], 90).z => -1
		length([3, 4]) => warning: vec2(list)
		[5, 6][4 / 2 - 1] => 6
		[5, 6][0.5] => warning: whole number
		self.transform.scale => warning: write scale(x)
		self.costs.len() => warning: write len(x) rather than x.len()
	`)
}
