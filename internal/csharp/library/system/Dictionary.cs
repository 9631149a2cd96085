using System.Collections.Generic;
using System.Internal;

namespace System.Internal
{
    /// Gives each key a slot. Slots are what .NET enumerates by: a new key takes the slot freed last, or else a new one.
    class KeyTable<K>
    {
        class Node { public K Key; public int Hash, Slot; public Node Next; }

        readonly IEqualityComparer<K> comparer;
        Node[] buckets = new Node[16], slots = new Node[4];
        Node freed;
        int used, version;
        public int Count;
        bool unhashed; // set by the host for stored keys, whose hashes it cannot run

        public KeyTable(IEqualityComparer<K> comparer) { this.comparer = comparer; }
        public IEqualityComparer<K> Comparer => comparer ?? EqualityComparer<K>.Default;
        public K this[int slot] => slots[slot].Key;

        [Hashing]
        int Hash(K key) => unhashed || key == null ? 0 : (comparer == null ? key.GetHashCode() : comparer.GetHashCode(key)) & int.MaxValue;

        /// Returns the key's slot, or -1.
        public int Find(K key) => Count == 0 ? -1 : Find(key, Hash(key));

        int Find(K key, int hash)
        {
            for (Node node = buckets[hash % buckets.Length]; node != null; node = node.Next)
                if (node.Hash == hash && (comparer == null ? Default.Equal(node.Key, key) : comparer.Equals(node.Key, key))) return node.Slot;
            return -1;
        }

        /// Reports whether the key is new.
        public bool Add(K key, out int slot)
        {
            int hash = Hash(key);
            slot = Find(key, hash);
            if (slot >= 0) return false;
            slot = freed == null ? used++ : freed.Slot;
            freed = freed?.Next;
            if (slot == slots.Length) Grow();
            Link(slots[slot] = new Node { Key = key, Hash = hash, Slot = slot });
            Count++;
            version++;
            return true;
        }

        void Link(Node node)
        {
            node.Next = buckets[node.Hash % buckets.Length];
            buckets[node.Hash % buckets.Length] = node;
        }

        // No slot is free when a new one is needed.
        void Grow()
        {
            buckets = new Node[slots.Length * 4 + 1];
            foreach (Node node in slots) Link(node);
            Array.Resize(ref slots, slots.Length * 4);
        }

        /// Reports whether there was a slot to free.
        public bool Free(int slot)
        {
            if (slot < 0) return false;
            Node node = slots[slot], before = buckets[node.Hash % buckets.Length];
            if (before == node) buckets[node.Hash % buckets.Length] = node.Next;
            else
            {
                while (before.Next != node) before = before.Next;
                before.Next = node.Next;
            }
            slots[slot] = null;
            node.Next = freed;
            freed = node;
            Count--;
            return true;
        }

        public void Clear()
        {
            buckets = new Node[16];
            slots = new Node[4];
            freed = null;
            used = Count = 0;
        }

        public IEnumerator<R> Enumerate<R>(Func<int, R> item)
        {
            int expected = version;
            for (int slot = 0; slot < used; slot++)
            {
                if (slots[slot] != null) yield return item(slot);
                if (version != expected) throw new InvalidOperationException();
            }
        }
    }
}

namespace System.Collections.Generic
{
    public class Dictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V>, IDictionary
    {
        readonly KeyTable<K> keys;
        V[] values = new V[4];

        public Dictionary(IEqualityComparer<K> comparer = null) { keys = new KeyTable<K>(comparer); }
        public Dictionary(int capacity, IEqualityComparer<K> comparer = null) : this(comparer) { }

        public Dictionary(IEnumerable<KeyValuePair<K, V>> collection, IEqualityComparer<K> comparer = null) : this(comparer)
        {
            foreach (var pair in collection) Add(pair.Key, pair.Value);
        }

        public int Count => keys.Count;
        public IEqualityComparer<K> Comparer => keys.Comparer;
        public KeyCollection Keys => new KeyCollection(this);
        public ValueCollection Values => new ValueCollection(this);
        public bool ContainsKey(K key) => Find(key) >= 0;
        public bool ContainsValue(V value) => Values.Contains(value);
        public bool Remove(K key) => keys.Free(Find(key));
        public bool Remove(K key, out V value) => TryGetValue(key, out value) && Remove(key);
        public bool TryAdd(K key, V value) => Store(key, value, false);
        public void Clear() => keys.Clear();
        int Find(K key) => key == null ? throw new ArgumentNullException() : keys.Find(key);

        public V this[K key]
        {
            get => TryGetValue(key, out V value) ? value : throw new KeyNotFoundException();
            set => Store(key, value, true);
        }

        public void Add(K key, V value)
        {
            if (!Store(key, value, false)) throw new ArgumentException();
        }

        public bool TryGetValue(K key, out V value)
        {
            int slot = Find(key);
            value = slot < 0 ? default(V) : values[slot];
            return slot >= 0;
        }

        bool Store(K key, V value, bool replace)
        {
            if (key == null) throw new ArgumentNullException();
            bool added = keys.Add(key, out int slot);
            if (slot == values.Length) Array.Resize(ref values, slot * 4);
            if (added || replace) values[slot] = value;
            return added;
        }

        public IEnumerator<KeyValuePair<K, V>> GetEnumerator() => keys.Enumerate(slot => new KeyValuePair<K, V>(keys[slot], values[slot]));
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        ICollection<K> IDictionary<K, V>.Keys => Keys;
        ICollection<V> IDictionary<K, V>.Values => Values;
        IEnumerable<K> IReadOnlyDictionary<K, V>.Keys => Keys;
        IEnumerable<V> IReadOnlyDictionary<K, V>.Values => Values;
        bool ICollection<KeyValuePair<K, V>>.IsReadOnly => false;
        void ICollection<KeyValuePair<K, V>>.Add(KeyValuePair<K, V> item) => Add(item.Key, item.Value);
        bool ICollection<KeyValuePair<K, V>>.Contains(KeyValuePair<K, V> item) => Has(item);
        bool ICollection<KeyValuePair<K, V>>.Remove(KeyValuePair<K, V> item) => Has(item) && Remove(item.Key);
        void ICollection<KeyValuePair<K, V>>.CopyTo(KeyValuePair<K, V>[] array, int arrayIndex) => new List<KeyValuePair<K, V>>(this).CopyTo(array, arrayIndex);
        bool Has(KeyValuePair<K, V> item) => TryGetValue(item.Key, out V value) && Default.Equal(value, item.Value);

        public sealed class KeyCollection : View<K>
        {
            readonly Dictionary<K, V> owner;

            public KeyCollection(Dictionary<K, V> dictionary) { owner = dictionary; }
            public override int Count => owner.Count;
            public override bool Contains(K item) => owner.ContainsKey(item);
            public override IEnumerator<K> GetEnumerator() => owner.keys.Enumerate(slot => owner.keys[slot]);
        }

        public sealed class ValueCollection : View<V>
        {
            readonly Dictionary<K, V> owner;

            public ValueCollection(Dictionary<K, V> dictionary) { owner = dictionary; }
            public override int Count => owner.Count;
            public override IEnumerator<V> GetEnumerator() => owner.keys.Enumerate(slot => owner.values[slot]);
        }
    }

    public static class CollectionExtensions
    {
        public static V GetValueOrDefault<K, V>(this IReadOnlyDictionary<K, V> dictionary, K key, V defaultValue = default) =>
            dictionary.TryGetValue(key, out V value) ? value : defaultValue;
    }
}
