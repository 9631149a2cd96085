namespace System
{
    public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

    public static class Math
    {
        public const double PI = 3.141592653589793, E = 2.718281828459045;

        public static extern sbyte Min(sbyte val1, sbyte val2);
        public static extern byte Min(byte val1, byte val2);
        public static extern short Min(short val1, short val2);
        public static extern ushort Min(ushort val1, ushort val2);
        public static extern int Min(int val1, int val2);
        public static extern uint Min(uint val1, uint val2);
        public static extern long Min(long val1, long val2);
        public static extern ulong Min(ulong val1, ulong val2);
        public static extern float Min(float val1, float val2);
        public static extern double Min(double val1, double val2);
        public static decimal Min(decimal val1, decimal val2) => val1 < val2 ? val1 : val2;
        public static extern sbyte Max(sbyte val1, sbyte val2);
        public static extern byte Max(byte val1, byte val2);
        public static extern short Max(short val1, short val2);
        public static extern ushort Max(ushort val1, ushort val2);
        public static extern int Max(int val1, int val2);
        public static extern uint Max(uint val1, uint val2);
        public static extern long Max(long val1, long val2);
        public static extern ulong Max(ulong val1, ulong val2);
        public static extern float Max(float val1, float val2);
        public static extern double Max(double val1, double val2);
        public static decimal Max(decimal val1, decimal val2) => val1 >= val2 ? val1 : val2;
        public static extern sbyte Clamp(sbyte value, sbyte min, sbyte max);
        public static extern byte Clamp(byte value, byte min, byte max);
        public static extern short Clamp(short value, short min, short max);
        public static extern ushort Clamp(ushort value, ushort min, ushort max);
        public static extern int Clamp(int value, int min, int max);
        public static extern uint Clamp(uint value, uint min, uint max);
        public static extern long Clamp(long value, long min, long max);
        public static extern ulong Clamp(ulong value, ulong min, ulong max);
        public static extern float Clamp(float value, float min, float max);
        public static extern double Clamp(double value, double min, double max);
        public static decimal Clamp(decimal value, decimal min, decimal max) => min > max ? throw new ArgumentException() : value < min ? min : value > max ? max : value;
        public static extern sbyte Abs(sbyte value);
        public static extern short Abs(short value);
        public static extern int Abs(int value);
        public static extern long Abs(long value);
        public static extern float Abs(float value);
        public static extern double Abs(double value);
        public static decimal Abs(decimal value) => value < 0 ? -value : value;
        public static extern int Sign(int value);
        public static extern int Sign(long value);
        public static extern int Sign(float value);
        public static extern int Sign(double value);
        public static int Sign(decimal value) => value.CompareTo(0m);

        public static extern double Floor(double value);
        public static extern double Ceiling(double value);
        public static extern double Truncate(double value);
        public static double Round(double value) => Round(value, 0, MidpointRounding.ToEven);
        public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);
        public static double Round(double value, MidpointRounding mode) => Round(value, 0, mode);
        public static extern double Round(double value, int digits, MidpointRounding mode);
        public static decimal Floor(decimal value) => Round(value, MidpointRounding.ToNegativeInfinity);
        public static decimal Ceiling(decimal value) => Round(value, MidpointRounding.ToPositiveInfinity);
        public static decimal Truncate(decimal value) => Round(value, MidpointRounding.ToZero);
        public static decimal Round(decimal value) => Round(value, 0, MidpointRounding.ToEven);
        public static decimal Round(decimal value, int digits) => Round(value, digits, MidpointRounding.ToEven);
        public static decimal Round(decimal value, MidpointRounding mode) => Round(value, 0, mode);
        public static extern decimal Round(decimal value, int digits, MidpointRounding mode);

        public static extern double Sqrt(double x);
        public static extern double Cbrt(double x);
        public static extern double Exp(double x);
        public static extern double Log(double x);
        public static extern double Log10(double x);
        public static extern double Log2(double x);
        public static extern double Sin(double x);
        public static extern double Cos(double x);
        public static extern double Tan(double x);
        public static extern double Asin(double x);
        public static extern double Acos(double x);
        public static extern double Atan(double x);
        public static extern double Sinh(double x);
        public static extern double Cosh(double x);
        public static extern double Tanh(double x);
        public static extern double Atan2(double y, double x);
        public static extern double Pow(double x, double y);
        public static extern double IEEERemainder(double x, double y);
        public static double Log(double x, double newBase) => newBase == 1 || x != 1 && (newBase == 0 || newBase == double.PositiveInfinity) ? double.NaN : Log(x) / Log(newBase);

        public static int DivRem(int a, int b, out int result) { result = a % b; return a / b; }
        public static long DivRem(long a, long b, out long result) { result = a % b; return a / b; }
    }

    public static class MathF
    {
        public const float PI = 3.1415927f, E = 2.7182817f;

        public static float Min(float x, float y) => Math.Min(x, y);
        public static float Max(float x, float y) => Math.Max(x, y);
        public static float Abs(float x) => Math.Abs(x);
        public static int Sign(float x) => Math.Sign(x);
        public static extern float Floor(float value);
        public static extern float Ceiling(float value);
        public static extern float Truncate(float value);
        public static float Round(float value) => Round(value, 0, MidpointRounding.ToEven);
        public static float Round(float value, int digits) => Round(value, digits, MidpointRounding.ToEven);
        public static float Round(float value, MidpointRounding mode) => Round(value, 0, mode);
        public static extern float Round(float value, int digits, MidpointRounding mode);
        public static extern float Sqrt(float x);
        public static extern float Cbrt(float x);
        public static extern float Exp(float x);
        public static extern float Log(float x);
        public static extern float Log10(float x);
        public static extern float Log2(float x);
        public static extern float Sin(float x);
        public static extern float Cos(float x);
        public static extern float Tan(float x);
        public static extern float Asin(float x);
        public static extern float Acos(float x);
        public static extern float Atan(float x);
        public static extern float Sinh(float x);
        public static extern float Cosh(float x);
        public static extern float Tanh(float x);
        public static extern float Atan2(float y, float x);
        public static extern float Pow(float x, float y);
        public static extern float IEEERemainder(float x, float y);
        public static float Log(float x, float newBase) => newBase == 1 || x != 1 && (newBase == 0 || newBase == float.PositiveInfinity) ? float.NaN : Log(x) / Log(newBase);
    }
}
