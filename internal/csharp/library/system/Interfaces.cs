// The interfaces of collections, and the comparers.

using System.Collections.Generic;
using System.Internal;

namespace System.Collections
{
    public interface IEnumerable { IEnumerator GetEnumerator(); }
    public interface IEnumerator { object Current { get; } bool MoveNext(); void Reset(); }
    public interface ICollection : IEnumerable { int Count { get; } }
    public interface IList : ICollection { object this[int index] { get; set; } }
    public interface IDictionary : ICollection { }
    public interface IComparer { int Compare(object x, object y); }
}

namespace System.Collections.Generic
{
    public interface IEnumerable<out T> : IEnumerable { new IEnumerator<T> GetEnumerator(); }
    public interface IEnumerator<out T> : IEnumerator, IDisposable { new T Current { get; } }
    public interface IReadOnlyCollection<out T> : IEnumerable<T> { int Count { get; } }
    public interface IReadOnlyList<out T> : IReadOnlyCollection<T> { T this[int index] { get; } }

    public interface ICollection<T> : IEnumerable<T>
    {
        int Count { get; }
        bool IsReadOnly { get; }
        void Add(T item);
        void Clear();
        bool Contains(T item);
        void CopyTo(T[] array, int arrayIndex);
        bool Remove(T item);
    }

    public interface IList<T> : ICollection<T>
    {
        T this[int index] { get; set; }
        int IndexOf(T item);
        void Insert(int index, T item);
        void RemoveAt(int index);
    }

    public interface ISet<T> : ICollection<T>
    {
        new bool Add(T item);
        void UnionWith(IEnumerable<T> other);
        void IntersectWith(IEnumerable<T> other);
        void ExceptWith(IEnumerable<T> other);
    }

    public interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; }
        IEnumerable<K> Keys { get; }
        IEnumerable<V> Values { get; }
        bool ContainsKey(K key);
        bool TryGetValue(K key, out V value);
    }

    public interface IDictionary<K, V> : ICollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; set; }
        ICollection<K> Keys { get; }
        ICollection<V> Values { get; }
        void Add(K key, V value);
        bool ContainsKey(K key);
        bool Remove(K key);
        bool TryGetValue(K key, out V value);
    }

    public struct KeyValuePair<K, V>
    {
        public KeyValuePair(K key, V value) { Key = key; Value = value; }
        public K Key { get; }
        public V Value { get; }
        public void Deconstruct(out K key, out V value) { key = Key; value = Value; }
        public override string ToString() => $"[{Key}, {Value}]";
    }

    public interface IComparer<in T> { int Compare(T x, T y); }
    public interface IEqualityComparer<in T> { bool Equals(T x, T y); int GetHashCode(T obj); }

    public abstract class Comparer<T> : IComparer<T>
    {
        public static Comparer<T> Default => Create(Internal.Default.Compare);
        public static Comparer<T> Create(Comparison<T> comparison) => new DelegateComparer<T>(comparison);
        public abstract int Compare(T x, T y);
    }

    public abstract class EqualityComparer<T> : IEqualityComparer<T>
    {
        public static EqualityComparer<T> Default => new DefaultEqualityComparer<T>();
        public abstract bool Equals(T x, T y);
        public abstract int GetHashCode(T obj);
    }
}

namespace System.Internal
{
    static class Default
    {
        public static bool Equal<T>(T x, T y)
        {
            if (x == null || y == null) return x == null && y == null;
            return x is IEquatable<T> equatable ? equatable.Equals(y) : x.Equals(y);
        }

        public static int Compare<T>(T x, T y)
        {
            if (x == null) return y == null ? 0 : -1;
            if (y == null) return 1;
            if (x is IComparable<T> typed) return typed.CompareTo(y);
            return x is IComparable untyped ? untyped.CompareTo(y) : NotComparable();
        }

        // .NET throws, and which exception depends on who is comparing.
        static extern int NotComparable();

        public static Comparison<T> Comparison<T>(IComparer<T> comparer)
        {
            if (comparer == null) return Compare;
            return comparer.Compare;
        }
    }

    class DelegateComparer<T> : Comparer<T>
    {
        readonly Comparison<T> comparison;

        public DelegateComparer(Comparison<T> comparison) { this.comparison = comparison; }
        public override int Compare(T x, T y) => comparison(x, y);
    }

    class DefaultEqualityComparer<T> : EqualityComparer<T>
    {
        public override bool Equals(T x, T y) => Internal.Default.Equal(x, y);
        public override int GetHashCode(T obj) => obj == null ? 0 : obj.GetHashCode();
    }

    /// What the read-only views of collections share.
    public abstract class View<T> : ICollection<T>, IReadOnlyCollection<T>, Collections.ICollection
    {
        public abstract int Count { get; }
        public abstract IEnumerator<T> GetEnumerator();
        public virtual bool Contains(T item) => new List<T>(this).Contains(item);
        public void CopyTo(T[] array, int arrayIndex) => new List<T>(this).CopyTo(array, arrayIndex);
        Collections.IEnumerator Collections.IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<T>.IsReadOnly => true;
        void ICollection<T>.Add(T item) => throw new NotSupportedException();
        void ICollection<T>.Clear() => throw new NotSupportedException();
        bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    }
}
