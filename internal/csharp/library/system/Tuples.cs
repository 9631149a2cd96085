// Tuples. Those written with parentheses are ValueTuples.

using System.Internal;

namespace System
{
    public struct ValueTuple<T1> : IComparable<ValueTuple<T1>>
    {
        public T1 Item1;
        public ValueTuple(T1 item1)
        {
            Item1 = item1;
        }
        public override string ToString() => $"({Item1})";
        public int CompareTo(ValueTuple<T1> other)
        {
            int order = Default.Compare(Item1, other.Item1);
            return order;
        }
    }

    public struct ValueTuple<T1, T2> : IComparable<ValueTuple<T1, T2>>
    {
        public T1 Item1; public T2 Item2;
        public ValueTuple(T1 item1, T2 item2)
        {
            Item1 = item1; Item2 = item2;
        }
        public override string ToString() => $"({Item1}, {Item2})";
        public int CompareTo(ValueTuple<T1, T2> other)
        {
            int order = Default.Compare(Item1, other.Item1);
            if (order == 0) order = Default.Compare(Item2, other.Item2);
            return order;
        }
    }

    public struct ValueTuple<T1, T2, T3> : IComparable<ValueTuple<T1, T2, T3>>
    {
        public T1 Item1; public T2 Item2; public T3 Item3;
        public ValueTuple(T1 item1, T2 item2, T3 item3)
        {
            Item1 = item1; Item2 = item2; Item3 = item3;
        }
        public override string ToString() => $"({Item1}, {Item2}, {Item3})";
        public int CompareTo(ValueTuple<T1, T2, T3> other)
        {
            int order = Default.Compare(Item1, other.Item1);
            if (order == 0) order = Default.Compare(Item2, other.Item2);
            if (order == 0) order = Default.Compare(Item3, other.Item3);
            return order;
        }
    }

