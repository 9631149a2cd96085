using System;

namespace UnityEngine
{
    [Serializable, SerializedVersion(2)] struct Rect
    {
        public float x, y, width, height;
        public Rect(float x, float y, float width, float height) { this.x = x; this.y = y; this.width = width; this.height = height; }
        public Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }
        public static readonly Rect zero = new Rect(0, 0, 0, 0);
        public static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax) => new Rect(xmin, ymin, xmax - xmin, ymax - ymin);

        public float xMin { get => x; set { width = xMax - value; x = value; } }
        public float yMin { get => y; set { height = yMax - value; y = value; } }
        public float xMax { get => x + width; set { width = value - x; } }
        public float yMax { get => y + height; set { height = value - y; } }
        public Vector2 position { get => new Vector2(x, y); set { x = value.x; y = value.y; } }
        public Vector2 size { get => new Vector2(width, height); set { width = value.x; height = value.y; } }
        public Vector2 center { get => position + size / 2f; set { position = value - size / 2f; } }
        public Vector2 min { get => position; set { xMin = value.x; yMin = value.y; } }
        public Vector2 max { get => position + size; set { size = value - position; } }

        public bool Contains(Vector2 point) => point.x >= x && point.x < xMax && point.y >= y && point.y < yMax;
        public bool Overlaps(Rect other) => other.xMax > x && other.x < xMax && other.yMax > y && other.y < yMax;
        public static bool operator ==(Rect lhs, Rect rhs) => lhs.position.Equals(rhs.position) && lhs.size.Equals(rhs.size);
        public static bool operator !=(Rect lhs, Rect rhs) => !(lhs == rhs);
        public override extern string ToString();
    }

    [Serializable] struct RectInt
    {
        public int x, y, width, height;
        public RectInt(int xMin, int yMin, int width, int height) { x = xMin; y = yMin; this.width = width; this.height = height; }
        public RectInt(Vector2Int position, Vector2Int size) : this(position.x, position.y, size.x, size.y) { }

        public int xMin => Mathf.Min(x, x + width);
        public int yMin => Mathf.Min(y, y + height);
        public int xMax => Mathf.Max(x, x + width);
        public int yMax => Mathf.Max(y, y + height);
        public Vector2Int position { get => new Vector2Int(x, y); set { x = value.x; y = value.y; } }
        public Vector2Int size { get => new Vector2Int(width, height); set { width = value.x; height = value.y; } }
        public Vector2 center => new Vector2(x + width / 2f, y + height / 2f);
        public bool Contains(Vector2Int position) => position.x >= xMin && position.x < xMax && position.y >= yMin && position.y < yMax;
        public override extern string ToString();
    }

    [Serializable] struct Bounds
    {
        public Vector3 m_Center, m_Extent;
        public Bounds(Vector3 center, Vector3 size) { m_Center = center; m_Extent = size * 0.5f; }

        public Vector3 center { get => m_Center; set { m_Center = value; } }
        public Vector3 extents { get => m_Extent; set { m_Extent = value; } }
        public Vector3 size { get => m_Extent * 2f; set { m_Extent = value * 0.5f; } }
        public Vector3 min { get => m_Center - m_Extent; set { SetMinMax(value, max); } }
        public Vector3 max { get => m_Center + m_Extent; set { SetMinMax(min, value); } }

        public void SetMinMax(Vector3 min, Vector3 max) { m_Extent = (max - min) * 0.5f; m_Center = min + m_Extent; }
        public void Encapsulate(Vector3 point) { SetMinMax(Vector3.Min(min, point), Vector3.Max(max, point)); }
        public void Encapsulate(Bounds bounds) { Encapsulate(bounds.min); Encapsulate(bounds.max); }
        public void Expand(float amount) { Expand(Vector3.one * amount); }
        public void Expand(Vector3 amount) { m_Extent += amount * 0.5f; }
        public Vector3 ClosestPoint(Vector3 point) => Vector3.Min(max, Vector3.Max(min, point));
        public bool Contains(Vector3 point) => ClosestPoint(point).Equals(point);
        public extern bool Intersects(Bounds bounds);
        public override extern string ToString();
    }

    [Serializable] struct BoundsInt
    {
        public Vector3Int m_Position, m_Size;
        public BoundsInt(Vector3Int position, Vector3Int size) { m_Position = position; m_Size = size; }
        public Vector3Int position { get => m_Position; set { m_Position = value; } }
        public Vector3Int size { get => m_Size; set { m_Size = value; } }
        public override extern string ToString();
    }

    [Serializable] class RectOffset
    {
        public int m_Left, m_Right, m_Top, m_Bottom;
        public RectOffset() { }
        public RectOffset(int left, int right, int top, int bottom) { m_Left = left; m_Right = right; m_Top = top; m_Bottom = bottom; }
    }

    struct Ray
    {
        Vector3 m_Direction;
        public Ray(Vector3 origin, Vector3 direction) { this.origin = origin; this.direction = direction; }
        public Vector3 origin { get; set; }
        public Vector3 direction { get => m_Direction; set { m_Direction = value.normalized; } }
        public Vector3 GetPoint(float distance) => origin + direction * distance;
    }

    struct Ray2D
    {
        Vector2 m_Direction;
        public Ray2D(Vector2 origin, Vector2 direction) { this.origin = origin; this.direction = direction; }
        public Vector2 origin { get; set; }
        public Vector2 direction { get => m_Direction; set { m_Direction = value.normalized; } }
        public Vector2 GetPoint(float distance) => origin + direction * distance;
    }

    struct Plane
    {
        public Plane(Vector3 inNormal, float d) { normal = inNormal.normalized; distance = d; }
        public Plane(Vector3 inNormal, Vector3 inPoint) : this(inNormal, -Vector3.Dot(inNormal.normalized, inPoint)) { }
        public Vector3 normal { get; set; }
        public float distance { get; set; }
        public float GetDistanceToPoint(Vector3 point) => Vector3.Dot(normal, point) + distance;
        public extern bool Raycast(Ray ray, out float enter);
    }
}
