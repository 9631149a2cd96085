// The operators of LINQ that order, group and join.

using System.Collections;
using System.Collections.Generic;
using System.Internal;
using System.Linq;

namespace System.Linq
{
    public interface IGrouping<out K, out T> : IEnumerable<T> { K Key { get; } }
    public interface ILookup<K, T> : IEnumerable<IGrouping<K, T>> { int Count { get; } IEnumerable<T> this[K key] { get; } bool Contains(K key); }
    public interface IOrderedEnumerable<T> : IEnumerable<T> { IOrderedEnumerable<T> CreateOrderedEnumerable<K>(Func<T, K> keySelector, IComparer<K> comparer, bool descending); }

    public static partial class Enumerable
    {
        public static IOrderedEnumerable<T> OrderBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer = null) =>
            new Ordered<T>(source, null).CreateOrderedEnumerable(keySelector, comparer, false);

        public static IOrderedEnumerable<T> OrderByDescending<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer = null) =>
            new Ordered<T>(source, null).CreateOrderedEnumerable(keySelector, comparer, true);

        public static IOrderedEnumerable<T> ThenBy<T, K>(this IOrderedEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer = null) =>
            source.CreateOrderedEnumerable(keySelector, comparer, false);

        public static IOrderedEnumerable<T> ThenByDescending<T, K>(this IOrderedEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer = null) =>
            source.CreateOrderedEnumerable(keySelector, comparer, true);

        public static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer = null) =>
            source.ToLookup(keySelector, item => item, comparer);

        public static ILookup<K, E> ToLookup<T, K, E>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, E> elementSelector, IEqualityComparer<K> comparer = null)
        {
            var groups = new Groups<K, E>(comparer);
            foreach (T item in source) groups.Add(keySelector(item), elementSelector(item));
            return groups;
        }

        public static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer = null) =>
            source.GroupBy(keySelector, item => item, comparer);

        public static IEnumerable<R> GroupBy<T, K, R>(this IEnumerable<T> source, Func<T, K> keySelector, Func<K, IEnumerable<T>, R> resultSelector) =>
            source.GroupBy(keySelector).Select(items => resultSelector(items.Key, items));

        public static IEnumerable<R> GroupBy<T, K, E, R>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, E> elementSelector, Func<K, IEnumerable<E>, R> resultSelector) =>
            source.GroupBy(keySelector, elementSelector).Select(items => resultSelector(items.Key, items));

        public static IEnumerable<IGrouping<K, E>> GroupBy<T, K, E>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, E> elementSelector, IEqualityComparer<K> comparer = null)
        {
            foreach (IGrouping<K, E> items in source.ToLookup(keySelector, elementSelector, comparer)) yield return items;
        }

        public static IEnumerable<R> Join<A, B, K, R>(this IEnumerable<A> outer, IEnumerable<B> inner, Func<A, K> outerKeySelector, Func<B, K> innerKeySelector, Func<A, B, R> resultSelector) =>
            outer.GroupJoin(inner, outerKeySelector, innerKeySelector, (a, matches) => matches.Select(b => resultSelector(a, b))).SelectMany(results => results);

        public static IEnumerable<R> GroupJoin<A, B, K, R>(this IEnumerable<A> outer, IEnumerable<B> inner, Func<A, K> outerKeySelector, Func<B, K> innerKeySelector, Func<A, IEnumerable<B>, R> resultSelector)
        {
            ILookup<K, B> groups = null;
            foreach (A item in outer)
            {
                groups ??= inner.ToLookup(innerKeySelector);
                K key = outerKeySelector(item);
                yield return resultSelector(item, key == null ? Empty<B>() : groups[key]);
            }
        }
    }
}

namespace System.Internal
{
    class Ordered<T> : IOrderedEnumerable<T>
    {
        readonly IEnumerable<T> source;
        readonly Func<T[], Comparison<int>> prepare; // works out the keys of all items once, and compares positions by them

        public Ordered(IEnumerable<T> source, Func<T[], Comparison<int>> prepare) { this.source = source; this.prepare = prepare; }

        public IOrderedEnumerable<T> CreateOrderedEnumerable<K>(Func<T, K> keySelector, IComparer<K> comparer, bool descending)
        {
            return new Ordered<T>(source, items =>
            {
                Comparison<int> earlier = prepare?.Invoke(items);
                Comparison<K> compare = Default.Comparison(comparer);
                K[] keys = items.Select(keySelector).ToArray();
                return (i, j) =>
                {
                    int order = earlier == null ? 0 : earlier(i, j);
                    return order != 0 ? order : descending ? compare(keys[j], keys[i]) : compare(keys[i], keys[j]);
                };
            });
        }

        public IEnumerator<T> GetEnumerator()
        {
            T[] items = source.ToArray();
            int[] positions = Enumerable.Range(0, items.Length).ToArray();
            Sorting.Stable(positions, 0, positions.Length, prepare(items));
            foreach (int position in positions) yield return items[position];
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    class Group<K, T> : List<T>, IGrouping<K, T>
    {
        public Group(K key) { Key = key; }
        public K Key { get; }
    }

    class Groups<K, T> : ILookup<K, T>
    {
        readonly KeyTable<K> keys;
        readonly List<Group<K, T>> groups = new List<Group<K, T>>();

        public Groups(IEqualityComparer<K> comparer) { keys = new KeyTable<K>(comparer); }
        public int Count => groups.Count;
        public bool Contains(K key) => keys.Find(key) >= 0;
        public IEnumerable<T> this[K key] => Contains(key) ? groups[keys.Find(key)] : Enumerable.Empty<T>();

        public void Add(K key, T item)
        {
            if (keys.Add(key, out int slot)) groups.Add(new Group<K, T>(key));
            groups[slot].Add(item);
        }

        public IEnumerator<IGrouping<K, T>> GetEnumerator()
        {
            foreach (Group<K, T> items in groups) yield return items;
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