    public struct ValueTuple<T1, T2, T3, T4> : IComparable<ValueTuple<T1, T2, T3, T4>>
    {
        public T1 Item1; public T2 Item2; public T3 Item3; public T4 Item4;
        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4)
        {
            Item1 = item1; Item2 = item2; Item3 = item3; Item4 = item4;
        }
        public override string ToString() => $"({Item1}, {Item2}, {Item3}, {Item4})";
        public int CompareTo(ValueTuple<T1, T2, T3, T4> other)
        {
            int order = Default.Compare(Item1, other.Item1);
            if (order == 0) order = Default.Compare(Item2, other.Item2);
            if (order == 0) order = Default.Compare(Item3, other.Item3);
            if (order == 0) order = Default.Compare(Item4, other.Item4);
            return order;
        }
    }

    public struct ValueTuple<T1, T2, T3, T4, T5> : IComparable<ValueTuple<T1, T2, T3, T4, T5>>
    {
        public T1 Item1; public T2 Item2; public T3 Item3; public T4 Item4; public T5 Item5;
        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
        {
            Item1 = item1; Item2 = item2; Item3 = item3; Item4 = item4; Item5 = item5;
        }
        public override string ToString() => $"({Item1}, {Item2}, {Item3}, {Item4}, {Item5})";
        public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
        {
            int order = Default.Compare(Item1, other.Item1);
            if (order == 0) order = Default.Compare(Item2, other.Item2);
            if (order == 0) order = Default.Compare(Item3, other.Item3);
            if (order == 0) order = Default.Compare(Item4, other.Item4);
            if (order == 0) order = Default.Compare(Item5, other.Item5);
            return order;
        }
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6> : IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>
    {
        public T1 Item1; public T2 Item2; public T3 Item3; public T4 Item4; public T5 Item5; public T6 Item6;
        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
        {
            Item1 = item1; Item2 = item2; Item3 = item3; Item4 = item4; Item5 = item5; Item6 = item6;
        }
        public override string ToString() => $"({Item1}, {Item2}, {Item3}, {Item4}, {Item5}, {Item6})";
        public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
        {
            int order = Default.Compare(Item1, other.Item1);
            if (order == 0) order = Default.Compare(Item2, other.Item2);
            if (order == 0) order = Default.Compare(Item3, other.Item3);
            if (order == 0) order = Default.Compare(Item4, other.Item4);
            if (order == 0) order = Default.Compare(Item5, other.Item5);
            if (order == 0) order = Default.Compare(Item6, other.Item6);
            return order;
        }
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7> : IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>
    {
        public T1 Item1; public T2 Item2; public T3 Item3; public T4 Item4; public T5 Item5; public T6 Item6; public T7 Item7;
        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
        {
            Item1 = item1; Item2 = item2; Item3 = item3; Item4 = item4; Item5 = item5; Item6 = item6; Item7 = item7;
        }
        public override string ToString() => $"({Item1}, {Item2}, {Item3}, {Item4}, {Item5}, {Item6}, {Item7})";
        public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other)
        {
            int order = Default.Compare(Item1, other.Item1);
            if (order == 0) order = Default.Compare(Item2, other.Item2);
            if (order == 0) order = Default.Compare(Item3, other.Item3);
            if (order == 0) order = Default.Compare(Item4, other.Item4);
            if (order == 0) order = Default.Compare(Item5, other.Item5);
            if (order == 0) order = Default.Compare(Item6, other.Item6);
            if (order == 0) order = Default.Compare(Item7, other.Item7);
            return order;
        }
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> where TRest : struct
    {
        public T1 Item1; public T2 Item2; public T3 Item3; public T4 Item4; public T5 Item5; public T6 Item6; public T7 Item7; public TRest Rest;
        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
        {
            Item1 = item1; Item2 = item2; Item3 = item3; Item4 = item4; Item5 = item5; Item6 = item6; Item7 = item7; Rest = rest;
        }
        public override string ToString() => $"({Item1}, {Item2}, {Item3}, {Item4}, {Item5}, {Item6}, {Item7}, " + Rest.ToString().Substring(1);
    }

    public static class Tuple
    {
        public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new Tuple<T1, T2>(item1, item2);
        public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) => new Tuple<T1, T2, T3>(item1, item2, item3);
        public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) => new Tuple<T1, T2, T3, T4>(item1, item2, item3, item4);
    }

    public class Tuple<T1, T2> : IComparable
    {
        readonly (T1, T2) items;
        public Tuple(T1 item1, T2 item2) { items = (item1, item2); }
        public T1 Item1 => items.Item1;
        public T2 Item2 => items.Item2;
        public void Deconstruct(out T1 item1, out T2 item2) => (item1, item2) = items;
        public override bool Equals(object obj) => obj is Tuple<T1, T2> other && items.Equals(other.items);
        public override int GetHashCode() => items.GetHashCode();
        public override string ToString() => items.ToString();
        int IComparable.CompareTo(object obj) => obj == null ? 1 : items.CompareTo(((Tuple<T1, T2>)obj).items);
    }

    public class Tuple<T1, T2, T3> : IComparable
    {
        readonly (T1, T2, T3) items;
        public Tuple(T1 item1, T2 item2, T3 item3) { items = (item1, item2, item3); }
        public T1 Item1 => items.Item1;
        public T2 Item2 => items.Item2;
        public T3 Item3 => items.Item3;
        public void Deconstruct(out T1 item1, out T2 item2, out T3 item3) => (item1, item2, item3) = items;
        public override bool Equals(object obj) => obj is Tuple<T1, T2, T3> other && items.Equals(other.items);
        public override int GetHashCode() => items.GetHashCode();
        public override string ToString() => items.ToString();
        int IComparable.CompareTo(object obj) => obj == null ? 1 : items.CompareTo(((Tuple<T1, T2, T3>)obj).items);
    }

    public class Tuple<T1, T2, T3, T4> : IComparable
    {
        readonly (T1, T2, T3, T4) items;
        public Tuple(T1 item1, T2 item2, T3 item3, T4 item4) { items = (item1, item2, item3, item4); }
        public T1 Item1 => items.Item1;
        public T2 Item2 => items.Item2;
        public T3 Item3 => items.Item3;
        public T4 Item4 => items.Item4;
        public void Deconstruct(out T1 item1, out T2 item2, out T3 item3, out T4 item4) => (item1, item2, item3, item4) = items;
        public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4> other && items.Equals(other.items);
        public override int GetHashCode() => items.GetHashCode();
        public override string ToString() => items.ToString();
        int IComparable.CompareTo(object obj) => obj == null ? 1 : items.CompareTo(((Tuple<T1, T2, T3, T4>)obj).items);
    }

    /// Its codes differ from run to run in .NET, so they are known only where they place a key in a table.
    public struct HashCode
    {
        public static int Combine<T1>(T1 value1) => Of(value1);
        public static int Combine<T1, T2>(T1 value1, T2 value2) => Of(value1, value2);
        public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) => Of(value1, value2, value3);
        public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) => Of(value1, value2, value3, value4);
        public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) => Of(value1, value2, value3, value4, value5);
        public static int Combine<T1, T2, T3, T4, T5, T6>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) => Of(value1, value2, value3, value4, value5, value6);

        static int Of(params object[] values)
        {
            int code = "".GetHashCode();
            foreach (object value in values) code = code * 31 + (value == null ? 0 : value.GetHashCode());
            return code;
        }
    }
}
