using System;

namespace UnityEngine
{
    [Serializable] struct Vector3
    {
        public float x, y, z;
        public const float kEpsilon = 1e-5f;
        public Vector3(float x, float y, float z = 0) { this.x = x; this.y = y; this.z = z; }
        public static readonly Vector3 zero = new Vector3(0, 0, 0), one = new Vector3(1, 1, 1);
        public static readonly Vector3 up = new Vector3(0, 1, 0), down = new Vector3(0, -1, 0), left = new Vector3(-1, 0, 0), right = new Vector3(1, 0, 0);
        public static readonly Vector3 forward = new Vector3(0, 0, 1), back = new Vector3(0, 0, -1);
        public static readonly Vector3 positiveInfinity = new Vector3(Mathf.Infinity, Mathf.Infinity, Mathf.Infinity);
        public static readonly Vector3 negativeInfinity = -positiveInfinity;

        public void Set(float newX, float newY, float newZ) { this = new Vector3(newX, newY, newZ); }
        public float this[int index]
        {
            get => index == 0 ? x : index == 1 ? y : index == 2 ? z : throw new IndexOutOfRangeException();
            set { if (index == 0) x = value; else if (index == 1) y = value; else if (index == 2) z = value; else throw new IndexOutOfRangeException(); }
        }

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator -(Vector3 a) => new Vector3(-a.x, -a.y, -a.z);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public static Vector3 operator *(float d, Vector3 a) => a * d;
        public static Vector3 operator /(Vector3 a, float d) => new Vector3(a.x / d, a.y / d, a.z / d);
        public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
        public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);
        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        public override extern string ToString(); // the number of decimals depends on Unity's version
        public string ToString(string format) => "(" + x.ToString(format) + ", " + y.ToString(format) + ", " + z.ToString(format) + ")";

        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude > kEpsilon ? this / magnitude : zero;
        public void Normalize() { this = normalized; }
        public void Scale(Vector3 scale) { this = Scale(this, scale); }
        public static float SqrMagnitude(Vector3 vector) => vector.sqrMagnitude;
        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Min(Vector3 lhs, Vector3 rhs) => new Vector3(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y), Mathf.Min(lhs.z, rhs.z));
        public static Vector3 Max(Vector3 lhs, Vector3 rhs) => new Vector3(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z));
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
        public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b - a) * t;

        public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta)
        {
            Vector3 way = target - current;
            bool arrives = way.sqrMagnitude == 0 || maxDistanceDelta >= 0 && way.sqrMagnitude <= maxDistanceDelta * maxDistanceDelta;
            return arrives ? target : current + way / way.magnitude * maxDistanceDelta;
        }

        public static extern float Dot(Vector3 lhs, Vector3 rhs);
        public static extern Vector3 Cross(Vector3 lhs, Vector3 rhs);
        public static extern float Angle(Vector3 from, Vector3 to);
        public static float SignedAngle(Vector3 from, Vector3 to, Vector3 axis) => Angle(from, to) * Mathf.Sign(Dot(axis, Cross(from, to)));
        public static float Magnitude(Vector3 vector) => vector.magnitude;
        public static Vector3 Normalize(Vector3 value) => value.normalized;
        public static Vector3 Project(Vector3 vector, Vector3 onNormal) =>
            onNormal.sqrMagnitude < Mathf.Epsilon ? zero : onNormal * Dot(vector, onNormal) / onNormal.sqrMagnitude;
        public static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal) => vector - Project(vector, planeNormal);
        public static Vector3 Reflect(Vector3 inDirection, Vector3 inNormal) => -2f * Dot(inNormal, inDirection) * inNormal + inDirection;
        public static Vector3 ClampMagnitude(Vector3 vector, float maxLength) =>
            vector.sqrMagnitude > maxLength * maxLength ? vector / vector.magnitude * maxLength : vector;
        public static extern Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime, float maxSpeed = Mathf.Infinity, float deltaTime = 0);
        public static extern Vector3 Slerp(Vector3 a, Vector3 b, float t);
        public static extern Vector3 SlerpUnclamped(Vector3 a, Vector3 b, float t);
        public static extern Vector3 RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta);
    }
}
