// Engine types that are stored inline. The fields are the keys that Unity writes, not those of its API, and the
// constructors map the API's arguments onto them. Every struct here is stored; a class needs [Serializable].

namespace UnityEngine
{
    class Mathf
    {
        const float PI = 3.1415927f, Deg2Rad = PI * 2 / 360, Rad2Deg = 1 / Deg2Rad, Epsilon = float.Epsilon;
        const float Infinity = float.PositiveInfinity, NegativeInfinity = float.NegativeInfinity;
    }

    class Physics { const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = ~4, AllLayers = ~0; }
    class Physics2D { const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = ~4, AllLayers = ~0; }

    struct Vector2
    {
        public float x, y;
        Vector2(float x, float y) { this.x = x; this.y = y; }
        const Vector2 zero = new(0, 0), one = new(1, 1), up = new(0, 1), down = new(0, -1), left = new(-1, 0), right = new(1, 0);
        const Vector2 positiveInfinity = one * Mathf.Infinity, negativeInfinity = one * Mathf.NegativeInfinity;
    }

    struct Vector3
    {
        public float x, y, z;
        Vector3(float x, float y, float z = 0) { this.x = x; this.y = y; this.z = z; }
        const Vector3 zero = new(0, 0, 0), one = new(1, 1, 1), up = new(0, 1, 0), down = new(0, -1, 0);
        const Vector3 left = new(-1, 0, 0), right = new(1, 0, 0), forward = new(0, 0, 1), back = new(0, 0, -1);
        const Vector3 positiveInfinity = one * Mathf.Infinity, negativeInfinity = one * Mathf.NegativeInfinity;
    }

    struct Vector4
    {
        public float x, y, z, w;
        Vector4(float x, float y, float z = 0, float w = 0) { this.x = x; this.y = y; this.z = z; this.w = w; }
        const Vector4 zero = new(0, 0, 0, 0), one = new(1, 1, 1, 1);
    }

    struct Vector2Int
    {
        public int x, y;
        Vector2Int(int x, int y) { this.x = x; this.y = y; }
        const Vector2Int zero = new(0, 0), one = new(1, 1), up = new(0, 1), down = new(0, -1), left = new(-1, 0), right = new(1, 0);
    }

    struct Vector3Int
    {
        public int x, y, z;
        Vector3Int(int x, int y, int z = 0) { this.x = x; this.y = y; this.z = z; }
        const Vector3Int zero = new(0, 0, 0), one = new(1, 1, 1), up = new(0, 1, 0), down = new(0, -1, 0);
        const Vector3Int left = new(-1, 0, 0), right = new(1, 0, 0), forward = new(0, 0, 1), back = new(0, 0, -1);
    }

    struct Quaternion
    {
        public float x, y, z, w;
        Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        const Quaternion identity = new(0, 0, 0, 1);
    }

    struct Color
    {
        public float r, g, b, a;
        Color(float r, float g, float b, float a = 1) { this.r = r; this.g = g; this.b = b; this.a = a; }
        const Color white = new(1, 1, 1), black = new(0, 0, 0), clear = new(0, 0, 0, 0), gray = new(0.5f, 0.5f, 0.5f), grey = gray;
        const Color red = new(1, 0, 0), green = new(0, 1, 0), blue = new(0, 0, 1), cyan = new(0, 1, 1), magenta = new(1, 0, 1);
        const Color yellow = new(1, 235f / 255, 4f / 255);
    }

    struct Color32
    {
        public int serializedVersion = 2;
        public uint rgba;
        Color32(byte r, byte g, byte b, byte a) { rgba = (uint)(r | g << 8 | b << 16 | a << 24); }
    }

    struct LayerMask
    {
        public int serializedVersion = 2;
        public uint m_Bits;
        LayerMask(uint bits) { m_Bits = bits; } // stands for the conversion from int
    }

