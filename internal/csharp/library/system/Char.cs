namespace System
{
    public struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>
    {
        public static string TrueString => "True";
        public static string FalseString => "False";
        public extern int CompareTo(bool value);
        public extern int CompareTo(object value);
        public extern bool Equals(bool obj);
        public override extern int GetHashCode();
        public static bool Parse(string value) => TryParse(value ?? throw new ArgumentNullException(), out bool result) ? result : throw new FormatException();

        public static bool TryParse(string value, out bool result)
        {
            value = value?.Trim().ToLowerInvariant();
            result = value == "true";
            return result || value == "false";
        }
    }

    public struct Char : IComparable, IComparable<char>, IEquatable<char>
    {
        public const char MinValue = '\0', MaxValue = '\uffff';
        public extern int CompareTo(char value);
        public extern int CompareTo(object value);
        public extern bool Equals(char obj);
        public override extern int GetHashCode();
        public static extern bool IsDigit(char c);
        public static extern bool IsNumber(char c);
        public static extern bool IsLetter(char c);
        public static extern bool IsUpper(char c);
        public static extern bool IsLower(char c);
        public static extern bool IsWhiteSpace(char c);
        public static extern bool IsPunctuation(char c);
        public static extern bool IsControl(char c);
        public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);
        public static bool IsDigit(string s, int index) => IsDigit(s[index]);
        public static bool IsLetter(string s, int index) => IsLetter(s[index]);
        public static bool IsUpper(string s, int index) => IsUpper(s[index]);
        public static char ToUpper(char c) => ToUpperInvariant(c);
        public static char ToLower(char c) => ToLowerInvariant(c);
        public static char ToUpperInvariant(char c) => ToString(c).ToUpperInvariant()[0];
        public static char ToLowerInvariant(char c) => ToString(c).ToLowerInvariant()[0];
        public static string ToString(char c) => $"{c}";
        public static char Parse(string s) => s.Length == 1 ? s[0] : throw new FormatException();
    }
}
