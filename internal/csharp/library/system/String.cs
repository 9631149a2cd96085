// Searches are ordinal. An order that depends on the player's culture is unknown.

using System.Collections;
using System.Collections.Generic;

namespace System
{
    public enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase }

    [Flags]
    public enum StringSplitOptions { None, RemoveEmptyEntries }

    public sealed class String : IEnumerable<char>, IComparable, IComparable<string>, IEquatable<string>
    {
        public const string Empty = "";

        public extern String(char c, int count);
        public extern String(char[] value);
        public extern int Length { get; }
        public extern char this[int index] { get; }
        public static bool IsNullOrEmpty(string value) => (object)value == null || value == "";
        public static bool IsNullOrWhiteSpace(string value) => (object)value == null || value.Trim() == "";

        public static extern bool operator ==(string a, string b);
        public static bool operator !=(string a, string b) => !(a == b);
        public bool Equals(string value) => this == value;
        public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);
        public static bool Equals(string a, string b) => a == b;
        public static bool Equals(string a, string b, StringComparison comparisonType) => Fold(a, comparisonType) == Fold(b, comparisonType);

        public static extern int CompareOrdinal(string strA, string strB);
        public static extern int Compare(string strA, string strB);
        public static int Compare(string strA, string strB, bool ignoreCase) => ignoreCase ? Compare(strA?.ToUpper(), strB?.ToUpper()) : Compare(strA, strB);
        public int CompareTo(string strB) => Compare(this, strB);
        public int CompareTo(object value) => Compare(this, (string)value);

        public static int Compare(string strA, string strB, StringComparison comparisonType)
        {
            strA = Fold(strA, comparisonType);
            strB = Fold(strB, comparisonType);
            return comparisonType >= StringComparison.Ordinal ? CompareOrdinal(strA, strB) : Compare(strA, strB);
        }

        internal static string Fold(string text, StringComparison how) => (int)how % 2 == 1 ? text?.ToUpperInvariant() : text;

        public extern int IndexOf(string value, int startIndex);
        public int IndexOf(string value) => IndexOf(value, 0);
        public int IndexOf(char value, int startIndex = 0) => IndexOf($"{value}", startIndex);
        public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, comparisonType);
        public int IndexOf(string value, int startIndex, StringComparison comparisonType) => Fold(this, comparisonType).IndexOf(Fold(value, comparisonType), startIndex);
        public int IndexOfAny(char[] anyOf) => Array.FindIndex(ToCharArray(), c => Array.IndexOf(anyOf, c) >= 0);
        public extern int LastIndexOf(string value);
        public int LastIndexOf(char value) => LastIndexOf($"{value}");
        public int LastIndexOf(string value, StringComparison comparisonType) => Fold(this, comparisonType).LastIndexOf(Fold(value, comparisonType));
        public bool Contains(char value) => IndexOf(value) >= 0;
        public bool Contains(string value, StringComparison comparisonType = StringComparison.Ordinal) => IndexOf(value, comparisonType) >= 0;
        public bool StartsWith(char value) => Length > 0 && this[0] == value;
        public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;
        public bool StartsWith(string value, StringComparison comparisonType = StringComparison.Ordinal) => IndexOf(value, comparisonType) == 0;

        public bool EndsWith(string value, StringComparison comparisonType = StringComparison.Ordinal) =>
            value.Length <= Length && Equals(Substring(Length - value.Length), value, comparisonType);

        public extern string Substring(int startIndex, int length);
        public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);
        public string Remove(int startIndex) => Substring(0, startIndex);
        public string Remove(int startIndex, int count) => count < 0 ? throw new ArgumentOutOfRangeException() : Substring(0, startIndex) + Substring(startIndex + count);
        public string Insert(int startIndex, string value) => Substring(0, startIndex) + value + Substring(startIndex);
        public extern string Replace(string oldValue, string newValue);
        public string Replace(char oldChar, char newChar) => Replace($"{oldChar}", $"{newChar}");
        public string PadLeft(int totalWidth, char paddingChar = ' ') => Padding(totalWidth, paddingChar) + this;
        public string PadRight(int totalWidth, char paddingChar = ' ') => this + Padding(totalWidth, paddingChar);
        string Padding(int width, char c) => new string(c, width < 0 ? width : Math.Max(width - Length, 0));
        public extern string Trim(params char[] trimChars);
        public extern string TrimStart(params char[] trimChars);
        public extern string TrimEnd(params char[] trimChars);
        public extern string ToUpperInvariant();
        public extern string ToLowerInvariant();
        public string ToUpper() => ToUpperInvariant();
        public string ToLower() => ToLowerInvariant();
        public extern char[] ToCharArray();

        public string[] Split(params char[] separator) => Split(separator, int.MaxValue);
        public string[] Split(char separator, StringSplitOptions options) => Split(new[] { separator }, options);
        public string[] Split(char separator, int count, StringSplitOptions options = 0) => Split(new[] { separator }, count, options);
        public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
        public string[] Split(char[] separator, int count, StringSplitOptions options = 0) => Split(Array.ConvertAll(separator ?? new char[0], c => $"{c}"), count, options);
        public string[] Split(string separator, StringSplitOptions options = 0) => Split(new[] { separator }, options);
        public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
        public extern string[] Split(string[] separator, int count, StringSplitOptions options);

        public static extern string Format(string format, params object[] args);
        public static extern string Format(IFormatProvider provider, string format, params object[] args);
        public static string Format(string format, object arg0) => Format(format, new[] { arg0 });
        public static string Concat(params object[] args) => Join("", args);
        public static string Concat(params string[] values) => Join("", values);
        public static string Concat<T>(IEnumerable<T> values) => Join("", values);
        public static string Concat(string str0, string str1) => $"{str0}{str1}";
        public static string Concat(string str0, string str1, string str2) => $"{str0}{str1}{str2}";
        public static string Join(char separator, params object[] values) => Join($"{separator}", values);
        public static string Join<T>(char separator, IEnumerable<T> values) => Join($"{separator}", values);
        public static string Join(string separator, params object[] values) => Join<object>(separator, values);
        public static string Join(string separator, params string[] value) => Join<string>(separator, value);

        public static string Join<T>(string separator, IEnumerable<T> values)
        {
            string joined = "", gap = "";
            foreach (T value in values)
            {
                joined = $"{joined}{gap}{value}";
                gap = separator;
            }
            return joined;
        }

        public IEnumerator<char> GetEnumerator()
        {
            foreach (char c in ToCharArray()) yield return c;
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public class StringComparer : IComparer<string>, IEqualityComparer<string>
    {
        readonly StringComparison how;

        StringComparer(StringComparison how) { this.how = how; }
        public static StringComparer Ordinal => new StringComparer(StringComparison.Ordinal);
        public static StringComparer OrdinalIgnoreCase => new StringComparer(StringComparison.OrdinalIgnoreCase);
        public static StringComparer InvariantCulture => new StringComparer(StringComparison.InvariantCulture);
        public static StringComparer InvariantCultureIgnoreCase => new StringComparer(StringComparison.InvariantCultureIgnoreCase);
        public int Compare(string x, string y) => string.Compare(x, y, how);
        public bool Equals(string x, string y) => string.Equals(x, y, how);
        public int GetHashCode(string obj) => string.Fold(obj, how).GetHashCode();
    }
}

