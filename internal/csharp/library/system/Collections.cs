using System.Internal;
using System.Linq;

namespace System.Collections.Generic
{
    public class HashSet<T> : ISet<T>, IReadOnlyCollection<T>
    {
        readonly KeyTable<T> items;

        public HashSet(IEqualityComparer<T> comparer = null) { items = new KeyTable<T>(comparer); }
        public HashSet(int capacity, IEqualityComparer<T> comparer = null) : this(comparer) { }
        public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer = null) : this(comparer) { UnionWith(collection); }
        public int Count => items.Count;
        public bool Add(T item) => items.Add(item, out int slot);
        public bool Contains(T item) => items.Find(item) >= 0;
        public bool Remove(T item) => items.Free(items.Find(item));
        public void Clear() => items.Clear();
        public int RemoveWhere(Predicate<T> match) => this.Count(item => match(item) && Remove(item));
        public bool Overlaps(IEnumerable<T> other) => other.Any(Contains);
        public bool IsSupersetOf(IEnumerable<T> other) => other.All(Contains);
        public bool IsSubsetOf(IEnumerable<T> other) => SetOf(other).IsSupersetOf(this);
        public bool SetEquals(IEnumerable<T> other) => SetOf(other) is var set && set.Count == Count && IsSupersetOf(set);
        public void CopyTo(T[] array) => CopyTo(array, 0);
        public void CopyTo(T[] array, int arrayIndex) => new List<T>(this).CopyTo(array, arrayIndex);
        HashSet<T> SetOf(IEnumerable<T> other) => new HashSet<T>(other, items.Comparer);

        public void UnionWith(IEnumerable<T> other)
        {
            foreach (T item in other) Add(item);
        }

        public void ExceptWith(IEnumerable<T> other)
        {
            if (other == this) Clear();
            foreach (T item in other) Remove(item);
        }

        public void IntersectWith(IEnumerable<T> other)
        {
            if (Count > 0 && other is ICollection<T> collection && collection.Count == 0) Clear();
            HashSet<T> kept = SetOf(other);
            RemoveWhere(item => !kept.Contains(item));
        }

        public IEnumerator<T> GetEnumerator() => items.Enumerate(slot => items[slot]);
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<T>.IsReadOnly => false;
        void ICollection<T>.Add(T item) => Add(item);
    }

    public class Stack<T> : IReadOnlyCollection<T>, ICollection
    {
        readonly List<T> items = new List<T>();

        public Stack(int capacity = 0) { }
        public Stack(IEnumerable<T> collection) { items.AddRange(collection); }
        public int Count => items.Count;
        public void Push(T item) => items.Add(item);
        public T Peek() => TryPeek(out T item) ? item : throw new InvalidOperationException();
        public T Pop() => TryPop(out T item) ? item : throw new InvalidOperationException();
        public bool Contains(T item) => items.Contains(item);
        public void Clear() => items.Clear();
        public T[] ToArray() => new List<T>(this).ToArray();

        public bool TryPeek(out T result)
        {
            result = Count > 0 ? items[Count - 1] : default(T);
            return Count > 0;
        }

        public bool TryPop(out T result)
        {
            if (!TryPeek(out result)) return false;
            items.RemoveAt(Count - 1);
            return true;
        }

        public IEnumerator<T> GetEnumerator()
        {
            int index = Count;
            foreach (T _ in items) yield return items[--index]; // going over the list notices changes to it
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public class Queue<T> : IReadOnlyCollection<T>, ICollection
    {
        readonly List<T> items = new List<T>();
        int head; // the items before it have left

        public Queue(int capacity = 0) { }
        public Queue(IEnumerable<T> collection) { items.AddRange(collection); }
        public int Count => items.Count - head;
        public void Enqueue(T item) => items.Add(item);
        public T Peek() => TryPeek(out T item) ? item : throw new InvalidOperationException();
        public T Dequeue() => TryDequeue(out T item) ? item : throw new InvalidOperationException();
        public bool Contains(T item) => items.IndexOf(item, head) >= 0;
        public T[] ToArray() => items.GetRange(head, Count).ToArray();

        public void Clear()
        {
            items.Clear();
            head = 0;
        }

        public bool TryPeek(out T result)
        {
            result = Count > 0 ? items[head] : default(T);
            return Count > 0;
        }

        public bool TryDequeue(out T result)
        {
            if (!TryPeek(out result)) return false;
            items[head++] = default(T);
            return true;
        }

        public IEnumerator<T> GetEnumerator() => items.Skip(head).GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
