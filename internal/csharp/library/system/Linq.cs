// The operators of LINQ that give sequences.

using System.Collections;
using System.Collections.Generic;

namespace System.Linq
{
    public static partial class Enumerable
    {
        public static IEnumerable<T> Empty<T>() => new T[0];
        public static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source) => source;
        public static IEnumerable<T> Repeat<T>(T element, int count) => Range(0, count).Select(_ => element);
        public static IEnumerable<int> Range(int start, int count) => count < 0 || start + (count - 1L) > int.MaxValue ? throw new ArgumentOutOfRangeException() : CountUp(start, count);
        public static IEnumerable<T> Append<T>(this IEnumerable<T> source, T element) => source.Concat(new[] { element });
        public static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T element) => new[] { element }.Concat(source);
        public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count) => source.Where((_, index) => index >= count);
        public static IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, int count) => source.Reverse().Skip(count).Reverse();
        public static IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, int count) => source.Reverse().Take(count).Reverse();
        public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) => source.SkipWhile((item, _) => predicate(item));
        public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) => source.TakeWhile((item, _) => predicate(item));
        public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, IEnumerable<R>> selector) => source.SelectMany(selector, (_, inner) => inner);
        public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, int, IEnumerable<R>> selector) => source.Select(selector).SelectMany(inner => inner);
        public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null) => source.Except(new T[0], comparer);
        public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer = null) => first.Concat(second).Distinct(comparer);

        static IEnumerable<int> CountUp(int start, int count)
        {
            for (int i = 0; i < count; i++) yield return start + i;
        }

        public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> predicate)
        {
            foreach (T item in source)
                if (predicate(item)) yield return item;
        }

        public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> predicate)
        {
            int index = 0;
            foreach (T item in source)
                if (predicate(item, index++)) yield return item;
        }

        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, R> selector)
        {
            foreach (T item in source) yield return selector(item);
        }

        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> selector)
        {
            int index = 0;
            foreach (T item in source) yield return selector(item, index++);
        }

        public static IEnumerable<R> SelectMany<T, C, R>(this IEnumerable<T> source, Func<T, IEnumerable<C>> collectionSelector, Func<T, C, R> resultSelector)
        {
            foreach (T item in source)
                foreach (C inner in collectionSelector(item)) yield return resultSelector(item, inner);
        }

        public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count)
        {
            if (count <= 0) yield break;
            foreach (T item in source)
            {
                yield return item;
                if (--count == 0) break;
            }
        }

        public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate)
        {
            int index = 0;
            foreach (T item in source)
            {
                if (!predicate(item, index++)) break;
                yield return item;
            }
        }

        public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate)
        {
            bool skipping = true;
            foreach (T item in source.Where((candidate, index) => !(skipping = skipping && predicate(candidate, index)))) yield return item;
        }

        public static IEnumerable<T> Concat<T>(this IEnumerable<T> first, IEnumerable<T> second)
        {
            foreach (T item in first) yield return item;
            foreach (T item in second) yield return item;
        }

        public static IEnumerable<T> Reverse<T>(this IEnumerable<T> source)
        {
            List<T> items = source.ToList();
            for (int i = items.Count - 1; i >= 0; i--) yield return items[i];
        }

        public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, T defaultValue = default)
        {
            bool empty = true;
            foreach (T item in source)
            {
                empty = false;
                yield return item;
            }
            if (empty) yield return defaultValue;
        }

        public static IEnumerable<T> Cast<T>(this IEnumerable source)
        {
            foreach (object item in source) yield return (T)item;
        }

        public static IEnumerable<T> OfType<T>(this IEnumerable source)
        {
            foreach (object item in source)
                if (item is T typed) yield return typed;
        }

        public static IEnumerable<R> Zip<A, B, R>(this IEnumerable<A> first, IEnumerable<B> second, Func<A, B, R> resultSelector)
        {
            using (IEnumerator<A> a = first.GetEnumerator())
            using (IEnumerator<B> b = second.GetEnumerator())
                while (a.MoveNext() && b.MoveNext()) yield return resultSelector(a.Current, b.Current);
        }

        public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer = null)
        {
            var seen = new HashSet<T>(second, comparer);
            foreach (T item in first)
                if (seen.Add(item)) yield return item;
        }

        public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer = null)
        {
            var wanted = new HashSet<T>(second, comparer);
            foreach (T item in first)
                if (wanted.Remove(item)) yield return item;
        }
    }
}
