using System;

namespace UnityEngine
{
    [Serializable] struct Quaternion
    {
        public float x, y, z, w;
        public const float kEpsilon = 1e-6f;
        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static readonly Quaternion identity = new Quaternion(0, 0, 0, 1);

        public static extern Quaternion operator *(Quaternion lhs, Quaternion rhs);
        public static extern Vector3 operator *(Quaternion rotation, Vector3 point);
        public static bool operator ==(Quaternion lhs, Quaternion rhs) => Dot(lhs, rhs) > 1f - kEpsilon;
        public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);
        public override extern string ToString();

        public Vector3 eulerAngles { get => Degrees(this); set { this = Euler(value); } }
        public Quaternion normalized => Normalize(this);
        public void Normalize() { this = normalized; }
        public void Set(float newX, float newY, float newZ, float newW) { this = new Quaternion(newX, newY, newZ, newW); }
        public void SetLookRotation(Vector3 view) { this = LookRotation(view); }
        public void SetLookRotation(Vector3 view, Vector3 up) { this = LookRotation(view, up); }

        static extern Vector3 Degrees(Quaternion rotation);
        public static extern Quaternion Normalize(Quaternion q);
        public static extern Quaternion Inverse(Quaternion rotation);
        public static extern Quaternion AngleAxis(float angle, Vector3 axis);
        public static extern Quaternion Euler(Vector3 euler);
        public static extern Quaternion LookRotation(Vector3 forward, Vector3 upwards);
        public static extern Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection);
        public static extern Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t);
        public static Quaternion Euler(float x, float y, float z) => Euler(new Vector3(x, y, z));
        public static Quaternion LookRotation(Vector3 forward) => LookRotation(forward, Vector3.up);
        public static Quaternion Slerp(Quaternion a, Quaternion b, float t) => SlerpUnclamped(a, b, Mathf.Clamp01(t));
        public static Quaternion Lerp(Quaternion a, Quaternion b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
        public static float Dot(Quaternion a, Quaternion b) => Vector4.Dot(a.Components(), b.Components());
        Vector4 Components() => new Vector4(x, y, z, w);

        public static Quaternion LerpUnclamped(Quaternion a, Quaternion b, float t)
        {
            Vector4 mixed = Vector4.LerpUnclamped(a.Components(), b.Components() * Mathf.Sign(Dot(a, b)), t);
            return Normalize(new Quaternion(mixed.x, mixed.y, mixed.z, mixed.w));
        }

        public static float Angle(Quaternion a, Quaternion b)
        {
            float cosine = Mathf.Abs(Dot(a, b));
            return cosine > 1f - kEpsilon ? 0f : Mathf.Acos(cosine) * 2f * Mathf.Rad2Deg;
        }

        public static Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta)
        {
            float apart = Angle(from, to);
            return apart == 0 ? to : SlerpUnclamped(from, to, Mathf.Min(1f, maxDegreesDelta / apart));
        }
    }

    [Serializable] struct Matrix4x4
    {
        public float e00, e01, e02, e03, e10, e11, e12, e13, e20, e21, e22, e23, e30, e31, e32, e33;
        public static readonly Matrix4x4 zero = new Matrix4x4(), identity = new Matrix4x4 { e00 = 1, e11 = 1, e22 = 1, e33 = 1 };

        public extern Matrix4x4 inverse { get; }
        public extern Vector3 MultiplyPoint(Vector3 point);
        public extern Vector3 MultiplyPoint3x4(Vector3 point);
        public extern Vector3 MultiplyVector(Vector3 vector);
        public override extern string ToString();
        public static extern Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s);
        public static extern Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs);
    }
}
