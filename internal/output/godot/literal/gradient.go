package literal

import (
	"math"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
)

const maxGradientKeys = 8

// The modes of a Unity gradient other than a plain blend.
const (
	fixedGradient      = 1
	perceptualGradient = 2
)

// stop is a key of a gradient.
type stop struct {
	time  float64
	color [4]float64
}

func isGradient(v value.Value) bool {
	if !hasNumbers(v, false, "m_NumColorKeys", "m_NumAlphaKeys") {
		return false
	}
	for i := range maxGradientKeys {
		n := strconv.Itoa(i)
		key, _ := v.Field("key" + n)
		if !hasNumbers(v, false, "ctime"+n, "atime"+n) || !hasNumbers(key, false, "r", "g", "b", "a") && !hasNumbers(key, false, "rgba") {
			return false
		}
	}
	return true
}

// stops returns the keys in use; the slots past the count hold leftovers.
func stops(v value.Value, countKey, timeKey string) []stop {
	list := make([]stop, min(max(int(number(v, countKey)), 1), maxGradientKeys))
	for i := range list {
		key, _ := v.Field("key" + strconv.Itoa(i))
		list[i] = stop{time: number(v, timeKey+strconv.Itoa(i)) / math.MaxUint16, color: color(key)}
	}
	return list
}

// colorAt samples keys as Unity does. A fixed gradient takes the next key's colour.
func colorAt(keys []stop, time float64, fixed bool) [4]float64 {
	next := slices.IndexFunc(keys, func(key stop) bool { return key.time >= time })
	if next < 0 {
		return keys[len(keys)-1].color
	}
	mixed := keys[next].color
	if next > 0 && !fixed {
		from, to := keys[next-1], keys[next]
		for i := range mixed {
			mixed[i] += float64((from.color[i] - mixed[i]) * ((to.time - time) / (to.time - from.time)))
		}
	}
	return mixed
}

// appendGradient merges the colour and alpha keys, which Godot does not keep apart.
func appendGradient(_ *Native, dst []byte, v value.Value) []byte {
	colors, alphas := stops(v, "m_NumColorKeys", "ctime"), stops(v, "m_NumAlphaKeys", "atime")
	mode := number(v, "m_Mode")
	var times, channels []float64
	for _, key := range slices.Concat(colors, alphas) {
		times = append(times, key.time)
	}
	slices.Sort(times)
	times = slices.Compact(times)
	for _, time := range times {
		rgb := colorAt(colors, time, mode == fixedGradient)
		channels = append(append(channels, rgb[:3]...), colorAt(alphas, time, mode == fixedGradient)[3])
	}
	switch mode {
	case fixedGradient: // Godot holds a colour from its point on, and Unity up to its key
		dst = append(dst, "interpolation_mode = 1\n"...)
		if times = slices.Insert(times[:len(times)-1], 0, 0); len(times) > 1 && times[1] == 0 {
			times, channels = times[1:], channels[4:]
		}
	case perceptualGradient:
		dst = append(dst, "interpolation_color_space = 2\n"...)
	}
	dst = AppendCall(append(dst, "offsets = "...), "PackedFloat32Array", times...)
	return append(AppendCall(append(dst, "\ncolors = "...), "PackedColorArray", channels...), '\n')
}
