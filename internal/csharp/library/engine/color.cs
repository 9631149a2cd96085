using System;

namespace UnityEngine
{
    [Serializable] struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a = 1) { this.r = r; this.g = g; this.b = b; this.a = a; }
        public static readonly Color white = new Color(1, 1, 1), black = new Color(0, 0, 0), clear = new Color(0, 0, 0, 0);
        public static readonly Color gray = new Color(0.5f, 0.5f, 0.5f), grey = gray, yellow = new Color(1, 235f / 255, 4f / 255);
        public static readonly Color red = new Color(1, 0, 0), green = new Color(0, 1, 0), blue = new Color(0, 0, 1);
        public static readonly Color cyan = new Color(0, 1, 1), magenta = new Color(1, 0, 1);

        public float this[int index]
        {
            get => ((Vector4)this)[index];
            set { Vector4 channels = this; channels[index] = value; this = channels; }
        }

        public static implicit operator Vector4(Color c) => new Vector4(c.r, c.g, c.b, c.a);
        public static implicit operator Color(Vector4 v) => new Color(v.x, v.y, v.z, v.w);
        public static Color operator +(Color a, Color b) => (Vector4)a + (Vector4)b;
        public static Color operator -(Color a, Color b) => (Vector4)a - (Vector4)b;
        public static Color operator *(Color a, Color b) => Vector4.Scale(a, b);
        public static Color operator *(Color a, float b) => (Vector4)a * b;
        public static Color operator *(float b, Color a) => (Vector4)a * b;
        public static Color operator /(Color a, float b) => (Vector4)a / b;
        public static bool operator ==(Color lhs, Color rhs) => (Vector4)lhs == (Vector4)rhs;
        public static bool operator !=(Color lhs, Color rhs) => !(lhs == rhs);
        public override string ToString() => $"RGBA({r:F3}, {g:F3}, {b:F3}, {a:F3})";

        public float grayscale => 0.299f * r + 0.587f * g + 0.114f * b;
        public float maxColorComponent => Mathf.Max(r, g, b);
        public static Color Lerp(Color a, Color b, float t) => Vector4.Lerp(a, b, t);
        public static Color LerpUnclamped(Color a, Color b, float t) => Vector4.LerpUnclamped(a, b, t);
        public extern Color linear { get; }
        public extern Color gamma { get; }
        public static extern Color HSVToRGB(float H, float S, float V, bool hdr = true);
        public static extern void RGBToHSV(Color rgbColor, out float H, out float S, out float V);
    }

    [Serializable, SerializedVersion(2)] struct Color32
    {
        public uint rgba;
        public Color32(byte r, byte g, byte b, byte a) { rgba = (uint)(r | g << 8 | b << 16 | a << 24); }

        public byte r { get => (byte)rgba; set { this = new Color32(value, g, b, a); } }
        public byte g { get => (byte)(rgba >> 8); set { this = new Color32(r, value, b, a); } }
        public byte b { get => (byte)(rgba >> 16); set { this = new Color32(r, g, value, a); } }
        public byte a { get => (byte)(rgba >> 24); set { this = new Color32(r, g, b, value); } }

        static byte Channel(float share) => (byte)Mathf.Round(Mathf.Clamp01(share) * 255f);
        public static implicit operator Color32(Color c) => new Color32(Channel(c.r), Channel(c.g), Channel(c.b), Channel(c.a));
        public static implicit operator Color(Color32 c) => new Color(c.r / 255f, c.g / 255f, c.b / 255f, c.a / 255f);
        public static extern Color32 Lerp(Color32 a, Color32 b, float t);
        public override string ToString() => $"RGBA({r}, {g}, {b}, {a})";
    }

    class ColorUtility
    {
        public static string ToHtmlStringRGBA(Color color) => ToHtmlStringRGB(color) + Color32.Channel(color.a).ToString("X2");
        public static string ToHtmlStringRGB(Color color)
        {
            Color32 c = color;
            return $"{c.r:X2}{c.g:X2}{c.b:X2}";
        }
        public static extern bool TryParseHtmlString(string htmlString, out Color color);
    }

    [Serializable, SerializedVersion(2)] class Gradient
    {
        public Color key0 = Color.white, key1 = Color.white, key2, key3, key4, key5, key6, key7;
        public int ctime0, ctime1 = 65535, ctime2, ctime3, ctime4, ctime5, ctime6, ctime7;
        public int atime0, atime1 = 65535, atime2, atime3, atime4, atime5, atime6, atime7;
        public int m_Mode, m_NumColorKeys = 2, m_NumAlphaKeys = 2;
        public extern Color Evaluate(float time);
    }
}
