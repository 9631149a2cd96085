// The operators of LINQ that give one value or a collection.

using System.Collections.Generic;
using System.Internal;

namespace System.Linq
{
    public static partial class Enumerable
    {
        public static List<T> ToList<T>(this IEnumerable<T> source) => new List<T>(source);
        public static T[] ToArray<T>(this IEnumerable<T> source) => new List<T>(source).ToArray();
        public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null) => new HashSet<T>(source, comparer);

        public static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer = null) =>
            source.ToDictionary(keySelector, item => item, comparer);

        public static Dictionary<K, V> ToDictionary<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, IEqualityComparer<K> comparer = null)
        {
            var dictionary = new Dictionary<K, V>(comparer);
            foreach (T item in source) dictionary.Add(keySelector(item), elementSelector(item));
            return dictionary;
        }

        public static bool Any<T>(this IEnumerable<T> source) => TryFirst(source, null, out T first);
        public static bool Any<T>(this IEnumerable<T> source, Func<T, bool> predicate) => TryFirst(source, predicate, out T first);
        public static bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate) => !source.Any(item => !predicate(item));
        public static bool Contains<T>(this IEnumerable<T> source, T value) => source is ICollection<T> all ? all.Contains(value) : source.Any(item => Default.Equal(item, value));
        public static bool Contains<T>(this IEnumerable<T> source, T value, IEqualityComparer<T> comparer) => source.Any(item => comparer.Equals(item, value));
        public static int Count<T>(this IEnumerable<T> source) => source is ICollection<T> all ? all.Count : source.Count(_ => true);
        public static long LongCount<T>(this IEnumerable<T> source) => source.Count();
        public static T First<T>(this IEnumerable<T> source, Func<T, bool> predicate = null) => TryFirst(source, predicate, out T first) ? first : throw new InvalidOperationException();
        public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null) => TryFirst(source, predicate, out T first) ? first : default(T);
        public static T Last<T>(this IEnumerable<T> source, Func<T, bool> predicate = null) => source.Reverse().First(predicate);
        public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null) => source.Reverse().FirstOrDefault(predicate);
        public static T Single<T>(this IEnumerable<T> source, Func<T, bool> predicate = null) => AtMostOne(source, predicate).First();
        public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null) => AtMostOne(source, predicate).FirstOrDefault();
        public static T ElementAtOrDefault<T>(this IEnumerable<T> source, int index) => index < 0 ? default(T) : source.Skip(index).FirstOrDefault();

        public static T ElementAt<T>(this IEnumerable<T> source, int index)
        {
            if (source is IList<T> list) return list[index];
            return index >= 0 && TryFirst(source.Skip(index), null, out T item) ? item : throw new ArgumentOutOfRangeException();
        }

        static bool TryFirst<T>(IEnumerable<T> source, Func<T, bool> predicate, out T first)
        {
            foreach (T item in source)
            {
                first = item;
                if (predicate == null || predicate(item)) return true;
            }
            first = default(T);
            return false;
        }

        static List<T> AtMostOne<T>(IEnumerable<T> source, Func<T, bool> predicate)
        {
            List<T> found = (predicate == null ? source : source.Where(predicate)).Take(2).ToList();
            return found.Count > 1 ? throw new InvalidOperationException() : found;
        }

        public static int Count<T>(this IEnumerable<T> source, Func<T, bool> predicate)
        {
            int count = 0;
            foreach (T item in source)
                if (predicate(item)) count++;
            return count;
        }

        public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second)
        {
            List<T> a = first.ToList(), b = second.ToList();
            return a.Count == b.Count && a.Zip(b, (x, y) => Default.Equal(x, y)).All(equal => equal);
        }

        public static T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> func)
        {
            List<T> items = source.ToList();
            return items.Skip(1).Aggregate(items.First(), func);
        }

        public static R Aggregate<T, A, R>(this IEnumerable<T> source, A seed, Func<A, T, A> func, Func<A, R> resultSelector) => resultSelector(source.Aggregate(seed, func));

        public static A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> func)
        {
            foreach (T item in source) seed = func(seed, item);
            return seed;
        }

        // The generic forms agree with .NET's overloads for numbers, where NaN too comes before all else.
        public static T Min<T>(this IEnumerable<T> source) => Extreme(source, item => item, -1);
        public static T Max<T>(this IEnumerable<T> source) => Extreme(source, item => item, 1);
        public static R Min<T, R>(this IEnumerable<T> source, Func<T, R> selector) => Extreme(source, selector, -1);
        public static R Max<T, R>(this IEnumerable<T> source, Func<T, R> selector) => Extreme(source, selector, 1);

        static R Extreme<T, R>(IEnumerable<T> source, Func<T, R> selector, int direction)
        {
            R best = default(R);
            bool found = false;
            foreach (T item in source)
            {
                R value = selector(item);
                if (value == null) continue;
                if (!found || Math.Sign(Default.Compare(value, best)) == direction) best = value;
                found = true;
            }
            return found || best == null ? best : throw new InvalidOperationException();
        }

        public static int Sum<T>(this IEnumerable<T> source, Func<T, int> selector)
        {
            int sum = 0;
            foreach (T item in source) sum = checked(sum + selector(item));
            return sum;
        }

        public static long Sum<T>(this IEnumerable<T> source, Func<T, long> selector)
        {
            long sum = 0;
            foreach (T item in source) sum = checked(sum + selector(item));
            return sum;
        }

        public static double Sum<T>(this IEnumerable<T> source, Func<T, double> selector)
        {
            double sum = 0;
            foreach (T item in source) sum += selector(item);
            return sum;
        }

        // Floats are added up as doubles, and rounded once.
        public static float Sum<T>(this IEnumerable<T> source, Func<T, float> selector) => (float)source.Sum(item => (double)selector(item));
        public static int Sum(this IEnumerable<int> source) => source.Sum(x => x);
        public static long Sum(this IEnumerable<long> source) => source.Sum(x => x);
        public static float Sum(this IEnumerable<float> source) => (float)source.Sum(x => (double)x);
        public static double Sum(this IEnumerable<double> source) => source.Sum(x => x);
        public static int? Sum<T>(this IEnumerable<T> source, Func<T, int?> selector) => source.Sum(item => selector(item) ?? 0);
        public static long? Sum<T>(this IEnumerable<T> source, Func<T, long?> selector) => source.Sum(item => selector(item) ?? 0);
        public static float? Sum<T>(this IEnumerable<T> source, Func<T, float?> selector) => source.Sum(item => selector(item) ?? 0);
        public static double? Sum<T>(this IEnumerable<T> source, Func<T, double?> selector) => source.Sum(item => selector(item) ?? 0);
        public static int? Sum(this IEnumerable<int?> source) => source.Sum(x => x ?? 0);
        public static float? Sum(this IEnumerable<float?> source) => source.Sum(x => x ?? 0);

        public static double Average(this IEnumerable<int> source) => source.Select(x => (long)x).Average();
        public static float Average(this IEnumerable<float> source) => (float)source.Select(x => (double)x).Average();
        public static double Average<T>(this IEnumerable<T> source, Func<T, int> selector) => source.Select(selector).Average();
        public static double Average<T>(this IEnumerable<T> source, Func<T, long> selector) => source.Select(selector).Average();
        public static float Average<T>(this IEnumerable<T> source, Func<T, float> selector) => source.Select(selector).Average();
        public static double Average<T>(this IEnumerable<T> source, Func<T, double> selector) => source.Select(selector).Average();

        public static double Average(this IEnumerable<long> source)
        {
            List<long> all = source.ToList();
            return all.Count == 0 ? throw new InvalidOperationException() : (double)all.Sum() / all.Count;
        }

        public static double Average(this IEnumerable<double> source)
        {
            List<double> all = source.ToList();
            return all.Count == 0 ? throw new InvalidOperationException() : all.Sum() / all.Count;
        }
    }
}
