namespace System
{
    public struct TimeSpan : IComparable<TimeSpan>, IEquatable<TimeSpan>, IFormattable
    {
        public const long TicksPerMillisecond = 10000, TicksPerSecond = 1000 * TicksPerMillisecond, TicksPerMinute = 60 * TicksPerSecond,
            TicksPerHour = 60 * TicksPerMinute, TicksPerDay = 24 * TicksPerHour;

        readonly long ticks;

        public TimeSpan(long ticks) { this.ticks = ticks; }
        public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds) { }

        public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds = 0) :
            this(checked(days * TicksPerDay + hours * TicksPerHour + minutes * TicksPerMinute + seconds * TicksPerSecond + milliseconds * TicksPerMillisecond)) { }

        public static TimeSpan Zero => new TimeSpan(0);
        public static TimeSpan MinValue => new TimeSpan(long.MinValue);
        public static TimeSpan MaxValue => new TimeSpan(long.MaxValue);
        public static TimeSpan FromTicks(long value) => new TimeSpan(value);
        public static TimeSpan FromMilliseconds(double value) => From(value, TicksPerMillisecond);
        public static TimeSpan FromSeconds(double value) => From(value, TicksPerSecond);
        public static TimeSpan FromMinutes(double value) => From(value, TicksPerMinute);
        public static TimeSpan FromHours(double value) => From(value, TicksPerHour);
        public static TimeSpan FromDays(double value) => From(value, TicksPerDay);

        // Unity rounds to whole milliseconds and .NET 8 does not, so only those are known.
        static TimeSpan From(double units, long ticksPerUnit)
        {
            long ticks = checked((long)(units * ticksPerUnit));
            return new TimeSpan(ticks % TicksPerMillisecond == 0 ? ticks : PartOfAMillisecond());
        }

        static extern long PartOfAMillisecond();

        public long Ticks => ticks;
        public int Days => (int)(ticks / TicksPerDay);
        public int Hours => (int)(ticks / TicksPerHour % 24);
        public int Minutes => (int)(ticks / TicksPerMinute % 60);
        public int Seconds => (int)(ticks / TicksPerSecond % 60);
        public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);
        public double TotalDays => (double)ticks / TicksPerDay;
        public double TotalHours => (double)ticks / TicksPerHour;
        public double TotalMinutes => (double)ticks / TicksPerMinute;
        public double TotalSeconds => (double)ticks / TicksPerSecond;
        public double TotalMilliseconds => (double)ticks / TicksPerMillisecond;
        public TimeSpan Add(TimeSpan ts) => this + ts;
        public TimeSpan Subtract(TimeSpan ts) => this - ts;
        public int CompareTo(TimeSpan value) => ticks.CompareTo(value.ticks);
        public bool Equals(TimeSpan obj) => ticks == obj.ticks;
        public override extern string ToString();
        public extern string ToString(string format);
        public extern string ToString(string format, IFormatProvider formatProvider);
        public static TimeSpan operator +(TimeSpan a, TimeSpan b) => new TimeSpan(checked(a.ticks + b.ticks));
        public static TimeSpan operator -(TimeSpan a, TimeSpan b) => new TimeSpan(checked(a.ticks - b.ticks));
        public static TimeSpan operator -(TimeSpan a) => Zero - a;
        public static bool operator ==(TimeSpan a, TimeSpan b) => a.ticks == b.ticks;
        public static bool operator !=(TimeSpan a, TimeSpan b) => a.ticks != b.ticks;
        public static bool operator <(TimeSpan a, TimeSpan b) => a.ticks < b.ticks;
        public static bool operator >(TimeSpan a, TimeSpan b) => a.ticks > b.ticks;
        public static bool operator <=(TimeSpan a, TimeSpan b) => a.ticks <= b.ticks;
        public static bool operator >=(TimeSpan a, TimeSpan b) => a.ticks >= b.ticks;
    }
}
