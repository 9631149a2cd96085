// Exceptions. A message is known only where the game gives all of it, as runtimes word their own differently.

namespace System
{
    public class Exception
    {
        readonly string message;

        public Exception() { }
        public Exception(string message, Exception innerException = null) { this.message = message; InnerException = innerException; }
        public virtual string Message => message ?? DefaultMessage;
        public Exception InnerException { get; }
        public extern string StackTrace { get; }
        public override extern string ToString();
        internal extern string DefaultMessage { get; }
    }

    public class ArgumentException : SystemException
    {
        public ArgumentException() { }
        public ArgumentException(string message, Exception innerException = null) : base(message, innerException) { }
        public ArgumentException(string message, string paramName) : base(message) { ParamName = paramName; }
        public string ParamName { get; }
        public override string Message => ParamName == null ? base.Message : DefaultMessage;
    }

    public class ArgumentNullException : ArgumentException
    {
        public ArgumentNullException() { }
        public ArgumentNullException(string paramName, string message = null) : base(message, paramName) { }
    }

    public class ArgumentOutOfRangeException : ArgumentException
    {
        public ArgumentOutOfRangeException() { }
        public ArgumentOutOfRangeException(string paramName, string message = null) : base(message, paramName) { }
        public ArgumentOutOfRangeException(string paramName, object actualValue, string message) : base(null, paramName) { }
    }

    public class SystemException : Exception
    {
        public SystemException() { }
        public SystemException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class ApplicationException : Exception
    {
        public ApplicationException() { }
        public ApplicationException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class ArithmeticException : SystemException
    {
        public ArithmeticException() { }
        public ArithmeticException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class DivideByZeroException : ArithmeticException
    {
        public DivideByZeroException() { }
        public DivideByZeroException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class OverflowException : ArithmeticException
    {
        public OverflowException() { }
        public OverflowException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class ArrayTypeMismatchException : SystemException
    {
        public ArrayTypeMismatchException() { }
        public ArrayTypeMismatchException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class FormatException : SystemException
    {
        public FormatException() { }
        public FormatException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class IndexOutOfRangeException : SystemException
    {
        public IndexOutOfRangeException() { }
        public IndexOutOfRangeException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class InvalidCastException : SystemException
    {
        public InvalidCastException() { }
        public InvalidCastException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class InvalidOperationException : SystemException
    {
        public InvalidOperationException() { }
        public InvalidOperationException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class NotImplementedException : SystemException
    {
        public NotImplementedException() { }
        public NotImplementedException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class NotSupportedException : SystemException
    {
        public NotSupportedException() { }
        public NotSupportedException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class NullReferenceException : SystemException
    {
        public NullReferenceException() { }
        public NullReferenceException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class OperationCanceledException : SystemException
    {
        public OperationCanceledException() { }
        public OperationCanceledException(string message, Exception innerException = null) : base(message, innerException) { }
    }
}

namespace System.Collections.Generic
{
    public class KeyNotFoundException : SystemException
    {
        public KeyNotFoundException() { }
        public KeyNotFoundException(string message, Exception innerException = null) : base(message, innerException) { }
    }
}

namespace System.Runtime.CompilerServices
{
    public class SwitchExpressionException : InvalidOperationException
    {
        public SwitchExpressionException() { }
        public SwitchExpressionException(string message, Exception innerException = null) : base(message, innerException) { }
    }
}
