using System;

namespace UnityEngine
{
    [Serializable] struct Vector2
    {
        public float x, y;
        const float kEpsilon = 1e-5f;
        Vector2(float x, float y) { this.x = x; this.y = y; }
        static readonly Vector2 zero = new Vector2(0, 0), one = new Vector2(1, 1);
        static readonly Vector2 up = new Vector2(0, 1), down = new Vector2(0, -1), left = new Vector2(-1, 0), right = new Vector2(1, 0);
        static readonly Vector2 positiveInfinity = new Vector2(Mathf.Infinity, Mathf.Infinity);
        static readonly Vector2 negativeInfinity = -positiveInfinity;

        void Set(float newX, float newY) { this = new Vector2(newX, newY); }
        float this[int index]
        {
            get => index == 0 ? x : index == 1 ? y : throw new IndexOutOfRangeException();
            set { if (index == 0) x = value; else if (index == 1) y = value; else throw new IndexOutOfRangeException(); }
        }

        static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        static Vector2 operator -(Vector2 a) => new Vector2(-a.x, -a.y);
        static Vector2 operator *(Vector2 a, float d) => new Vector2(a.x * d, a.y * d);
        static Vector2 operator *(float d, Vector2 a) => a * d;
        static Vector2 operator /(Vector2 a, float d) => new Vector2(a.x / d, a.y / d);
        static bool operator ==(Vector2 lhs, Vector2 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
        static bool operator !=(Vector2 lhs, Vector2 rhs) => !(lhs == rhs);
        bool Equals(Vector2 other) => x == other.x && y == other.y;
        override extern string ToString(); // the number of decimals depends on Unity's version
        string ToString(string format) => "(" + x.ToString(format) + ", " + y.ToString(format) + ")";

        float sqrMagnitude => Dot(this, this);
        float magnitude => Mathf.Sqrt(sqrMagnitude);
        Vector2 normalized => magnitude > kEpsilon ? this / magnitude : zero;
        void Normalize() { this = normalized; }
        void Scale(Vector2 scale) { this = Scale(this, scale); }
        static float SqrMagnitude(Vector2 vector) => vector.sqrMagnitude;
        static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
        static Vector2 Scale(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y * b.y);
        static Vector2 Min(Vector2 lhs, Vector2 rhs) => new Vector2(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y));
        static Vector2 Max(Vector2 lhs, Vector2 rhs) => new Vector2(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y));
        static Vector2 Lerp(Vector2 a, Vector2 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
        static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;

        static Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta)
        {
            Vector2 way = target - current;
            bool arrives = way.sqrMagnitude == 0 || maxDistanceDelta >= 0 && way.sqrMagnitude <= maxDistanceDelta * maxDistanceDelta;
            return arrives ? target : current + way / way.magnitude * maxDistanceDelta;
        }

        static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        static Vector2 operator *(Vector2 a, Vector2 b) => Scale(a, b);
        static Vector2 operator /(Vector2 a, Vector2 b) => new Vector2(a.x / b.x, a.y / b.y);
        float SqrMagnitude() => sqrMagnitude;
        static float Dot(Vector2 lhs, Vector2 rhs) => Vector3.Dot(lhs, rhs);
        static float Angle(Vector2 from, Vector2 to) => Vector3.Angle(from, to);
        static float SignedAngle(Vector2 from, Vector2 to) => Vector3.SignedAngle(from, to, Vector3.forward);
        static Vector2 Perpendicular(Vector2 inDirection) => new Vector2(-inDirection.y, inDirection.x);
        static Vector2 Reflect(Vector2 inDirection, Vector2 inNormal) => -2f * Dot(inNormal, inDirection) * inNormal + inDirection;
        static Vector2 ClampMagnitude(Vector2 vector, float maxLength) =>
            vector.sqrMagnitude > maxLength * maxLength ? vector / vector.magnitude * maxLength : vector;
        static extern Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime, float maxSpeed = Mathf.Infinity, float deltaTime = 0);
    }
}
