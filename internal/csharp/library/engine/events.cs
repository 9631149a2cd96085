using System;

namespace UnityEngine.Events
{
    delegate void UnityAction();
    delegate void UnityAction<A>(A arg0);
    delegate void UnityAction<A, B>(A arg0, B arg1);
    delegate void UnityAction<A, B, C>(A arg0, B arg1, C arg2);
    delegate void UnityAction<A, B, C, D>(A arg0, B arg1, C arg2, D arg3);

    [Serializable] abstract class UnityEventBase
    {
        public PersistentCallGroup m_PersistentCalls;

        public int GetPersistentEventCount() => m_PersistentCalls?.m_Calls?.Length ?? 0;
        public string GetPersistentMethodName(int index) => m_PersistentCalls.m_Calls[index].m_MethodName;
        public Object GetPersistentTarget(int index) => m_PersistentCalls.m_Calls[index].m_Target;

        // The listeners that were set in the inspector run before those added by code.
        void InvokeStored(params object[] arguments)
        {
            for (int i = 0; i < GetPersistentEventCount(); i++) m_PersistentCalls.m_Calls[i].Invoke(arguments);
        }
    }

    [Serializable] class UnityEvent : UnityEventBase
    {
        UnityAction m_Listeners;
        public void AddListener(UnityAction call) { m_Listeners += call; }
        public void RemoveListener(UnityAction call) { m_Listeners -= call; }
        public void RemoveAllListeners() { m_Listeners = null; }
        public void Invoke() { InvokeStored(); m_Listeners?.Invoke(); }
    }

    [Serializable] class UnityEvent<A> : UnityEventBase
    {
        UnityAction<A> m_Listeners;
        public void AddListener(UnityAction<A> call) { m_Listeners += call; }
        public void RemoveListener(UnityAction<A> call) { m_Listeners -= call; }
        public void RemoveAllListeners() { m_Listeners = null; }
        public void Invoke(A arg0) { InvokeStored(new object[] { arg0 }); m_Listeners?.Invoke(arg0); }
    }

    [Serializable] class UnityEvent<A, B> : UnityEventBase
    {
        UnityAction<A, B> m_Listeners;
        public void AddListener(UnityAction<A, B> call) { m_Listeners += call; }
        public void RemoveListener(UnityAction<A, B> call) { m_Listeners -= call; }
        public void RemoveAllListeners() { m_Listeners = null; }
        public void Invoke(A arg0, B arg1) { InvokeStored(new object[] { arg0, arg1 }); m_Listeners?.Invoke(arg0, arg1); }
    }

    [Serializable] class UnityEvent<A, B, C> : UnityEventBase
    {
        UnityAction<A, B, C> m_Listeners;
        public void AddListener(UnityAction<A, B, C> call) { m_Listeners += call; }
        public void RemoveListener(UnityAction<A, B, C> call) { m_Listeners -= call; }
        public void RemoveAllListeners() { m_Listeners = null; }
        public void Invoke(A arg0, B arg1, C arg2) { InvokeStored(new object[] { arg0, arg1, arg2 }); m_Listeners?.Invoke(arg0, arg1, arg2); }
    }

    [Serializable] class UnityEvent<A, B, C, D> : UnityEventBase
    {
        UnityAction<A, B, C, D> m_Listeners;
        public void AddListener(UnityAction<A, B, C, D> call) { m_Listeners += call; }
        public void RemoveListener(UnityAction<A, B, C, D> call) { m_Listeners -= call; }
        public void RemoveAllListeners() { m_Listeners = null; }
        public void Invoke(A arg0, B arg1, C arg2, D arg3) { InvokeStored(new object[] { arg0, arg1, arg2, arg3 }); m_Listeners?.Invoke(arg0, arg1, arg2, arg3); }
    }

    [Serializable] class PersistentCallGroup { public PersistentCall[] m_Calls; }

    [Serializable] class PersistentCall
    {
        public Object m_Target;
        public string m_TargetAssemblyTypeName, m_MethodName;
        public int m_Mode;
        public ArgumentCache m_Arguments;
        public int m_CallState;

        void Invoke(object[] passed)
        {
            const int off = 0;
            if (m_CallState == off || m_Target == null) return;
            Call(m_Target, m_MethodName, m_Mode switch
            {
                0 => passed,
                2 => new object[] { m_Arguments.m_ObjectArgument },
                3 => new object[] { m_Arguments.m_IntArgument },
                4 => new object[] { m_Arguments.m_FloatArgument },
                5 => new object[] { m_Arguments.m_StringArgument },
                6 => new object[] { m_Arguments.m_BoolArgument != 0 },
                _ => new object[0],
            });
        }

        static extern void Call(Object target, string methodName, object[] arguments);
    }

    [Serializable] class ArgumentCache
    {
        public Object m_ObjectArgument;
        public string m_ObjectArgumentAssemblyTypeName;
        public int m_IntArgument;
        public float m_FloatArgument;
        public string m_StringArgument;
        public int m_BoolArgument;
    }
}