namespace System.Text
{
    public sealed class StringBuilder
    {
        string text;

        public StringBuilder(int capacity = 0) { text = ""; }
        public StringBuilder(string value, int capacity = 0) { text = value ?? ""; }
        public int Length { get => text.Length; set => text = text.PadRight(value, '\0').Substring(0, value); }
        public char this[int index] { get => text[index]; set => text = text.Remove(index, 1).Insert(index, $"{value}"); }
        public StringBuilder Append(object value) => Set($"{text}{value}");
        public StringBuilder Append(char[] value) => Append(new string(value));
        public StringBuilder Append(char value, int repeatCount) => Append(new string(value, repeatCount));
        public StringBuilder Append(string value, int startIndex, int count) => Append(value.Substring(startIndex, count));
        public StringBuilder AppendLine(string value = null) => Append(value + Environment.NewLine);
        public StringBuilder AppendFormat(string format, params object[] args) => Append(string.Format(format, args));
        public StringBuilder Insert(int index, object value) => Set(text.Insert(index, $"{value}"));
        public StringBuilder Insert(int index, char[] value) => Insert(index, new string(value));
        public StringBuilder Remove(int startIndex, int length) => Set(text.Remove(startIndex, length));
        public StringBuilder Replace(string oldValue, string newValue) => Set(text.Replace(oldValue, newValue));
        public StringBuilder Replace(char oldChar, char newChar) => Set(text.Replace(oldChar, newChar));
        public StringBuilder Clear() => Set("");
        public override string ToString() => text;
        public string ToString(int startIndex, int length) => text.Substring(startIndex, length);

        StringBuilder Set(string value)
        {
            text = value;
            return this;
        }
    }
}
