using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Internal;

namespace System
{
    /// Where .NET takes any Array, these take a T[].
    public abstract class Array : IList, ICloneable
    {
        public extern int Length { get; }
        public extern int Rank { get; }
        public extern int GetLength(int dimension);
        public extern object Clone();
        public long LongLength => Length;
        public int GetLowerBound(int dimension) => 0;
        public int GetUpperBound(int dimension) => GetLength(dimension) - 1;
        public extern object GetValue(int index);
        public extern void SetValue(object value, int index);
        public void CopyTo<T>(T[] array, int index) => Copy((T[])this, 0, array, index, Length);
        int ICollection.Count => Length;
        object IList.this[int index] { get => GetValue(index); set => SetValue(value, index); }

        public IEnumerator GetEnumerator()
        {
            for (int i = 0; i < Length; i++) yield return GetValue(i);
        }

        public static T[] Empty<T>() => new T[0];
        public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new ReadOnlyCollection<T>(array);
        public static void Clear<T>(T[] array, int index, int length) => Fill(array, default(T), index, length);
        public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, array.Length);
        public static void Copy<T>(T[] sourceArray, T[] destinationArray, int length) => Copy(sourceArray, 0, destinationArray, 0, length);
        public static void Reverse<T>(T[] array) => Reverse(array, 0, array.Length);
        public static int IndexOf<T>(T[] array, T value, int startIndex = 0) => FindIndex(array, startIndex, item => Default.Equal(item, value));
        public static int LastIndexOf<T>(T[] array, T value) => FindLastIndex(array, item => Default.Equal(item, value));
        public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);
        public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match) >= 0;
        public static bool TrueForAll<T>(T[] array, Predicate<T> match) => !Exists(array, item => !match(item));
        public static T Find<T>(T[] array, Predicate<T> match) => ItemOrDefault(array, FindIndex(array, 0, match));
        public static T FindLast<T>(T[] array, Predicate<T> match) => ItemOrDefault(array, FindLastIndex(array, match));
        public static T[] FindAll<T>(T[] array, Predicate<T> match) => new List<T>(array).FindAll(match).ToArray();
        public static R[] ConvertAll<T, R>(T[] array, Converter<T, R> converter) => new List<T>(array).ConvertAll(converter).ToArray();
        public static void Sort<T>(T[] array, IComparer<T> comparer = null) => Sort(array, 0, array.Length, comparer);
        public static void Sort<T>(T[] array, Comparison<T> comparison) => Sorting.Unstable(array, 0, array.Length, comparison);
        public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer = null) => Sorting.Search(array, array.Length, value, Default.Comparison(comparer));
        internal static T ItemOrDefault<T>(T[] array, int index) => index < 0 ? default(T) : array[index];

        internal static void CheckRange(int index, int count, int size)
        {
            if (index < 0 || count < 0) throw new ArgumentOutOfRangeException();
            if (count > size - index) throw new ArgumentException();
        }

        public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer = null)
        {
            CheckRange(index, length, array.Length);
            Sorting.Unstable(array, index, length, Default.Comparison(comparer));
        }

        public static void Fill<T>(T[] array, T value, int startIndex, int count)
        {
            CheckRange(startIndex, count, array.Length);
            for (int i = 0; i < count; i++) array[startIndex + i] = value;
        }

        public static void Copy<T>(T[] sourceArray, int sourceIndex, T[] destinationArray, int destinationIndex, int length)
        {
            CheckRange(sourceIndex, length, sourceArray.Length);
            CheckRange(destinationIndex, length, destinationArray.Length);
            if (destinationIndex <= sourceIndex)
                for (int i = 0; i < length; i++) destinationArray[destinationIndex + i] = sourceArray[sourceIndex + i];
            else
                for (int i = length - 1; i >= 0; i--) destinationArray[destinationIndex + i] = sourceArray[sourceIndex + i];
        }

        public static void Resize<T>(ref T[] array, int newSize)
        {
            if (newSize < 0) throw new ArgumentOutOfRangeException();
            if (array != null && array.Length == newSize) return;
            var resized = new T[newSize];
            if (array != null) Copy(array, resized, Math.Min(array.Length, newSize));
            array = resized;
        }

        public static void Reverse<T>(T[] array, int index, int length)
        {
            CheckRange(index, length, array.Length);
            for (int low = index, high = index + length - 1; low < high; low++, high--) Sorting.Swap(array, low, high);
        }

        public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match)
        {
            if (startIndex < 0 || startIndex > array.Length) throw new ArgumentOutOfRangeException();
            for (int i = startIndex; i < array.Length; i++)
                if (match(array[i])) return i;
            return -1;
        }

        public static int FindLastIndex<T>(T[] array, Predicate<T> match)
        {
            for (int i = array.Length - 1; i >= 0; i--)
                if (match(array[i])) return i;
            return -1;
        }

        public static void ForEach<T>(T[] array, Action<T> action)
        {
            foreach (T item in array) action(item);
        }
    }

    /// The generic interfaces of a T[], which is the `this` of these members.
    abstract class ArrayOf<T> : IList<T>, IReadOnlyList<T>
    {
        public int Count => ((T[])(object)this).Length;
        public bool IsReadOnly => true;
        public int IndexOf(T item) => Array.IndexOf((T[])(object)this, item);
        public bool Contains(T item) => Array.IndexOf((T[])(object)this, item) >= 0;
        public void CopyTo(T[] array, int arrayIndex) => ((T[])(object)this).CopyTo(array, arrayIndex);
        public void Add(T item) => throw new NotSupportedException();
        public void Insert(int index, T item) => throw new NotSupportedException();
        public bool Remove(T item) => throw new NotSupportedException();
        public void RemoveAt(int index) => throw new NotSupportedException();
        public void Clear() => throw new NotSupportedException();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public T this[int index]
        {
            get => index < 0 || index >= Count ? throw new ArgumentOutOfRangeException() : ((T[])(object)this)[index];
            set => ((T[])(object)this)[index] = value;
        }

        public IEnumerator<T> GetEnumerator()
        {
            foreach (T item in (T[])(object)this) yield return item;
        }
    }

    public struct Index
    {
        public Index(int value, bool fromEnd = false) { Value = value < 0 ? throw new ArgumentOutOfRangeException() : value; IsFromEnd = fromEnd; }
        public int Value { get; }
        public bool IsFromEnd { get; }
        public int GetOffset(int length) => IsFromEnd ? length - Value : Value;
        public static implicit operator Index(int value) => new Index(value);
    }

    public struct Range
    {
        public Range(Index start, Index end) { Start = start; End = end; }
        public Index Start { get; }
        public Index End { get; }
    }
}

namespace System.Runtime.CompilerServices
{
    public static class RuntimeHelpers
    {
        public static T[] GetSubArray<T>(T[] array, Range range)
        {
            int start = range.Start.GetOffset(array.Length), end = range.End.GetOffset(array.Length);
            if (start < 0 || end < start || end > array.Length) throw new ArgumentOutOfRangeException();
            var part = new T[end - start];
            Array.Copy(array, start, part, 0, part.Length);
            return part;
        }
    }
}
