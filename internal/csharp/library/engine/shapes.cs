using System;

namespace UnityEngine
{
    [Serializable, SerializedVersion(2)] struct Rect
    {
        public float x, y, width, height;
        Rect(float x, float y, float width, float height) { this.x = x; this.y = y; this.width = width; this.height = height; }
        Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }
        static readonly Rect zero = new Rect(0, 0, 0, 0);
        static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax) => new Rect(xmin, ymin, xmax - xmin, ymax - ymin);

        float xMin { get => x; set { width = xMax - value; x = value; } }
        float yMin { get => y; set { height = yMax - value; y = value; } }
        float xMax { get => x + width; set { width = value - x; } }
        float yMax { get => y + height; set { height = value - y; } }
        Vector2 position { get => new Vector2(x, y); set { x = value.x; y = value.y; } }
        Vector2 size { get => new Vector2(width, height); set { width = value.x; height = value.y; } }
        Vector2 center { get => position + size / 2f; set { position = value - size / 2f; } }
        Vector2 min { get => position; set { xMin = value.x; yMin = value.y; } }
        Vector2 max { get => position + size; set { size = value - position; } }

        bool Contains(Vector2 point) => point.x >= x && point.x < xMax && point.y >= y && point.y < yMax;
        bool Overlaps(Rect other) => other.xMax > x && other.x < xMax && other.yMax > y && other.y < yMax;
        static bool operator ==(Rect lhs, Rect rhs) => lhs.position.Equals(rhs.position) && lhs.size.Equals(rhs.size);
        static bool operator !=(Rect lhs, Rect rhs) => !(lhs == rhs);
        override extern string ToString();
    }

    [Serializable] struct RectInt
    {
        public int x, y, width, height;
        RectInt(int xMin, int yMin, int width, int height) { x = xMin; y = yMin; this.width = width; this.height = height; }
        RectInt(Vector2Int position, Vector2Int size) : this(position.x, position.y, size.x, size.y) { }

        int xMin => Mathf.Min(x, x + width);
        int yMin => Mathf.Min(y, y + height);
        int xMax => Mathf.Max(x, x + width);
        int yMax => Mathf.Max(y, y + height);
        Vector2Int position { get => new Vector2Int(x, y); set { x = value.x; y = value.y; } }
        Vector2Int size { get => new Vector2Int(width, height); set { width = value.x; height = value.y; } }
        Vector2 center => new Vector2(x + width / 2f, y + height / 2f);
        bool Contains(Vector2Int position) => position.x >= xMin && position.x < xMax && position.y >= yMin && position.y < yMax;
        override extern string ToString();
    }

    [Serializable] struct Bounds
    {
        public Vector3 m_Center, m_Extent;
        Bounds(Vector3 center, Vector3 size) { m_Center = center; m_Extent = size * 0.5f; }

        Vector3 center { get => m_Center; set { m_Center = value; } }
        Vector3 extents { get => m_Extent; set { m_Extent = value; } }
        Vector3 size { get => m_Extent * 2f; set { m_Extent = value * 0.5f; } }
        Vector3 min { get => m_Center - m_Extent; set { SetMinMax(value, max); } }
        Vector3 max { get => m_Center + m_Extent; set { SetMinMax(min, value); } }

        void SetMinMax(Vector3 min, Vector3 max) { m_Extent = (max - min) * 0.5f; m_Center = min + m_Extent; }
        void Encapsulate(Vector3 point) { SetMinMax(Vector3.Min(min, point), Vector3.Max(max, point)); }
        void Encapsulate(Bounds bounds) { Encapsulate(bounds.min); Encapsulate(bounds.max); }
        void Expand(float amount) { Expand(Vector3.one * amount); }
        void Expand(Vector3 amount) { m_Extent += amount * 0.5f; }
        Vector3 ClosestPoint(Vector3 point) => Vector3.Min(max, Vector3.Max(min, point));
        bool Contains(Vector3 point) => ClosestPoint(point).Equals(point);
        extern bool Intersects(Bounds bounds);
        override extern string ToString();
    }

    [Serializable] struct BoundsInt
    {
        public Vector3Int m_Position, m_Size;
        BoundsInt(Vector3Int position, Vector3Int size) { m_Position = position; m_Size = size; }
        Vector3Int position { get => m_Position; set { m_Position = value; } }
        Vector3Int size { get => m_Size; set { m_Size = value; } }
        override extern string ToString();
    }

    [Serializable] class RectOffset
    {
        public int m_Left, m_Right, m_Top, m_Bottom;
        RectOffset() { }
        RectOffset(int left, int right, int top, int bottom) { m_Left = left; m_Right = right; m_Top = top; m_Bottom = bottom; }
    }

    struct Ray
    {
        Vector3 m_Direction;
        Ray(Vector3 origin, Vector3 direction) { this.origin = origin; this.direction = direction; }
        Vector3 origin { get; set; }
        Vector3 direction { get => m_Direction; set { m_Direction = value.normalized; } }
        Vector3 GetPoint(float distance) => origin + direction * distance;
    }

    struct Ray2D
    {
        Vector2 m_Direction;
        Ray2D(Vector2 origin, Vector2 direction) { this.origin = origin; this.direction = direction; }
        Vector2 origin { get; set; }
        Vector2 direction { get => m_Direction; set { m_Direction = value.normalized; } }
        Vector2 GetPoint(float distance) => origin + direction * distance;
    }

    struct Plane
    {
        Plane(Vector3 inNormal, float d) { normal = inNormal.normalized; distance = d; }
        Plane(Vector3 inNormal, Vector3 inPoint) : this(inNormal, -Vector3.Dot(inNormal.normalized, inPoint)) { }
        Vector3 normal { get; set; }
        float distance { get; set; }
        float GetDistanceToPoint(Vector3 point) => Vector3.Dot(normal, point) + distance;
        extern bool Raycast(Ray ray, out float enter);
    }
}

namespace Unity.Mathematics
{
    [Serializable] struct float2 { public float x, y; float2(float x, float y) { this.x = x; this.y = y; } }
    [Serializable] struct float3 { public float x, y, z; float3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; } }
    [Serializable] struct float4 { public float x, y, z, w; }
    [Serializable] struct int2 { public int x, y; int2(int x, int y) { this.x = x; this.y = y; } }
    [Serializable] struct int3 { public int x, y, z; int3(int x, int y, int z) { this.x = x; this.y = y; this.z = z; } }
}
