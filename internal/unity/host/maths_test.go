package host_test

import "testing"

func TestMathf(t *testing.T) {
	expect(t, nil, false, `
		(Mathf.Ceil(25 * 1.2f), Mathf.RoundToInt(2.5f), Mathf.RoundToInt(3.5f), Mathf.FloorToInt(-0.5f), Mathf.Sign(0)) ==> 31 2 4 -1 1
		(Mathf.Clamp(7, 1, 5), Mathf.Clamp01(-3), Mathf.Max(1, 2.5f, 2), Mathf.Min(new int[0]), Mathf.Abs(-3) / 2) ==> 5 0 2.5 0 1
		(Mathf.Lerp(10, 20, 2), Mathf.LerpUnclamped(10, 20, 2), Mathf.InverseLerp(10, 20, 12), Mathf.SmoothStep(0, 8, 0.25f)) ==> 20 30 0.2 1.25
		(Mathf.Repeat(-1, 3), Mathf.PingPong(4, 3), Mathf.DeltaAngle(350, 10), Mathf.MoveTowards(1, 5, 3), Mathf.LerpAngle(350, 10, 0.5f)) ==> 2 2 20 4 360
		(Mathf.Pow(2, 10), Mathf.Log(8, 2), Mathf.Sqrt(2), Mathf.Sin(Mathf.PI), Mathf.Atan2(1, 1) * Mathf.Rad2Deg) ==> 1024 3 1.4142135 -8.742278e-08 45
		(Mathf.NextPowerOfTwo(33), Mathf.ClosestPowerOfTwo(33), Mathf.IsPowerOfTwo(12), Mathf.Approximately(0.1f + 0.2f, 0.3f)) ==> 64 32 false true
		Mathf.PerlinNoise(1, 2) ==> unknown: Mathf.PerlinNoise
	`)
}

func TestVectorsAndTurns(t *testing.T) {
	expect(t, nil, false, `
		(Vector3.Dot(offset, Vector3.one), Vector3.Cross(Vector3.right, Vector3.up).z, Vector3.Angle(Vector3.up, Vector3.left), offset.normalized.x) ==> 5 1 90 0.33333334
		(Vector2.SignedAngle(Vector2.up, Vector2.right), Vector2.Distance(offset, Vector2.up * 2), Vector3.ClampMagnitude(offset, 1.5f).y) ==> -90 1 1
		(Vector3.MoveTowards(Vector3.zero, offset, 9) == offset, Vector3.ProjectOnPlane(offset, Vector3.up).y, Vector2.Reflect(Vector2.one, Vector2.up).y) ==> true 0 -1
		(Vector3.zero == Vector3.one * 1e-6f, Vector3.zero.Equals(Vector3.one * 1e-6f), offset[2], Vector2Int.RoundToInt(offset * 1.4f).y) ==> true false 2 3
		(offset + Vector3.up * Random.value).ToString("F1") ==> unknown: Random.value
		(new Vector3(Random.value, 2, 0) * 3).y ==> 6
		Quaternion.Euler(0, 0, 90) * Vector3.right == Vector3.up ==> true
		(Mathf.Round(Quaternion.Euler(0, -30, 0).eulerAngles.y), Mathf.Round(Quaternion.Angle(Quaternion.identity, Quaternion.AngleAxis(40, offset)))) ==> 330 40
		Quaternion.Inverse(Quaternion.LookRotation(offset)) * offset == Vector3.forward * 3 ==> true
		Quaternion.FromToRotation(Vector3.up, Vector3.down).x ==> unknown: half turn
		(Color.Lerp(Color.black, Color.red, 0.5f).r, ((Color32)Color.gray).g, ColorUtility.ToHtmlStringRGB(Color.cyan)) ==> 0.5 128 "00FFFF"
		(new Rect(1, 1, 4, 2).center.x, new Bounds(Vector3.zero, Vector3.one).Contains(offset), new Ray(offset, offset).GetPoint(3).x) ==> 3 false 2
		(AnimationCurve.Linear(0, 0, 2, 10).Evaluate(0.5f), AnimationCurve.EaseInOut(0, 0, 1, 8).Evaluate(0.25f), new AnimationCurve().Evaluate(1)) ==> 2.5 1.25 0
		falloff.postWrapMode = WrapMode.PingPong; return falloff.Evaluate(1.25f); ==> 17.5
		falloff.AddKey(0.5f, 0); return falloff.Evaluate(0.25f); ==> unknown: AnimationCurve
	`)
}
