using System;

namespace UnityEngine
{
    [Serializable] struct Vector2
    {
        public float x, y;
        public const float kEpsilon = 1e-5f;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static readonly Vector2 zero = new Vector2(0, 0), one = new Vector2(1, 1);
        public static readonly Vector2 up = new Vector2(0, 1), down = new Vector2(0, -1), left = new Vector2(-1, 0), right = new Vector2(1, 0);
        public static readonly Vector2 positiveInfinity = new Vector2(Mathf.Infinity, Mathf.Infinity);
        public static readonly Vector2 negativeInfinity = -positiveInfinity;

        public void Set(float newX, float newY) { this = new Vector2(newX, newY); }
        public float this[int index]
        {
            get => index == 0 ? x : index == 1 ? y : throw new IndexOutOfRangeException();
            set { if (index == 0) x = value; else if (index == 1) y = value; else throw new IndexOutOfRangeException(); }
        }

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator -(Vector2 a) => new Vector2(-a.x, -a.y);
        public static Vector2 operator *(Vector2 a, float d) => new Vector2(a.x * d, a.y * d);
        public static Vector2 operator *(float d, Vector2 a) => a * d;
        public static Vector2 operator /(Vector2 a, float d) => new Vector2(a.x / d, a.y / d);
        public static bool operator ==(Vector2 lhs, Vector2 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
        public static bool operator !=(Vector2 lhs, Vector2 rhs) => !(lhs == rhs);
        public bool Equals(Vector2 other) => x == other.x && y == other.y;
        public override extern string ToString(); // the number of decimals depends on Unity's version
        public string ToString(string format) => "(" + x.ToString(format) + ", " + y.ToString(format) + ")";

        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector2 normalized => magnitude > kEpsilon ? this / magnitude : zero;
        public void Normalize() { this = normalized; }
        public void Scale(Vector2 scale) { this = Scale(this, scale); }
        public static float SqrMagnitude(Vector2 vector) => vector.sqrMagnitude;
        public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
        public static Vector2 Scale(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y * b.y);
        public static Vector2 Min(Vector2 lhs, Vector2 rhs) => new Vector2(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y));
        public static Vector2 Max(Vector2 lhs, Vector2 rhs) => new Vector2(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y));
        public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
        public static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;

        public static Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta)
        {
            Vector2 way = target - current;
            bool arrives = way.sqrMagnitude == 0 || maxDistanceDelta >= 0 && way.sqrMagnitude <= maxDistanceDelta * maxDistanceDelta;
            return arrives ? target : current + way / way.magnitude * maxDistanceDelta;
        }

        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public static Vector2 operator *(Vector2 a, Vector2 b) => Scale(a, b);
        public static Vector2 operator /(Vector2 a, Vector2 b) => new Vector2(a.x / b.x, a.y / b.y);
        public float SqrMagnitude() => sqrMagnitude;
        public static float Dot(Vector2 lhs, Vector2 rhs) => Vector3.Dot(lhs, rhs);
        public static float Angle(Vector2 from, Vector2 to) => Vector3.Angle(from, to);
        public static float SignedAngle(Vector2 from, Vector2 to) => Vector3.SignedAngle(from, to, Vector3.forward);
        public static Vector2 Perpendicular(Vector2 inDirection) => new Vector2(-inDirection.y, inDirection.x);
        public static Vector2 Reflect(Vector2 inDirection, Vector2 inNormal) => -2f * Dot(inNormal, inDirection) * inNormal + inDirection;
        public static Vector2 ClampMagnitude(Vector2 vector, float maxLength) =>
            vector.sqrMagnitude > maxLength * maxLength ? vector / vector.magnitude * maxLength : vector;
        public static extern Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime, float maxSpeed = Mathf.Infinity, float deltaTime = 0);
    }
}
