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

        virtual string name { get => m_Name; set { m_Name = value; } }
        extern int GetInstanceID();
        override string ToString() => name + " (" + GetType().FullName + ")";

        static implicit operator bool(Object exists) => (object)exists != null && !exists.m_Destroyed;
        static bool operator ==(Object x, Object y) => (object)y == null ? !(bool)x : (object)x == null ? !(bool)y : (object)x == (object)y;
        static bool operator !=(Object x, Object y) => !(x == y);

        // Unity destroys at the end of the frame, which no evaluation reaches.
        [Inert] static extern void Destroy(Object obj, float t = 0);
        [Inert] static extern void DontDestroyOnLoad(Object target);
        static void DestroyImmediate(Object obj, bool allowDestroyingAssets = false) { Lifetime.Destroy(obj); }

        static T Instantiate<T>(T original) where T : Object => Instantiate(original, null, false);
        static T Instantiate<T>(T original, Transform parent) where T : Object => Instantiate(original, parent, false);
        static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object => Instantiate(original, position, rotation, null);

        static T Instantiate<T>(T original, Transform parent, bool worldPositionStays) where T : Object
        {
            T copy = Lifetime.Copy(original);
            Lifetime.TransformOf(copy)?.SetParent(parent, worldPositionStays);
            Lifetime.Awaken(copy);
            return copy;
        }

        static T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent) where T : Object
        {
            T copy = Lifetime.Copy(original);
            Lifetime.TransformOf(copy)?.SetParent(parent, false);
            Lifetime.TransformOf(copy)?.SetPositionAndRotation(position, rotation);
            Lifetime.Awaken(copy);
            return copy;
        }

        static extern T FindObjectOfType<T>(bool includeInactive = false);
        static extern Object FindObjectOfType(Type type, bool includeInactive = false);
        static extern T[] FindObjectsOfType<T>(bool includeInactive = false);
        static extern Object[] FindObjectsOfType(Type type, bool includeInactive = false);
        static extern T FindFirstObjectByType<T>(FindObjectsInactive findObjectsInactive = 0);
        static extern T FindAnyObjectByType<T>(FindObjectsInactive findObjectsInactive = 0);
        static extern T[] FindObjectsByType<T>(FindObjectsSortMode sortMode);
        static extern T[] FindObjectsByType<T>(FindObjectsInactive findObjectsInactive, FindObjectsSortMode sortMode);
    }

    [Complete] class ScriptableObject : Object
    {
        static T CreateInstance<T>() => (T)(object)CreateInstance(typeof(T));
        static extern ScriptableObject CreateInstance(string className);

        static ScriptableObject CreateInstance(Type type)
        {
            var created = (ScriptableObject)Lifetime.Create(type);
            Lifetime.Awaken(created);
            return created;
        }
    }

    [Complete] class Behaviour : Component
    {
        bool enabled { get; set; }
        bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;
    }

    [Complete] class MonoBehaviour : Behaviour
    {
        extern bool useGUILayout { get; set; }
        [Inert] static extern void print(object message);

        extern Coroutine StartCoroutine(IEnumerator routine);
        extern Coroutine StartCoroutine(string methodName, object value = null);
        extern void Invoke(string methodName, float time);
        extern void InvokeRepeating(string methodName, float time, float repeatRate);
        extern bool IsInvoking(string methodName = null);
        [Inert] extern void CancelInvoke(string methodName = null);
        [Inert] extern void StopAllCoroutines();
        [Inert] extern void StopCoroutine(Coroutine routine);
        [Inert] extern void StopCoroutine(IEnumerator routine);
        [Inert] extern void StopCoroutine(string methodName);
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
