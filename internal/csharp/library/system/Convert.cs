// One overload for each result serves all of .NET's, as it goes by the type of the value.

namespace System
{
    public static class Convert
    {
        public static extern bool ToBoolean(object value, IFormatProvider provider = null);
        public static extern char ToChar(object value, IFormatProvider provider = null);
        public static extern sbyte ToSByte(object value, IFormatProvider provider = null);
        public static extern byte ToByte(object value, IFormatProvider provider = null);
        public static extern short ToInt16(object value, IFormatProvider provider = null);
        public static extern ushort ToUInt16(object value, IFormatProvider provider = null);
        public static extern int ToInt32(object value, IFormatProvider provider = null);
        public static extern uint ToUInt32(object value, IFormatProvider provider = null);
        public static extern long ToInt64(object value, IFormatProvider provider = null);
        public static extern ulong ToUInt64(object value, IFormatProvider provider = null);
        public static extern float ToSingle(object value, IFormatProvider provider = null);
        public static extern double ToDouble(object value, IFormatProvider provider = null);
        public static extern decimal ToDecimal(object value, IFormatProvider provider = null);
        public static extern int ToInt32(string value, int fromBase);
        public static extern string ToString(int value, int toBase);
        public static extern string ToString(long value, int toBase);
        public static string ToString(string value) => value;
        public static string ToString(object value) => $"{value}";
        public static string ToString(object value, IFormatProvider provider) => value is IFormattable f ? f.ToString(null, provider) : $"{value}";
        public static extern object ChangeType(object value, Type conversionType);
    }

    public static class BitConverter
    {
        public static extern int SingleToInt32Bits(float value);
        public static extern float Int32BitsToSingle(int value);
        public static extern long DoubleToInt64Bits(double value);
        public static extern double Int64BitsToDouble(long value);
    }
}
