// The roots of the type system, and the interfaces and delegates that everything uses.

namespace System
{
    public class Object
    {
        public extern Type GetType();
        public virtual extern bool Equals(object obj);
        public virtual extern int GetHashCode();
        public virtual extern string ToString();
        protected extern object MemberwiseClone();
        public static extern bool ReferenceEquals(object objA, object objB);
        public static bool Equals(object objA, object objB) => objA == null || objB == null ? objA == objB : objA == objB || objA.Equals(objB);
    }

    public abstract class ValueType
    {
        public override extern bool Equals(object obj);
        public override extern int GetHashCode();
    }

    public struct Void { }

    public struct Nullable<T> where T : struct
    {
        public extern Nullable(T value);
        public extern bool HasValue { get; }
        public extern T Value { get; }
        public extern T GetValueOrDefault();
        public extern T GetValueOrDefault(T defaultValue);
        public override extern bool Equals(object other);
        public override extern int GetHashCode();
        public override extern string ToString();
    }

    public abstract class Enum : ValueType, IComparable, IFormattable
    {
        public extern bool HasFlag(Enum flag);
        public extern int CompareTo(object target);
        public extern string ToString(string format);
        public extern string ToString(string format, IFormatProvider provider);
        public static extern Array GetValues(Type enumType);
        public static extern string[] GetNames(Type enumType);
        public static extern string GetName(Type enumType, object value);
        public static extern bool IsDefined(Type enumType, object value);
        public static extern object ToObject(Type enumType, object value);
        public static object Parse(Type enumType, string value, bool ignoreCase = false) => Find(enumType, value, ignoreCase) ?? throw new ArgumentException();
        public static T Parse<T>(string value, bool ignoreCase = false) where T : struct => (T)Parse(typeof(T), value, ignoreCase);
        public static bool TryParse<T>(string value, out T result) where T : struct => TryParse(value, false, out result);
        public static bool TryParse(Type enumType, string value, out object result) => (result = Find(enumType, value, false)) != null;

        public static bool TryParse<T>(string value, bool ignoreCase, out T result) where T : struct
        {
            object found = Find(typeof(T), value, ignoreCase);
            result = found == null ? default(T) : (T)found;
            return found != null;
        }

        static extern object Find(Type enumType, string text, bool ignoreCase);
    }

    public abstract class Type
    {
        public extern string Name { get; }
        public extern string FullName { get; }
        public extern Type BaseType { get; }
        public extern bool IsEnum { get; }
        public extern bool IsValueType { get; }
        public extern bool IsAssignableFrom(Type c);
        public bool IsSubclassOf(Type c) => c != this && !c.IsInterface && c.IsAssignableFrom(this);
        public bool IsInstanceOfType(object o) => o != null && IsAssignableFrom(o.GetType());
        public extern bool IsInterface { get; }
        public override string ToString() => FullName;
        public static extern Type GetType(string typeName);
        public static extern Type GetTypeFromHandle(RuntimeTypeHandle handle);
    }

    public struct RuntimeTypeHandle { }
    public static class Activator { public static T CreateInstance<T>() where T : new() => new T(); }

    public abstract class Delegate { }
    public abstract class MulticastDelegate : Delegate { }
    public abstract class Attribute { }
    public class FlagsAttribute : Attribute { }
    public class SerializableAttribute : Attribute { }
    public class EventArgs { public static readonly EventArgs Empty = new EventArgs(); }

    public interface IDisposable { void Dispose(); }
    public interface ICloneable { object Clone(); }
    public interface IComparable { int CompareTo(object obj); }
    public interface IComparable<in T> { int CompareTo(T other); }
    public interface IEquatable<T> { bool Equals(T other); }
    public interface IFormatProvider { }
    public interface IFormattable { string ToString(string format, IFormatProvider formatProvider); }

    public delegate bool Predicate<in T>(T obj);
    public delegate int Comparison<in T>(T x, T y);
    public delegate R Converter<in T, out R>(T input);
    public delegate void EventHandler(object sender, EventArgs e);
    public delegate void EventHandler<T>(object sender, T e);
    public delegate void Action();
    public delegate R Func<out R>();
    public delegate void Action<in T>(T obj);
    public delegate R Func<in T, out R>(T arg);
    public delegate void Action<in A, in B>(A arg1, B arg2);
    public delegate R Func<in A, in B, out R>(A arg1, B arg2);
    public delegate void Action<in A, in B, in C>(A arg1, B arg2, C arg3);
    public delegate R Func<in A, in B, in C, out R>(A arg1, B arg2, C arg3);
    public delegate void Action<in A, in B, in C, in D>(A arg1, B arg2, C arg3, D arg4);
    public delegate R Func<in A, in B, in C, in D, out R>(A arg1, B arg2, C arg3, D arg4);
    public delegate void Action<in A, in B, in C, in D, in E>(A arg1, B arg2, C arg3, D arg4, E arg5);
    public delegate R Func<in A, in B, in C, in D, in E, out R>(A arg1, B arg2, C arg3, D arg4, E arg5);
    public delegate void Action<in A, in B, in C, in D, in E, in F>(A arg1, B arg2, C arg3, D arg4, E arg5, F arg6);
    public delegate R Func<in A, in B, in C, in D, in E, in F, out R>(A arg1, B arg2, C arg3, D arg4, E arg5, F arg6);
    public delegate void Action<in A, in B, in C, in D, in E, in F, in G>(A arg1, B arg2, C arg3, D arg4, E arg5, F arg6, G arg7);
    public delegate R Func<in A, in B, in C, in D, in E, in F, in G, out R>(A arg1, B arg2, C arg3, D arg4, E arg5, F arg6, G arg7);
    public delegate void Action<in A, in B, in C, in D, in E, in F, in G, in H>(A arg1, B arg2, C arg3, D arg4, E arg5, F arg6, G arg7, H arg8);
    public delegate R Func<in A, in B, in C, in D, in E, in F, in G, in H, out R>(A arg1, B arg2, C arg3, D arg4, E arg5, F arg6, G arg7, H arg8);

    public class Lazy<T>
    {
        Func<T> make;
        T value;

        public Lazy(Func<T> valueFactory) { make = valueFactory; }
        public bool IsValueCreated => make == null;

        public T Value
        {
            get
            {
                if (make != null) value = make();
                make = null;
                return value;
            }
        }
    }
}

namespace System.Internal
{
    /// The member, or every member of the class, changes no data: not even the arrays and lists passed to it.
    class InertAttribute : Attribute { }

    /// Hash codes asked for during the method only place keys in a table, so they need not be those of .NET.
    class HashingAttribute : Attribute { }
}
