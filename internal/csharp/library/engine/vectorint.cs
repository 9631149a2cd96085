using System;

namespace UnityEngine
{
    [Serializable] struct Vector2Int
    {
        public int x, y;
        public Vector2Int(int x, int y) { this.x = x; this.y = y; }
        public static readonly Vector2Int zero = new Vector2Int(0, 0), one = new Vector2Int(1, 1);
        public static readonly Vector2Int up = new Vector2Int(0, 1), down = -up, right = new Vector2Int(1, 0), left = -right;
        public static explicit operator Vector3Int(Vector2Int v) => new Vector3Int(v.x, v.y);

        public void Set(int x, int y) { this = new Vector2Int(x, y); }
        public int this[int index]
        {
            get => index == 0 ? x : index == 1 ? y : throw new IndexOutOfRangeException();
            set { if (index == 0) x = value; else if (index == 1) y = value; else throw new IndexOutOfRangeException(); }
        }

        public static implicit operator Vector2(Vector2Int v) => new Vector2(v.x, v.y);
        public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new Vector2Int(a.x + b.x, a.y + b.y);
        public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new Vector2Int(a.x - b.x, a.y - b.y);
        public static Vector2Int operator -(Vector2Int a) => new Vector2Int(-a.x, -a.y);
        public static Vector2Int operator *(Vector2Int a, Vector2Int b) => new Vector2Int(a.x * b.x, a.y * b.y);
        public static Vector2Int operator *(Vector2Int a, int b) => new Vector2Int(a.x * b, a.y * b);
        public static Vector2Int operator *(int a, Vector2Int b) => b * a;
        public static Vector2Int operator /(Vector2Int a, int b) => new Vector2Int(a.x / b, a.y / b);
        public static bool operator ==(Vector2Int lhs, Vector2Int rhs) => lhs.x == rhs.x && lhs.y == rhs.y;
        public static bool operator !=(Vector2Int lhs, Vector2Int rhs) => !(lhs == rhs);
        public bool Equals(Vector2Int other) => this == other;
        public override string ToString() => $"({x}, {y})";

        public int sqrMagnitude => x * x + y * y;
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public void Scale(Vector2Int scale) { this *= scale; }
        public void Clamp(Vector2Int min, Vector2Int max) { this = Min(max, Max(min, this)); }
        public static float Distance(Vector2Int a, Vector2Int b) => ((Vector2)(a - b)).magnitude;
        public static Vector2Int Scale(Vector2Int a, Vector2Int b) => a * b;
        public static Vector2Int Min(Vector2Int lhs, Vector2Int rhs) => new Vector2Int(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y));
        public static Vector2Int Max(Vector2Int lhs, Vector2Int rhs) => new Vector2Int(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y));
        public static Vector2Int FloorToInt(Vector2 v) => new Vector2Int(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y));
        public static Vector2Int CeilToInt(Vector2 v) => new Vector2Int(Mathf.CeilToInt(v.x), Mathf.CeilToInt(v.y));
        public static Vector2Int RoundToInt(Vector2 v) => new Vector2Int(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y));
    }

    [Serializable] struct Vector3Int
    {
        public int x, y, z;
        public Vector3Int(int x, int y, int z = 0) { this.x = x; this.y = y; this.z = z; }
        public static readonly Vector3Int zero = new Vector3Int(0, 0, 0), one = new Vector3Int(1, 1, 1);
        public static readonly Vector3Int up = new Vector3Int(0, 1, 0), down = -up, right = new Vector3Int(1, 0, 0), left = -right;
        public static readonly Vector3Int forward = new Vector3Int(0, 0, 1), back = -forward;
        public static explicit operator Vector2Int(Vector3Int v) => new Vector2Int(v.x, v.y);

        public void Set(int x, int y, int z) { this = new Vector3Int(x, y, z); }
        public int this[int index]
        {
            get => index == 0 ? x : index == 1 ? y : index == 2 ? z : throw new IndexOutOfRangeException();
            set { if (index == 0) x = value; else if (index == 1) y = value; else if (index == 2) z = value; else throw new IndexOutOfRangeException(); }
        }

        public static implicit operator Vector3(Vector3Int v) => new Vector3(v.x, v.y, v.z);
        public static Vector3Int operator +(Vector3Int a, Vector3Int b) => new Vector3Int(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3Int operator -(Vector3Int a, Vector3Int b) => new Vector3Int(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3Int operator -(Vector3Int a) => new Vector3Int(-a.x, -a.y, -a.z);
        public static Vector3Int operator *(Vector3Int a, Vector3Int b) => new Vector3Int(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3Int operator *(Vector3Int a, int b) => new Vector3Int(a.x * b, a.y * b, a.z * b);
        public static Vector3Int operator *(int a, Vector3Int b) => b * a;
        public static Vector3Int operator /(Vector3Int a, int b) => new Vector3Int(a.x / b, a.y / b, a.z / b);
        public static bool operator ==(Vector3Int lhs, Vector3Int rhs) => lhs.x == rhs.x && lhs.y == rhs.y && lhs.z == rhs.z;
        public static bool operator !=(Vector3Int lhs, Vector3Int rhs) => !(lhs == rhs);
        public bool Equals(Vector3Int other) => this == other;
        public override string ToString() => $"({x}, {y}, {z})";

        public int sqrMagnitude => x * x + y * y + z * z;
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public void Scale(Vector3Int scale) { this *= scale; }
        public void Clamp(Vector3Int min, Vector3Int max) { this = Min(max, Max(min, this)); }
        public static float Distance(Vector3Int a, Vector3Int b) => ((Vector3)(a - b)).magnitude;
        public static Vector3Int Scale(Vector3Int a, Vector3Int b) => a * b;
        public static Vector3Int Min(Vector3Int lhs, Vector3Int rhs) => new Vector3Int(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y), Mathf.Min(lhs.z, rhs.z));
        public static Vector3Int Max(Vector3Int lhs, Vector3Int rhs) => new Vector3Int(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z));
        public static Vector3Int FloorToInt(Vector3 v) => new Vector3Int(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y), Mathf.FloorToInt(v.z));
        public static Vector3Int CeilToInt(Vector3 v) => new Vector3Int(Mathf.CeilToInt(v.x), Mathf.CeilToInt(v.y), Mathf.CeilToInt(v.z));
        public static Vector3Int RoundToInt(Vector3 v) => new Vector3Int(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y), Mathf.RoundToInt(v.z));
    }
}
