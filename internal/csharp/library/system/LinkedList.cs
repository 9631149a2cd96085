using System.Internal;

namespace System.Collections.Generic
{
    public sealed class LinkedListNode<T>
    {
        public LinkedListNode(T value) { Value = value; }
        public T Value { get; set; }
        public LinkedListNode<T> Next { get; internal set; }
        public LinkedListNode<T> Previous { get; internal set; }
    }

    public class LinkedList<T> : IReadOnlyCollection<T>
    {
        public LinkedList() { }

        public LinkedList(IEnumerable<T> collection)
        {
            foreach (T item in collection) AddLast(item);
        }

        public int Count { get; private set; }
        public LinkedListNode<T> First { get; private set; }
        public LinkedListNode<T> Last { get; private set; }
        public LinkedListNode<T> AddFirst(T value) => Link(null, value, First);
        public LinkedListNode<T> AddLast(T value) => Link(Last, value, null);
        public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) => Link(node, value, node.Next);
        public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) => Link(node.Previous, value, node);
        public bool Contains(T value) => Find(value) != null;
        public void RemoveFirst() => Remove(First ?? throw new InvalidOperationException());
        public void RemoveLast() => Remove(Last ?? throw new InvalidOperationException());

        public LinkedListNode<T> Find(T value)
        {
            LinkedListNode<T> node = First;
            while (node != null && !Default.Equal(node.Value, value)) node = node.Next;
            return node;
        }

        public bool Remove(T value)
        {
            LinkedListNode<T> node = Find(value);
            if (node != null) Remove(node);
            return node != null;
        }

        public void Remove(LinkedListNode<T> node)
        {
            Join(node.Previous, node.Next);
            node.Previous = node.Next = null;
            Count--;
        }

        public void Clear()
        {
            while (First != null) Remove(First);
        }

        LinkedListNode<T> Link(LinkedListNode<T> previous, T value, LinkedListNode<T> next)
        {
            var node = new LinkedListNode<T>(value);
            Join(previous, node);
            Join(node, next);
            Count++;
            return node;
        }

        void Join(LinkedListNode<T> previous, LinkedListNode<T> next)
        {
            if (previous == null) First = next; else previous.Next = next;
            if (next == null) Last = previous; else next.Previous = previous;
        }

        public IEnumerator<T> GetEnumerator()
        {
            for (LinkedListNode<T> node = First; node != null; node = node.Next) yield return node.Value;
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
