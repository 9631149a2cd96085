namespace System.Internal
{
    static class Sorting
    {
        /// Up to this many items, .NET's unstable sort leaves ties in an order that is easy to tell.
        const int Small = 16;

        /// Sorts as Array.Sort and List.Sort do. In a long list, items that tie and yet differ become unknown.
        public static void Unstable<T>(T[] items, int start, int count, Comparison<T> compare)
        {
            if (count > Small)
            {
                Stable(items, start, count, compare);
                ForgetTies(items, start, start + count, compare);
            }
            else if (count == 3)
            {
                OrderPair(items, start, start + 1, compare);
                OrderPair(items, start, start + 2, compare);
                OrderPair(items, start + 1, start + 2, compare);
            }
            else if (count == 2) OrderPair(items, start, start + 1, compare);
            else Insertion(items, start, count, compare);
        }

        /// A merge sort. It does not call itself, as with an unknown count it would never stop.
        public static void Stable<T>(T[] items, int start, int count, Comparison<T> compare)
        {
            int end = start + count;
            for (int width = 1; width < count; width *= 2)
                for (int low = start; low + width < end; low += 2 * width) Merge(items, low, width, Math.Min(low + 2 * width, end), compare);
        }

        static void Merge<T>(T[] items, int start, int leftCount, int end, Comparison<T> compare)
        {
            var left = new T[leftCount];
            for (int i = 0; i < leftCount; i++) left[i] = items[start + i];
            for (int taken = 0, right = start + leftCount, to = start; taken < leftCount; to++)
                items[to] = right < end && compare(items[right], left[taken]) < 0 ? items[right++] : left[taken++];
        }

        static void Insertion<T>(T[] items, int start, int count, Comparison<T> compare)
        {
            for (int next = start + 1; next < start + count; next++)
                for (int i = next; i > start && compare(items[i], items[i - 1]) < 0; i--) Swap(items, i, i - 1);
        }

        static void ForgetTies<T>(T[] items, int start, int end, Comparison<T> compare)
        {
            for (int next = start + 1; start < end; start = next++)
            {
                bool differ = false;
                for (; next < end && compare(items[next], items[start]) >= 0 && compare(items[start], items[next]) >= 0; next++)
                    differ |= !Same(items[start], items[next]);
                if (differ) Array.Fill(items, OrderOfTies<T>(), start, next - start);
            }
        }

        static bool Same<T>(T x, T y) => x is ValueType || x is string ? x.Equals(y) : (object)x == (object)y;

        static extern T OrderOfTies<T>();

        static void OrderPair<T>(T[] items, int low, int high, Comparison<T> compare)
        {
            if (compare(items[low], items[high]) > 0) Swap(items, low, high);
        }

        public static void Swap<T>(T[] items, int i, int j)
        {
            T held = items[i];
            items[i] = items[j];
            items[j] = held;
        }

        /// Returns the value's index among the first count items, or the complement of where it would go.
        public static int Search<T>(T[] items, int count, T value, Comparison<T> compare)
        {
            int first = 0;
            while (count > 0)
            {
                int before = (count - 1) / 2, order = compare(items[first + before], value);
                if (order == 0) return first + before;
                if (order < 0) first += before + 1;
                count = order < 0 ? count - before - 1 : before;
            }
            return ~first;
        }
    }
}
