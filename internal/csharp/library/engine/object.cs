// A field or automatic property of an engine class starts as what the object's file stores: `mass` under m_Mass, or
// under the key that [Key] gives. With no such key it is unknown. Fields that begin with m_ are the host's to fill.
// [Complete] marks a class that stores no fields of its own, so that its subclasses can be known in full.

using System;
using System.Collections;
using UnityEngine.Internal;

namespace UnityEngine
{
    [Complete] class Object
    {
        bool m_Destroyed;
        string m_Name = "";

        public virtual string name { get => m_Name; set { m_Name = value; } }
        public extern int GetInstanceID();
        public override string ToString() => name + " (" + GetType().FullName + ")";

        public static implicit operator bool(Object exists) => (object)exists != null && !exists.m_Destroyed;
        public static bool operator ==(Object x, Object y) => (object)y == null ? !(bool)x : (object)x == null ? !(bool)y : (object)x == (object)y;
        public static bool operator !=(Object x, Object y) => !(x == y);

        // Unity destroys at the end of the frame, which no evaluation reaches.
        [Inert] public static extern void Destroy(Object obj, float t = 0);
        [Inert] public static extern void DontDestroyOnLoad(Object target);
        public static void DestroyImmediate(Object obj, bool allowDestroyingAssets = false) { if (obj != null) Lifetime.Retire(obj); Lifetime.Destroy(obj); }

        public static T Instantiate<T>(T original) where T : Object => Instantiate(original, null, false);
        public static T Instantiate<T>(T original, Transform parent) where T : Object => Instantiate(original, parent, false);
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object => Instantiate(original, position, rotation, null);

        public static T Instantiate<T>(T original, Transform parent, bool worldPositionStays) where T : Object
        {
            T copy = Lifetime.Copy(original);
            Lifetime.TransformOf(copy)?.SetParent(parent, worldPositionStays);
            Lifetime.Awaken(copy);
            return copy;
        }

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent) where T : Object
        {
            T copy = Lifetime.Copy(original);
            Lifetime.TransformOf(copy)?.SetParent(parent, false);
            Lifetime.TransformOf(copy)?.SetPositionAndRotation(position, rotation);
            Lifetime.Awaken(copy);
            return copy;
        }

        public static extern T FindObjectOfType<T>(bool includeInactive = false);
        public static extern Object FindObjectOfType(Type type, bool includeInactive = false);
        public static extern T[] FindObjectsOfType<T>(bool includeInactive = false);
        public static extern Object[] FindObjectsOfType(Type type, bool includeInactive = false);
        public static extern T FindFirstObjectByType<T>(FindObjectsInactive findObjectsInactive = 0);
        public static extern T FindAnyObjectByType<T>(FindObjectsInactive findObjectsInactive = 0);
        public static extern T[] FindObjectsByType<T>(FindObjectsSortMode sortMode);
        public static extern T[] FindObjectsByType<T>(FindObjectsInactive findObjectsInactive, FindObjectsSortMode sortMode);
    }

    [Complete] class ScriptableObject : Object
    {
        public static T CreateInstance<T>() => (T)(object)CreateInstance(typeof(T));
        public static ScriptableObject CreateInstance(string className) => CreateInstance(Search.TypeNamed(className));

        public static ScriptableObject CreateInstance(Type type)
        {
            var created = (ScriptableObject)Lifetime.Create(type);
            Lifetime.Awaken(created);
            return created;
        }
    }

    [Complete] class Behaviour : Component
    {
        [Key("m_Enabled")] bool m_Enabled { get; set; } = true;

        public bool enabled { get => m_Enabled; set { Lifetime.SetEnabled(this, value); } }
        public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;
    }

    [Complete] class MonoBehaviour : Behaviour
    {
        public extern bool useGUILayout { get; set; }
        [Inert] public static extern void print(object message);

        public extern Coroutine StartCoroutine(IEnumerator routine);
        public extern Coroutine StartCoroutine(string methodName, object value = null);
        public extern void Invoke(string methodName, float time);
        public extern void InvokeRepeating(string methodName, float time, float repeatRate);
        public extern bool IsInvoking(string methodName = null);
        [Inert] public extern void CancelInvoke(string methodName = null);
        [Inert] public extern void StopAllCoroutines();
        [Inert] public extern void StopCoroutine(Coroutine routine);
        [Inert] public extern void StopCoroutine(IEnumerator routine);
        [Inert] public extern void StopCoroutine(string methodName);
    }

    interface ISerializationCallbackReceiver
    {
        void OnBeforeSerialize();
        void OnAfterDeserialize();
    }
}

namespace UnityEngine.Internal
{
    static class Lifetime
    {
        static extern Object Create(Type type);
        static extern Object Duplicate(Object original);
        static extern void RunAwake(Object[] scripts);
        static extern Type[] Required(Type component);
        static extern void SetEnabled(Behaviour behaviour, bool value);
        static extern void Retire(Object o);

        static T Copy<T>(T original) where T : Object
        {
            if (original == null) throw new ArgumentException("the object to instantiate is null");
            var copy = (T)Duplicate(original);
            copy.name += "(Clone)";
            return copy;
        }

        static Transform TransformOf(Object o) => o is GameObject holder ? holder.transform : (o as Component)?.transform;

        static void Awaken(Object o)
        {
            Transform top = TransformOf(o);
            if ((object)top == null) RunAwake(new Object[] { o });
            else if (top.gameObject.activeSelf) RunAwake(top.GetComponentsInChildren<MonoBehaviour>());
        }

        static void Destroy(Object o)
        {
            if (o == null) return;
            if (o is GameObject holder)
            {
                foreach (Transform child in holder.transform.m_Children) Destroy(child.gameObject);
                holder.transform.SetParent(null, false);
                foreach (Component component in holder.GetComponents<Component>()) component.m_Destroyed = true;
            }
            o.m_Destroyed = true;
        }
    }
}
