package formula_test

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestMatricesThatDisagreeNeedADimension(t *testing.T) {
	fsys := files()
	matrix := document(55, 1, "PhysicsManager", "m_LayerCollisionMatrix: "+strings.Repeat("0", 256))
	fsys["ProjectSettings/DynamicsManager.asset"] = &fstest.MapFile{Data: []byte("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" + matrix)}
	open(t, fsys).expect(t, `
		colliding_layers("Shot") => warning: say which physics
		colliding_layers("Shot", "3d") => []
	`)
}
