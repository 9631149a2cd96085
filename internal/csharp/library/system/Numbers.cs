// The numeric types. Text is written and read in the invariant culture.

using System.Globalization;

namespace System
{
    public struct SByte : IComparable, IComparable<sbyte>, IEquatable<sbyte>, IFormattable
    {
        public const sbyte MinValue = -128, MaxValue = 127;
        public extern int CompareTo(sbyte value);
        public extern int CompareTo(object value);
        public extern bool Equals(sbyte obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern sbyte Parse(string s);
        public static extern sbyte Parse(string s, IFormatProvider provider);
        public static extern sbyte Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out sbyte result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out sbyte result);
    }

    public struct Byte : IComparable, IComparable<byte>, IEquatable<byte>, IFormattable
    {
        public const byte MinValue = 0, MaxValue = 255;
        public extern int CompareTo(byte value);
        public extern int CompareTo(object value);
        public extern bool Equals(byte obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern byte Parse(string s);
        public static extern byte Parse(string s, IFormatProvider provider);
        public static extern byte Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out byte result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out byte result);
    }

    public struct Int16 : IComparable, IComparable<short>, IEquatable<short>, IFormattable
    {
        public const short MinValue = -32768, MaxValue = 32767;
        public extern int CompareTo(short value);
        public extern int CompareTo(object value);
        public extern bool Equals(short obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern short Parse(string s);
        public static extern short Parse(string s, IFormatProvider provider);
        public static extern short Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out short result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out short result);
    }

    public struct UInt16 : IComparable, IComparable<ushort>, IEquatable<ushort>, IFormattable
    {
        public const ushort MinValue = 0, MaxValue = 65535;
        public extern int CompareTo(ushort value);
        public extern int CompareTo(object value);
        public extern bool Equals(ushort obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern ushort Parse(string s);
        public static extern ushort Parse(string s, IFormatProvider provider);
        public static extern ushort Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out ushort result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ushort result);
    }

    public struct Int32 : IComparable, IComparable<int>, IEquatable<int>, IFormattable
    {
        public const int MinValue = -2147483648, MaxValue = 2147483647;
        public extern int CompareTo(int value);
        public extern int CompareTo(object value);
        public extern bool Equals(int obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern int Parse(string s);
        public static extern int Parse(string s, IFormatProvider provider);
        public static extern int Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out int result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out int result);
    }

    public struct UInt32 : IComparable, IComparable<uint>, IEquatable<uint>, IFormattable
    {
        public const uint MinValue = 0, MaxValue = 4294967295;
        public extern int CompareTo(uint value);
        public extern int CompareTo(object value);
        public extern bool Equals(uint obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern uint Parse(string s);
        public static extern uint Parse(string s, IFormatProvider provider);
        public static extern uint Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out uint result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out uint result);
    }

    public struct Int64 : IComparable, IComparable<long>, IEquatable<long>, IFormattable
    {
        public const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807;
        public extern int CompareTo(long value);
        public extern int CompareTo(object value);
        public extern bool Equals(long obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern long Parse(string s);
        public static extern long Parse(string s, IFormatProvider provider);
        public static extern long Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out long result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out long result);
    }

    public struct UInt64 : IComparable, IComparable<ulong>, IEquatable<ulong>, IFormattable
    {
        public const ulong MinValue = 0, MaxValue = 18446744073709551615;
        public extern int CompareTo(ulong value);
        public extern int CompareTo(object value);
        public extern bool Equals(ulong obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern ulong Parse(string s);
        public static extern ulong Parse(string s, IFormatProvider provider);
        public static extern ulong Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out ulong result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ulong result);
    }

    public struct Single : IComparable, IComparable<float>, IEquatable<float>, IFormattable
    {
        public const float MaxValue = 3.4028235e38f, MinValue = -MaxValue, Epsilon = 1e-45f;
        public const float PositiveInfinity = 1f / 0, NegativeInfinity = -1f / 0, NaN = 0f / 0;
        public static bool IsNaN(float value) => value != value;
        public static bool IsPositiveInfinity(float value) => value == PositiveInfinity;
        public static bool IsNegativeInfinity(float value) => value == NegativeInfinity;
        public static bool IsInfinity(float value) => value == PositiveInfinity || value == NegativeInfinity;
        public static bool IsFinite(float value) => value >= MinValue && value <= MaxValue;
        public extern int CompareTo(float value);
        public extern int CompareTo(object value);
        public extern bool Equals(float obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern float Parse(string s);
        public static extern float Parse(string s, IFormatProvider provider);
        public static extern float Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out float result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result);
    }

    public struct Double : IComparable, IComparable<double>, IEquatable<double>, IFormattable
    {
        public const double MaxValue = 1.7976931348623157e308, MinValue = -MaxValue, Epsilon = 5e-324;
        public const double PositiveInfinity = 1d / 0, NegativeInfinity = -1d / 0, NaN = 0d / 0;
        public static bool IsNaN(double value) => value != value;
        public static bool IsPositiveInfinity(double value) => value == PositiveInfinity;
        public static bool IsNegativeInfinity(double value) => value == NegativeInfinity;
        public static bool IsInfinity(double value) => value == PositiveInfinity || value == NegativeInfinity;
        public static bool IsFinite(double value) => value >= MinValue && value <= MaxValue;
        public extern int CompareTo(double value);
        public extern int CompareTo(object value);
        public extern bool Equals(double obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern double Parse(string s);
        public static extern double Parse(string s, IFormatProvider provider);
        public static extern double Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out double result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result);
    }

    public partial struct Decimal : IComparable, IComparable<decimal>, IEquatable<decimal>, IFormattable
    {
        public const decimal Zero = 0m, One = 1m, MaxValue = 79228162514264337593543950335m, MinValue = -MaxValue;
        public static decimal Round(decimal d, int decimals = 0, MidpointRounding mode = MidpointRounding.ToEven) => Math.Round(d, decimals, mode);
        public static decimal Floor(decimal d) => Math.Floor(d);
        public static float ToSingle(decimal d) => (float)d;
        public static double ToDouble(decimal d) => (double)d;
        public extern int CompareTo(decimal value);
        public extern int CompareTo(object value);
        public extern bool Equals(decimal obj);
        public override extern int GetHashCode();
        public extern string ToString(string format);
        public extern string ToString(IFormatProvider provider);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern decimal Parse(string s);
        public static extern decimal Parse(string s, IFormatProvider provider);
        public static extern decimal Parse(string s, NumberStyles style, IFormatProvider provider = null);
        public static extern bool TryParse(string s, out decimal result);
        public static extern bool TryParse(string s, NumberStyles style, IFormatProvider provider, out decimal result);
    }
}

namespace System.Globalization
{
    [Flags]
    public enum NumberStyles
    {
        None = 0, AllowLeadingWhite = 1, AllowTrailingWhite = 2, AllowLeadingSign = 4, AllowDecimalPoint = 32, AllowThousands = 64,
        AllowExponent = 128, AllowHexSpecifier = 512, Integer = 7, Number = 111, Float = 167, Any = 511, HexNumber = 515
    }

    /// Every provider that is known is the invariant one.
    public class CultureInfo : IFormatProvider
    {
        CultureInfo() { }
        public extern CultureInfo(string name);
        public static CultureInfo InvariantCulture => new CultureInfo();
        public static extern CultureInfo CurrentCulture { get; set; }
        public IFormatProvider NumberFormat => this;
    }
}
