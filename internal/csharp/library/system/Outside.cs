// What depends on the machine or on chance, and so is unknown, and types that are known only by name.
// Declaring them tells that Unity does not store them, and gives their unknowns a type.

using System.Internal;

namespace System
{
    public class Random
    {
        public extern Random();
        public extern Random(int Seed);
        public virtual extern int Next();
        public virtual extern int Next(int maxValue);
        public virtual extern int Next(int minValue, int maxValue);
        public virtual extern double NextDouble();
    }

    public struct DateTime
    {
        public static extern DateTime Now { get; }
        public static extern DateTime UtcNow { get; }
        public extern long Ticks { get; }
        public override extern string ToString();
        public extern string ToString(string format);
        public static extern TimeSpan operator -(DateTime a, DateTime b);
    }

    public struct Guid
    {
        public static extern Guid NewGuid();
        public override extern string ToString();
    }

    public static class Environment
    {
        public static string NewLine => "\n"; // as the line breaks of source files count, whatever the platform
        public static extern int TickCount { get; }
    }

    [Inert]
    public static class Console
    {
        public static extern void Write(params object[] values);
        public static extern void WriteLine(params object[] values);
    }

    [Inert]
    public static class GC
    {
        public static extern void Collect();
        public static extern void SuppressFinalize(object obj);
    }

    public struct IntPtr { }
    public struct UIntPtr { }
    public struct DateTimeOffset { }
    public class Uri { extern Uri(); }
    public class Version { extern Version(); }
    public class WeakReference { extern WeakReference(); }
}

namespace System.Collections
{
    public class ArrayList { public extern ArrayList(); }
    public class Hashtable { public extern Hashtable(); }
    public class Queue { public extern Queue(); }
    public class Stack { public extern Stack(); }
    public class BitArray { extern BitArray(); }
}

namespace System.Collections.Generic
{
    public class SortedDictionary<K, V> { public extern SortedDictionary(); }
    public class SortedList<K, V> { public extern SortedList(); }
    public class SortedSet<T> { public extern SortedSet(); }
}

namespace System.Collections.Concurrent
{
    public class ConcurrentQueue<T> { public extern ConcurrentQueue(); }
    public class ConcurrentDictionary<K, V> { public extern ConcurrentDictionary(); }
}

namespace System.Collections.ObjectModel
{
    public class ObservableCollection<T> { public extern ObservableCollection(); }
}

namespace System.Diagnostics
{
    [Inert]
    public static class Debug
    {
        public static extern void Assert(bool condition, string message = null);
        public static extern void WriteLine(object value);
    }
}

namespace System.IO
{
    public static class File
    {
        public static extern bool Exists(string path);
        public static extern string ReadAllText(string path);
        public static extern string[] ReadAllLines(string path);
        public static extern void WriteAllText(string path, string contents);
    }
}

namespace System.Text
{
    public abstract class Encoding { }
}

namespace System.Threading
{
    public class Thread { extern Thread(); }
    public struct CancellationToken { }
    public class CancellationTokenSource { public extern CancellationTokenSource(); }
}

namespace System.Threading.Tasks
{
    public class Task
    {
        internal extern Task();
        public static extern Task CompletedTask { get; }
        public static extern Task Delay(int millisecondsDelay);
        public static extern Task Delay(TimeSpan delay);
        public static extern Task Yield();
    }

    public class Task<T> : Task
    {
        extern Task();
        public extern T Result { get; }
    }
}
