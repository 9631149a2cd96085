using System;

namespace UnityEngine
{
    [Serializable] struct Vector4
    {
        public float x, y, z, w;
        public const float kEpsilon = 1e-5f;
        public Vector4(float x, float y, float z = 0, float w = 0) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static readonly Vector4 zero = new Vector4(0, 0, 0, 0), one = new Vector4(1, 1, 1, 1);
        public static readonly Vector4 positiveInfinity = new Vector4(Mathf.Infinity, Mathf.Infinity, Mathf.Infinity, Mathf.Infinity);
        public static readonly Vector4 negativeInfinity = -positiveInfinity;

        public void Set(float newX, float newY, float newZ, float newW) { this = new Vector4(newX, newY, newZ, newW); }
        public float this[int index]
        {
            get => index == 0 ? x : index == 1 ? y : index == 2 ? z : index == 3 ? w : throw new IndexOutOfRangeException();
            set { if (index == 0) x = value; else if (index == 1) y = value; else if (index == 2) z = value; else if (index == 3) w = value; else throw new IndexOutOfRangeException(); }
        }

        public static Vector4 operator +(Vector4 a, Vector4 b) => new Vector4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
        public static Vector4 operator -(Vector4 a, Vector4 b) => new Vector4(a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w);
        public static Vector4 operator -(Vector4 a) => new Vector4(-a.x, -a.y, -a.z, -a.w);
        public static Vector4 operator *(Vector4 a, float d) => new Vector4(a.x * d, a.y * d, a.z * d, a.w * d);
        public static Vector4 operator *(float d, Vector4 a) => a * d;
        public static Vector4 operator /(Vector4 a, float d) => new Vector4(a.x / d, a.y / d, a.z / d, a.w / d);
        public static bool operator ==(Vector4 lhs, Vector4 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
        public static bool operator !=(Vector4 lhs, Vector4 rhs) => !(lhs == rhs);
        public bool Equals(Vector4 other) => x == other.x && y == other.y && z == other.z && w == other.w;
        public override extern string ToString(); // the number of decimals depends on Unity's version
        public string ToString(string format) => "(" + x.ToString(format) + ", " + y.ToString(format) + ", " + z.ToString(format) + ", " + w.ToString(format) + ")";

        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector4 normalized => magnitude > kEpsilon ? this / magnitude : zero;
        public void Normalize() { this = normalized; }
        public void Scale(Vector4 scale) { this = Scale(this, scale); }
        public static float SqrMagnitude(Vector4 vector) => vector.sqrMagnitude;
        public static float Distance(Vector4 a, Vector4 b) => (a - b).magnitude;
        public static Vector4 Scale(Vector4 a, Vector4 b) => new Vector4(a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w);
        public static Vector4 Min(Vector4 lhs, Vector4 rhs) => new Vector4(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y), Mathf.Min(lhs.z, rhs.z), Mathf.Min(lhs.w, rhs.w));
        public static Vector4 Max(Vector4 lhs, Vector4 rhs) => new Vector4(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z), Mathf.Max(lhs.w, rhs.w));
        public static Vector4 Lerp(Vector4 a, Vector4 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
        public static Vector4 LerpUnclamped(Vector4 a, Vector4 b, float t) => a + (b - a) * t;

        public static Vector4 MoveTowards(Vector4 current, Vector4 target, float maxDistanceDelta)
        {
            Vector4 way = target - current;
            bool arrives = way.sqrMagnitude == 0 || maxDistanceDelta >= 0 && way.sqrMagnitude <= maxDistanceDelta * maxDistanceDelta;
            return arrives ? target : current + way / way.magnitude * maxDistanceDelta;
        }

        public static implicit operator Vector4(Vector3 v) => new Vector4(v.x, v.y, v.z);
        public static implicit operator Vector4(Vector2 v) => new Vector4(v.x, v.y);
        public static implicit operator Vector3(Vector4 v) => new Vector3(v.x, v.y, v.z);
        public static implicit operator Vector2(Vector4 v) => new Vector2(v.x, v.y);
        public static float Dot(Vector4 a, Vector4 b) => Vector3.Dot(a, b) + a.w * b.w;
        public static float Magnitude(Vector4 a) => a.magnitude;
        public static Vector4 Normalize(Vector4 a) => a.normalized;
    }
}