    struct Rect
    {
        public int serializedVersion = 2;
        public float x, y, width, height;
        Rect(float x, float y, float width, float height) { this.x = x; this.y = y; this.width = width; this.height = height; }
        Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }
        const Rect zero = new(0, 0, 0, 0);
    }

    struct RectInt
    {
        public int x, y, width, height;
        RectInt(int xMin, int yMin, int width, int height) { x = xMin; y = yMin; this.width = width; this.height = height; }
    }

    struct Bounds
    {
        public Vector3 m_Center, m_Extent;
        Bounds(Vector3 center, Vector3 size) { m_Center = center; m_Extent = size * 0.5f; }
    }

    struct BoundsInt
    {
        public Vector3Int m_Position, m_Size;
        BoundsInt(Vector3Int position, Vector3Int size) { m_Position = position; m_Size = size; }
    }

    struct Matrix4x4
    {
        public float e00, e01, e02, e03, e10, e11, e12, e13, e20, e21, e22, e23, e30, e31, e32, e33;
        const Matrix4x4 zero = new(), identity = new() { e00 = 1, e11 = 1, e22 = 1, e33 = 1 };
    }

    [Serializable] class RectOffset
    {
        public int m_Left, m_Right, m_Top, m_Bottom;
        RectOffset(int left, int right, int top, int bottom) { m_Left = left; m_Right = right; m_Top = top; m_Bottom = bottom; }
    }

    struct Keyframe
    {
        public int serializedVersion = 3;
        public float time, value, inSlope, outSlope;
        public int tangentMode, weightedMode;
        public float inWeight, outWeight;
        Keyframe(float time, float value, float inTangent = 0, float outTangent = 0)
        { this.time = time; this.value = value; inSlope = inTangent; outSlope = outTangent; }
        Keyframe(float time, float value, float inTangent, float outTangent, float inWeight, float outWeight)
            : this(time, value, inTangent, outTangent)
        { weightedMode = 3; this.inWeight = inWeight; this.outWeight = outWeight; }
    }

    [Serializable] class AnimationCurve
    {
        public int serializedVersion = 2;
        public Keyframe[] m_Curve;
        public int m_PreInfinity = 2, m_PostInfinity = 2, m_RotationOrder = 4;
        AnimationCurve(Keyframe[] keys) { m_Curve = keys; }
    }

    class ParticleSystem : Component
    {
        struct MinMaxCurve
        {
            public int m_Mode;
            public float m_CurveMultiplier;
            public AnimationCurve m_CurveMin, m_CurveMax;
            public float m_ConstantMin, m_ConstantMax;
            MinMaxCurve(float constant) { m_ConstantMax = constant; } // also stands for the conversion from float
            MinMaxCurve(float multiplier, AnimationCurve curve) { m_Mode = 1; m_CurveMultiplier = multiplier; m_CurveMax = curve; }
            MinMaxCurve(float multiplier, AnimationCurve min, AnimationCurve max)
            { m_Mode = 2; m_CurveMultiplier = multiplier; m_CurveMin = min; m_CurveMax = max; }
            MinMaxCurve(float min, float max) { m_Mode = 3; m_ConstantMin = min; m_ConstantMax = max; }
        }
    }

    [Serializable] class Gradient
    {
        public int serializedVersion = 2;
        public Color key0 = Color.white, key1 = Color.white, key2, key3, key4, key5, key6, key7;
        public int ctime0, ctime1 = 65535, ctime2, ctime3, ctime4, ctime5, ctime6, ctime7;
        public int atime0, atime1 = 65535, atime2, atime3, atime4, atime5, atime6, atime7;
        public int m_Mode, m_NumColorKeys = 2, m_NumAlphaKeys = 2;
    }
}

namespace UnityEngine.Events
{
    [Serializable] abstract class UnityEventBase { public PersistentCallGroup m_PersistentCalls; }
    [Serializable] class UnityEvent : UnityEventBase;
    [Serializable] class UnityEvent<A> : UnityEventBase;
    [Serializable] class UnityEvent<A, B> : UnityEventBase;
    [Serializable] class UnityEvent<A, B, C> : UnityEventBase;
    [Serializable] class UnityEvent<A, B, C, D> : UnityEventBase;

    [Serializable] class PersistentCallGroup { public PersistentCall[] m_Calls; }

    [Serializable] class PersistentCall
    {
        public Object m_Target;
        public string m_TargetAssemblyTypeName, m_MethodName;
        public int m_Mode;
        public ArgumentCache m_Arguments;
        public int m_CallState;
    }

    [Serializable] class ArgumentCache
    {
        public Object m_ObjectArgument;
        public string m_ObjectArgumentAssemblyTypeName;
        public int m_IntArgument;
        public float m_FloatArgument;
        public string m_StringArgument;
        public int m_BoolArgument;
    }
}

namespace Unity.Mathematics
{
    struct float2 { public float x, y; float2(float x, float y) { this.x = x; this.y = y; } }
    struct float3 { public float x, y, z; float3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; } }
    struct float4 { public float x, y, z, w; }
    struct int2 { public int x, y; int2(int x, int y) { this.x = x; this.y = y; } }
    struct int3 { public int x, y, z; int3(int x, int y, int z) { this.x = x; this.y = y; this.z = z; } }
}
