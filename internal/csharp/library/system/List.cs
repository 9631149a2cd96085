using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Internal;

namespace System.Collections.Generic
{
    public class List<T> : IList<T>, IReadOnlyList<T>, IList
    {
        // The interpreter fills in these fields for a stored list, so there must be no others.
        T[] items;
        int size;
        int version;

        public List() { items = new T[0]; }
        public List(int capacity) { items = new T[capacity < 0 ? throw new ArgumentOutOfRangeException() : capacity]; }
        public List(IEnumerable<T> collection) : this() { AddRange(collection); }
        public int Count => size;
        public extern int Capacity { get; set; }
        public void TrimExcess() { }

        public T this[int index]
        {
            get => index < 0 || index >= size ? throw new ArgumentOutOfRangeException() : items[index];
            set
            {
                if (index < 0 || index >= size) throw new ArgumentOutOfRangeException();
                items[index] = value;
                version++;
            }
        }

        public void Add(T item)
        {
            if (size == items.Length) Array.Resize(ref items, size * 2 + 4);
            items[size++] = item;
            version++;
        }

        public void AddRange(IEnumerable<T> collection)
        {
            if (collection == null) throw new ArgumentNullException();
            if (collection is List<T> list)
                for (int i = 0, count = list.size; i < count; i++) Add(list.items[i]);
            else if (collection is T[] array)
                foreach (T item in array) Add(item);
            else
                foreach (T item in collection) Add(item);
        }

        public void Insert(int index, T item) => InsertRange(index, new[] { item });

        public void InsertRange(int index, IEnumerable<T> collection)
        {
            if (index < 0 || index > size) throw new ArgumentOutOfRangeException();
            var rest = new List<T>(collection);
            rest.AddRange(GetRange(index, size - index));
            size = index;
            AddRange(rest);
        }

        public void Clear() => RemoveRange(0, size);
        public void RemoveAt(int index) => RemoveRange(index < size ? index : -1, 1);

        public void RemoveRange(int index, int count)
        {
            Array.CheckRange(index, count, size);
            size -= count;
            for (int i = index; i < size; i++) items[i] = items[i + count];
            version++;
        }

        public bool Remove(T item)
        {
            int index = IndexOf(item);
            if (index >= 0) RemoveAt(index);
            return index >= 0;
        }

        public int RemoveAll(Predicate<T> match)
        {
            List<T> kept = FindAll(item => !match(item));
            int removed = size - kept.size;
            if (removed > 0) version++;
            items = kept.items;
            size = kept.size;
            return removed;
        }

        public bool Contains(T item) => IndexOf(item) >= 0;
        public int IndexOf(T item, int index) => FindIndex(index, other => Default.Equal(other, item));
        public int LastIndexOf(T item) => Array.LastIndexOf(ToArray(), item);
        public bool Exists(Predicate<T> match) => FindIndex(0, match) >= 0;
        public bool TrueForAll(Predicate<T> match) => !Exists(item => !match(item));
        public T Find(Predicate<T> match) => Array.ItemOrDefault(items, FindIndex(0, match));
        public T FindLast(Predicate<T> match) => Array.FindLast(ToArray(), match);
        public int FindIndex(Predicate<T> match) => FindIndex(0, match);
        public int FindLastIndex(Predicate<T> match) => Array.FindLastIndex(ToArray(), match);
        public int BinarySearch(T item, IComparer<T> comparer = null) => Sorting.Search(items, size, item, Default.Comparison(comparer));

        public int IndexOf(T item)
        {
            for (int i = 0; i < size; i++)
                if (Default.Equal(items[i], item)) return i;
            return -1;
        }

        public int FindIndex(int startIndex, Predicate<T> match)
        {
            if (startIndex < 0 || startIndex > size) throw new ArgumentOutOfRangeException();
            for (int i = startIndex, end = size; i < end; i++)
                if (match(items[i])) return i;
            return -1;
        }

        public List<T> FindAll(Predicate<T> match)
        {
            var found = new List<T>();
            for (int i = 0; i < size; i++)
                if (match(items[i])) found.Add(items[i]);
            return found;
        }

        public List<R> ConvertAll<R>(Converter<T, R> converter)
        {
            var converted = new List<R>(size);
            for (int i = 0; i < size; i++) converted.Add(converter(items[i]));
            return converted;
        }

        public void ForEach(Action<T> action)
        {
            foreach (T item in this) action(item);
        }

        public List<T> GetRange(int index, int count)
        {
            Array.CheckRange(index, count, size);
            var part = new List<T>(count) { size = count };
            Array.Copy(items, index, part.items, 0, count);
            return part;
        }

        public T[] ToArray() => GetRange(0, size).items;
        public void CopyTo(T[] array) => CopyTo(array, 0);
        public void CopyTo(T[] array, int arrayIndex) => Array.Copy(items, 0, array, arrayIndex, size);
        public ReadOnlyCollection<T> AsReadOnly() => new ReadOnlyCollection<T>(this);
        public void Reverse() => Reverse(0, size);
        public void Sort(IComparer<T> comparer = null) => Sort(0, size, comparer);
        public void Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));

        public void Reverse(int index, int count)
        {
            Array.CheckRange(index, count, size);
            Array.Reverse(items, index, count);
            version++;
        }

        public void Sort(int index, int count, IComparer<T> comparer)
        {
            Array.CheckRange(index, count, size);
            Array.Sort(items, index, count, comparer);
            version++;
        }

        public Enumerator GetEnumerator() => new Enumerator(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);
        IEnumerator IEnumerable.GetEnumerator() => new Enumerator(this);
        bool ICollection<T>.IsReadOnly => false;
        object IList.this[int index] { get => this[index]; set => this[index] = (T)value; }

        public struct Enumerator : IEnumerator<T>
        {
            readonly List<T> list;
            readonly int version;
            int next;
            T current;

            internal Enumerator(List<T> list) { this.list = list; version = list.version; next = 0; current = default(T); }
            public T Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => this = new Enumerator(list);

            public bool MoveNext()
            {
                if (version != list.version) throw new InvalidOperationException();
                if (next < list.size)
                {
                    current = list.items[next++];
                    return true;
                }
                current = default(T);
                return false;
            }
        }
    }
}

namespace System.Collections.ObjectModel
{
    public class ReadOnlyCollection<T> : View<T>, IList<T>, IReadOnlyList<T>
    {
        readonly IList<T> list;

        public ReadOnlyCollection(IList<T> list) { this.list = list; }
        public override int Count => list.Count;
        public T this[int index] => list[index];
        public int IndexOf(T value) => list.IndexOf(value);
        public override IEnumerator<T> GetEnumerator() => list.GetEnumerator();
        T IList<T>.this[int index] { get => list[index]; set => throw new NotSupportedException(); }
        void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
        void IList<T>.RemoveAt(int index) => throw new NotSupportedException();
    }
}
