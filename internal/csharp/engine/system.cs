// Library types that Unity does not store, and the constants of the primitive types.
// All are written as classes, because the structs of these outlines are the ones that are stored.

namespace System
{
    class SByte { const sbyte MinValue = -128, MaxValue = 127; }
    class Byte { const byte MinValue = 0, MaxValue = 255; }
    class Int16 { const short MinValue = -32768, MaxValue = 32767; }
    class UInt16 { const ushort MinValue = 0, MaxValue = 65535; }
    class Char { const char MinValue = 0, MaxValue = 65535; }
    class Int32 { const int MinValue = -2147483648, MaxValue = 2147483647; }
    class UInt32 { const uint MinValue = 0, MaxValue = 4294967295; }
    class Int64 { const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807; }
    class UInt64 { const ulong MinValue = 0, MaxValue = 18446744073709551615; }
    class Single
    {
        const float MaxValue = 3.4028235e38f, MinValue = -MaxValue, Epsilon = 1e-45f;
        const float PositiveInfinity = 1f / 0, NegativeInfinity = -1f / 0, NaN = 0f / 0;
    }
    class Double
    {
        const double MaxValue = 1.7976931348623157e308, MinValue = -MaxValue, Epsilon = 5e-324;
        const double PositiveInfinity = 1d / 0, NegativeInfinity = -1d / 0, NaN = 0d / 0;
    }
    class String { const string Empty = ""; }
    class Math { const double PI = 3.141592653589793, E = 2.718281828459045; }
    class MathF { const float PI = 3.1415927f, E = 2.7182817f; }
    class Boolean; class Object; class Decimal; class IntPtr; class UIntPtr; class Array; class Type; class Guid; class DateTime;
    class DateTimeOffset; class TimeSpan; class Uri; class Version; class Random; class Delegate; [Complete] class Exception;
    [Complete] class Attribute; [Complete] class EventArgs; class Enum; class Nullable<A>; class Lazy<A>; class WeakReference;
    class Action; class Action<A>; class Action<A,B>; class Action<A,B,C>; class Action<A,B,C,D>; class Action<A,B,C,D,E>;
    class Action<A,B,C,D,E,F>; class Func<A>; class Func<A,B>; class Func<A,B,C>; class Func<A,B,C,D>; class Func<A,B,C,D,E>;
    class Func<A,B,C,D,E,F>; class EventHandler; class EventHandler<A>; class Tuple<A,B>; class Tuple<A,B,C>;
    class Tuple<A,B,C,D>; class ValueTuple<A,B>; class ValueTuple<A,B,C>; class ValueTuple<A,B,C,D>; class Predicate<A>;
    class Comparison<A>;
}

namespace System.Collections
{
    class ArrayList; class Hashtable; class Queue; class Stack; class BitArray;
    interface IEnumerator; interface IEnumerable; interface IList; interface IDictionary;
}

namespace System.Collections.Generic
{
    class List<A>; [Complete] class Dictionary<A,B>; class SortedDictionary<A,B>; class SortedList<A,B>; class KeyValuePair<A,B>;
    [Complete] class HashSet<A>; class SortedSet<A>; class Queue<A>; class Stack<A>; class LinkedList<A>;
    interface IList<A>; interface ICollection<A>; interface IEnumerable<A>; interface IReadOnlyList<A>;
    interface IReadOnlyCollection<A>; interface ISet<A>; interface IDictionary<A,B>; interface IReadOnlyDictionary<A,B>;
}

namespace System.Collections.Concurrent
{
    class ConcurrentQueue<A>; class ConcurrentDictionary<A,B>;
}

namespace System.Collections.ObjectModel
{
    class ReadOnlyCollection<A>; class ObservableCollection<A>;
}

namespace System.Text
{
    class StringBuilder; class Encoding;
}

namespace System.Threading
{
    class Thread; class CancellationToken; class CancellationTokenSource;
}

namespace System.Threading.Tasks
{
    class Task; class Task<A>;
}

namespace UnityEngine
{
    class Coroutine; class YieldInstruction; class WaitForSeconds; class WaitForSecondsRealtime; class WaitForEndOfFrame;
    class WaitForFixedUpdate; class AsyncOperation; class MaterialPropertyBlock; class Ray; class Ray2D; class Plane;
    class RaycastHit; class RaycastHit2D; class Collision; class Collision2D; class ContactPoint; class Touch; class Resolution;
    class AnimatorStateInfo; [Complete] class PropertyAttribute;
}

namespace UnityEngine.Events
{
    class UnityAction; class UnityAction<A>; class UnityAction<A,B>; class UnityAction<A,B,C>; class UnityAction<A,B,C,D>;
}

namespace UnityEngine.AI
{
    class NavMeshPath; class NavMeshHit;
}

namespace UnityEngine.Pool
{
    class ObjectPool<A>;
}

namespace Unity.Collections
{
    class NativeArray<A>; class NativeList<A>;
}
