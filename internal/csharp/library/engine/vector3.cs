using System;

namespace UnityEngine
{
    [Serializable] struct Vector3
    {
        public float x, y, z;
        const float kEpsilon = 1e-5f;
        Vector3(float x, float y, float z = 0) { this.x = x; this.y = y; this.z = z; }
        static readonly Vector3 zero = new Vector3(0, 0, 0), one = new Vector3(1, 1, 1);
        static readonly Vector3 up = new Vector3(0, 1, 0), down = new Vector3(0, -1, 0), left = new Vector3(-1, 0, 0), right = new Vector3(1, 0, 0);
        static readonly Vector3 forward = new Vector3(0, 0, 1), back = new Vector3(0, 0, -1);
        static readonly Vector3 positiveInfinity = new Vector3(Mathf.Infinity, Mathf.Infinity, Mathf.Infinity);
        static readonly Vector3 negativeInfinity = -positiveInfinity;

        void Set(float newX, float newY, float newZ) { this = new Vector3(newX, newY, newZ); }
        float this[int index]
        {
            get => index == 0 ? x : index == 1 ? y : index == 2 ? z : throw new IndexOutOfRangeException();
            set { if (index == 0) x = value; else if (index == 1) y = value; else if (index == 2) z = value; else throw new IndexOutOfRangeException(); }
        }

        static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        static Vector3 operator -(Vector3 a) => new Vector3(-a.x, -a.y, -a.z);
        static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        static Vector3 operator *(float d, Vector3 a) => a * d;
        static Vector3 operator /(Vector3 a, float d) => new Vector3(a.x / d, a.y / d, a.z / d);
        static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
        static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);
        bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        override extern string ToString(); // the number of decimals depends on Unity's version
        string ToString(string format) => "(" + x.ToString(format) + ", " + y.ToString(format) + ", " + z.ToString(format) + ")";

        float sqrMagnitude => Dot(this, this);
        float magnitude => Mathf.Sqrt(sqrMagnitude);
        Vector3 normalized => magnitude > kEpsilon ? this / magnitude : zero;
        void Normalize() { this = normalized; }
        void Scale(Vector3 scale) { this = Scale(this, scale); }
        static float SqrMagnitude(Vector3 vector) => vector.sqrMagnitude;
        static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
        static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        static Vector3 Min(Vector3 lhs, Vector3 rhs) => new Vector3(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y), Mathf.Min(lhs.z, rhs.z));
        static Vector3 Max(Vector3 lhs, Vector3 rhs) => new Vector3(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z));
        static Vector3 Lerp(Vector3 a, Vector3 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
        static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b - a) * t;

        static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta)
        {
            Vector3 way = target - current;
            bool arrives = way.sqrMagnitude == 0 || maxDistanceDelta >= 0 && way.sqrMagnitude <= maxDistanceDelta * maxDistanceDelta;
            return arrives ? target : current + way / way.magnitude * maxDistanceDelta;
        }

        static extern float Dot(Vector3 lhs, Vector3 rhs);
        static extern Vector3 Cross(Vector3 lhs, Vector3 rhs);
        static extern float Angle(Vector3 from, Vector3 to);
        static float SignedAngle(Vector3 from, Vector3 to, Vector3 axis) => Angle(from, to) * Mathf.Sign(Dot(axis, Cross(from, to)));
        static float Magnitude(Vector3 vector) => vector.magnitude;
        static Vector3 Normalize(Vector3 value) => value.normalized;
        static Vector3 Project(Vector3 vector, Vector3 onNormal) =>
            onNormal.sqrMagnitude < Mathf.Epsilon ? zero : onNormal * Dot(vector, onNormal) / onNormal.sqrMagnitude;
        static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal) => vector - Project(vector, planeNormal);
        static Vector3 Reflect(Vector3 inDirection, Vector3 inNormal) => -2f * Dot(inNormal, inDirection) * inNormal + inDirection;
        static Vector3 ClampMagnitude(Vector3 vector, float maxLength) =>
            vector.sqrMagnitude > maxLength * maxLength ? vector / vector.magnitude * maxLength : vector;
        static extern Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime, float maxSpeed = Mathf.Infinity, float deltaTime = 0);
        static extern Vector3 Slerp(Vector3 a, Vector3 b, float t);
        static extern Vector3 SlerpUnclamped(Vector3 a, Vector3 b, float t);
        static extern Vector3 RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta);
    }
}
